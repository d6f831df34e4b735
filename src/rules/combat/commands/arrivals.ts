import { type ModifierFields, readModifiers } from '../../dice/request';
import { LIMITS } from '../../kernel/limits';
import { nameKey } from '../../kernel/names';
import { conflict, invalid, isRefusal, Refusal } from '../../kernel/refusal';
import { allOf } from '../../kernel/results';
import { characterCopied, freshCopy } from '../../sheets/creation/build';
import { findCharacter } from '../../sheets/find-character';
import { checkRoom } from '../../sheets/roster';
import type { Sheet } from '../../sheets/sheet';
import type { Fight } from '../fight';
import type { ReadonlyFight } from '../readonly-fight';
import { ENEMIES, type Entrant, isFighting, newCombatant, PARTY, type PromptMode } from '../state/encounter';
import { groupsIn, quicker, rollInitiative } from '../turn-order';

export interface EntrantBody {
  readonly character: string;
  readonly side?: string;
  readonly secret?: boolean;
  readonly unseen?: boolean;
  readonly together?: boolean;
  readonly initiativeModifiers?: readonly ModifierFields[];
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
  fight: ReadonlyFight,
  bodies: readonly EntrantBody[],
  pointerOf: (at: number) => string,
): Arrival[] | Refusal {
  const count = bodies.reduce((sum, { copies }) => sum + (copies?.length ?? 1), fight.combatants.length);
  if (count > LIMITS.combatants)
    return invalid(
      'too-many-combatants',
      pointerOf(bodies.length - 1),
      `An encounter may have ${LIMITS.combatants} combatants.`,
    );
  const arrivals: Arrival[] = [];
  const refusal = allOf(
    bodies.map((body, at) => {
      const more = arrivalsOf(fight, body, arrivals);
      return isRefusal(more) ? more.under(pointerOf(at)) : arrivals.push(...more);
    }),
  );
  if (isRefusal(refusal)) return refusal;
  const copies = arrivals.flatMap(({ copy }) => copy ?? []);
  return (copies.length > 0 ? checkRoom(fight.scene, copies) : undefined) ?? arrivals;
}

function arrivalsOf(
  fight: ReadonlyFight,
  body: EntrantBody,
  earlier: readonly Arrival[],
): Arrival[] | Refusal {
  const sheet = findCharacter(fight.scene, body.character);
  if (isRefusal(sheet))
    return new Refusal(sheet.kind, sheet.code, sheet.detail, [
      { pointer: '/character', detail: sheet.detail },
    ]);
  const present = [...fight.combatants, ...earlier.map(({ entrant }) => entrant)];
  const played = sheet.kind === 'pc';
  const { unseen = false, together, initiativeModifiers = [] } = body;
  const unfit = checkEntrant(fight, sheet, body);
  if (unfit) return unfit;
  if (together && !body.copies)
    return invalid('cannot-copy', '/together', '"together" is for copies. Give a "count", or "copy".');
  const entrant = {
    id: sheet.id,
    unseen,
    initiativeModifiers,
    side: sideNamed(present, body.side ?? (played ? PARTY : ENEMIES)),
    secret: body.secret ?? false,
    prompts: body.prompts ?? fight.encounter.prompts ?? (played || sheet.owner !== null ? 'ask' : 'never'),
  };

  if (body.copies) {
    if (played)
      return invalid('cannot-copy', '/count', `${sheet.name} is a player character, and there is only one.`);
    const nextName = numberer(fight, sheet, earlier);
    return body.copies.map((id) => ({
      entrant: { ...entrant, id, copyOf: sheet.id, together },
      copy: freshCopy(fight.ruleset, sheet, id, nextName()),
    }));
  }
  if (fight.has(sheet.id))
    return conflict(
      'already-in-encounter',
      `${sheet.name} is already in this encounter.${played ? '' : ' For one more, send "copy": true.'}`,
    );
  if (present.some(({ id }) => id === sheet.id))
    return invalid(
      'already-in-encounter',
      '/character',
      `${sheet.name} is listed twice. For several, give a "count".`,
    );
  return (fight.state.status === 'running' ? checkFree(fight, sheet) : undefined) ?? [{ entrant }];
}

/** Checks what may be set both on joining and by `adjust`. */
export function checkEntrant(
  { ruleset }: ReadonlyFight,
  sheet: Sheet,
  body: Pick<EntrantBody, 'unseen' | 'initiativeModifiers' | 'copies'>,
): Refusal | undefined {
  if (body.unseen && sheet.owner !== null && !body.copies)
    return invalid(
      'cannot-hide',
      '/unseen',
      `${sheet.name} has a player, who must be able to follow it. Use "secret", or an effect.`,
    );
  const modifiers = readModifiers(ruleset, body.initiativeModifiers, undefined, '/initiativeModifiers');
  return isRefusal(modifiers) ? modifiers : undefined;
}

export function checkFree(fight: ReadonlyFight, { id, name }: Sheet): Refusal | undefined {
  if (!isFighting(fight.scene.encounters, id)) return undefined;
  return conflict('in-encounter', `${name} is in another running encounter. End it, or have them leave it.`);
}

/** `Orc 1`, `Orc 2`, passing over the names that the campaign already has. */
function numberer(fight: ReadonlyFight, original: Sheet, earlier: readonly Arrival[]): () => string {
  const sheets = [...fight.scene.characters.values(), ...earlier.flatMap(({ copy }) => copy ?? [])];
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
    fight.recordBy(id, { type: 'combatant-joined', side });
    if (fight.state.status === 'running') takePlace(fight, id);
  }
}

/** A newcomer still gets a turn this round, even if its place in the order has gone by. */
function takePlace(fight: Fight, id: string): void {
  const { order, rolledOrder } = fight.state;
  if (rolledOrder) rollInitiative(fight, id, groupsIn(fight));
  const slower = rolledOrder
    ? order.findIndex((other) => quicker(fight, fight.combatant(id), fight.combatant(other)) < 0)
    : -1;
  fight.set({ order: order.toSpliced(slower < 0 ? order.length : slower, 0, id) });
}
