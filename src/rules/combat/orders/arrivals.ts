import { characterCopied, freshCopy } from '../../characters/build';
import { findCharacter } from '../../characters/find-character';
import { checkRoom } from '../../characters/roster';
import type { Sheet } from '../../characters/sheet';
import { allOf } from '../../dice/request';
import { LIMITS } from '../../limits';
import { nameKey } from '../../names';
import { conflict, invalid, isRefusal, Refusal } from '../../refusal';
import { encounterWith, ENEMIES, type Entrant, newCombatant, PARTY, type PromptMode } from '../encounter';
import type { Field } from '../field';
import type { Fight } from '../fight';
import { quicker, rollInitiative } from '../turn-order';

export interface EntrantBody {
  readonly character: string;
  readonly side?: string;
  readonly secret?: boolean;
  readonly prompts?: PromptMode;
  /** The ids of the numbered copies that join in the character's place. */
  readonly copies?: readonly string[];
}

export interface Arrival {
  readonly entrant: Entrant;
  /** Present for a copy that is yet to be made. */
  readonly copy?: Sheet;
}

/** The name that this side already goes by, however it is spelled. */
export function sideNamed(known: readonly { side: string }[], typed: string): string {
  const sides = [PARTY, ENEMIES, ...known.map(({ side }) => side)];
  return sides.find((side) => nameKey(side) === nameKey(typed)) ?? typed.trim();
}

/** @param pointerOf where each of them is in the request */
export function planArrivals(
  field: Field,
  bodies: readonly EntrantBody[],
  pointerOf: (at: number) => string,
): Arrival[] | Refusal {
  const count = bodies.reduce((sum, { copies }) => sum + (copies?.length ?? 1), field.combatants.length);
  if (count > LIMITS.combatants)
    return invalid(
      'too-many-combatants',
      pointerOf(bodies.length - 1),
      `An encounter may have ${LIMITS.combatants} combatants.`,
    );
  const arrivals: Arrival[] = [];
  const refusal = allOf(
    bodies.map((body, at) => {
      const more = arrivalsOf(field, body, arrivals);
      return isRefusal(more) ? more.under(pointerOf(at)) : arrivals.push(...more);
    }),
  );
  if (isRefusal(refusal)) return refusal;
  const copies = arrivals.flatMap(({ copy }) => copy ?? []);
  return (copies.length > 0 ? checkRoom(field.setting, copies) : undefined) ?? arrivals;
}

function arrivalsOf(field: Field, body: EntrantBody, earlier: readonly Arrival[]): Arrival[] | Refusal {
  const sheet = findCharacter(field.setting, body.character);
  if (isRefusal(sheet))
    return new Refusal(sheet.kind, sheet.code, sheet.detail, [
      { pointer: '/character', detail: sheet.detail },
    ]);
  const present = [...field.combatants, ...earlier.map(({ entrant }) => entrant)];
  const played = sheet.kind === 'pc';
  const entrant = {
    id: sheet.id,
    side: sideNamed(present, body.side ?? (played ? PARTY : ENEMIES)),
    secret: body.secret ?? false,
    prompts: body.prompts ?? field.encounter.prompts ?? (played || sheet.owner !== null ? 'ask' : 'never'),
  };

  if (body.copies) {
    if (played)
      return invalid('cannot-copy', '/count', `${sheet.name} is a player character, and there is only one.`);
    const nextName = numberer(field, sheet, earlier);
    return body.copies.map((id) => ({
      entrant: { ...entrant, id },
      copy: freshCopy(field.game, sheet, id, nextName()),
    }));
  }
  if (field.has(sheet.id))
    return conflict('already-in-encounter', `${sheet.name} is already in this encounter.`);
  if (present.some(({ id }) => id === sheet.id))
    return invalid(
      'already-in-encounter',
      '/character',
      `${sheet.name} is listed twice. For several, give a "count".`,
    );
  return (field.state.status === 'running' ? checkFree(field, sheet) : undefined) ?? [{ entrant }];
}

export function checkFree(field: Field, { id, name }: Sheet): Refusal | undefined {
  if (encounterWith(field.setting.encounters, id)?.status !== 'running') return undefined;
  return conflict('in-encounter', `${name} is in another running encounter. End it, or have them leave it.`);
}

/** `Orc 1`, `Orc 2`, passing over the names that the campaign already has. */
function numberer(field: Field, original: Sheet, earlier: readonly Arrival[]): () => string {
  const sheets = [...field.setting.characters.values(), ...earlier.flatMap(({ copy }) => copy ?? [])];
  const taken = new Set(sheets.map(({ name }) => nameKey(name)));
  const stem = Array.from(original.name)
    .slice(0, LIMITS.nameLength - 5)
    .join('');
  let number = 0;
  return () => {
    do number++;
    while (taken.has(nameKey(`${stem} ${number}`)));
    return `${stem} ${number}`;
  };
}

export function arrive(fight: Fight, arrivals: readonly Arrival[]): void {
  for (const { entrant, copy } of arrivals) {
    const { id, side } = entrant;
    if (copy) {
      fight.emit(characterCopied(copy), copy);
      if (!copy.open) fight.hide();
    }
    fight.add(newCombatant({ ...entrant, name: fight.name(id) }));
    fight.record?.({ type: 'combatant-joined', ...fight.by(id), side });
    if (fight.state.status === 'running') takePlace(fight, id);
  }
}

/** A newcomer still gets a turn this round, even if its place in the order has gone by. */
function takePlace(fight: Fight, id: string): void {
  const { order, rolledOrder } = fight.state;
  if (rolledOrder) rollInitiative(fight, id);
  const slower = rolledOrder
    ? order.findIndex((other) => quicker(fight, fight.combatant(id), fight.combatant(other)) < 0)
    : -1;
  fight.set({ order: order.toSpliced(slower < 0 ? order.length : slower, 0, id) });
}
