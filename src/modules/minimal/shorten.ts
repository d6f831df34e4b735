import type { CharacterCommandView } from '../characters/character-command.dto';
import type { CharacterView } from '../characters/character.view';
import type { ChatLinesView, RollView } from '../dice/roll.view';
import type { VehicleCommandView } from '../vehicles/vehicle-command.dto';
import type { VehicleView } from '../vehicles/vehicle.view';
import type { MinimalSubjectView, MinimalView } from './minimal.view';

/** Copies the chat lines and the named fields, and nothing else. */
export function keep<Full extends ChatLinesView, Field extends keyof Full & keyof MinimalView = never>(
  full: Full,
  ...fields: Field[]
): ChatLinesView & Pick<Full, Field> {
  const kept = { text: full.text, publicText: full.publicText } as ChatLinesView & Pick<Full, Field>;
  for (const field of fields) (kept as Pick<Full, Field>)[field] = full[field];
  return kept;
}

/** Notes say what was not used or had to be guessed, so no answer loses them. */
export function withNotes(
  short: MinimalView,
  own: readonly string[],
  rolls: readonly (RollView | null)[] = [],
): MinimalView {
  const notes = [...own, ...rolls.flatMap((roll) => roll?.notes ?? [])];
  return notes.length > 0 ? { ...short, notes: [...new Set(notes)] } : short;
}

export const shortSubject = (subject: MinimalSubjectView): MinimalSubjectView =>
  keep(subject, 'id', 'version');

export const mainRoll = (roll: RollView | null | undefined): Pick<MinimalView, 'id' | 'total'> => ({
  id: roll?.id ?? null,
  total: roll?.total ?? null,
});

export const shortRoll = (roll: RollView): MinimalView =>
  withNotes(keep(roll, 'id', 'total', 'success', 'hidden'), roll.notes);

export const shortCharacter = (character: CharacterView): MinimalView =>
  keep(character, 'id', 'name', 'kind', 'owner', 'version');

export const shortVehicle = (vehicle: VehicleView): MinimalView =>
  keep(vehicle, 'id', 'name', 'owner', 'version');

/** The part that all commands on a character share. */
export const shortCharacterCommand = (
  answer: CharacterCommandView,
  main: Partial<MinimalView> = {},
): MinimalView =>
  withNotes(
    { ...keep(answer), ...main, character: answer.character && shortSubject(answer.character) },
    answer.notes,
    answer.rolls,
  );

export const shortVehicleCommand = (
  answer: VehicleCommandView,
  main: Partial<MinimalView> = {},
): MinimalView =>
  withNotes({ ...keep(answer), ...main, vehicle: shortSubject(answer.vehicle) }, answer.notes, answer.rolls);
