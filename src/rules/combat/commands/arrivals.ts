import { readModifiers } from '../../dice/request';
import { LIMITS } from '../../kernel/limits';
import { nameKey } from '../../kernel/names';
import { conflict, invalid, isRefusal, Refusal } from '../../kernel/refusal';
import { allOf, pointingAt, under } from '../../kernel/results';
import { characterCopied, freshCopy } from '../../sheets/creation/build';
import { checkRoom } from '../../sheets/roster';
import type { Sheet } from '../../sheets/sheet';
import { Fight } from '../fight';
import { ReadonlyFight } from '../readonly-fight';
import { ENEMIES, type Entrant, isFighting, newCombatant, PARTY } from '../state/encounter';
import { AT_REST, type Seat } from '../state/seat';
import { groupsIn, quicker, rollInitiative } from '../turn-order';
import { checkSeat, takeSeat } from '../vehicles/seating';
import { type EntrantBody, readEntrant } from './entrant-body';

export interface Arrival {
  readonly entrant: Entrant;
  /** Present for a copy that is yet to be made. */
  readonly copy?: Sheet;
  /** The level of speed that a vehicle comes in at. */
  readonly speed?: number;
}

/** Who joins a fight, and who then takes which seat. */
export interface LineUp {
  readonly arrivals: Arrival[];
  readonly seatings: (Seat & { readonly who: string; readonly pointer: string })[];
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
): LineUp | Refusal {
  const tooMany = invalid(
    'too-many-combatants',
    pointerOf(bodies.length - 1),
    `An encounter may have ${LIMITS.combatants} combatants.`,
  );
  const copied = ({ copies, mount, crew = [], team = [] }: EntrantBody): number =>
    copies ? copies.length * (1 + crew.length + team.length + Number(mount !== undefined)) : 1;
  if (bodies.reduce((sum, body) => sum + copied(body), fight.combatants.length) > LIMITS.combatants)
    return tooMany;

  const lineUp: LineUp = { arrivals: [], seatings: [] };
  const nameOfCopy = numberer(fight);
  const entrants = allOf(
    bodies.map((body, at) => under(pointerOf(at), enter(fight, lineUp, body, nameOfCopy))),
  );
  if (isRefusal(entrants)) return entrants;
  // Companions come last, so that one who is also listed by itself keeps its own settings.
  const seated = allOf(
    entrants.map((addCompanions, at) => under(pointerOf(at), addCompanions(pointerOf(at)))),
  );
  if (isRefusal(seated)) return seated;
  if (fight.combatants.length + lineUp.arrivals.length > LIMITS.combatants) return tooMany;

  const copies = lineUp.arrivals.flatMap(({ copy }) => copy ?? []);
  return (
    (copies.length > 0 ? checkRoom(fight.scene, copies) : undefined) ?? checkSeatings(fight, lineUp) ?? lineUp
  );
}

/** Adds an entrant to a line-up, and gives the function that adds its companions. */
function enter(
  fight: ReadonlyFight,
  lineUp: LineUp,
  body: EntrantBody,
  nameOfCopy: (original: Sheet) => string,
): ((pointer: string) => Refusal | undefined) | Refusal {
  const read = readEntrant(fight.scene, body);
  if (isRefusal(read)) return read;
  const { sheet, companions, speed } = read;
  const isPartys =
    sheet.kind === 'pc' ||
    (sheet.vehicle && (sheet.owner !== null || companions.some((one) => one.sheet.kind === 'pc')));
  const present = [...fight.combatants, ...lineUp.arrivals.map(({ entrant }) => entrant)];
  const settings = { ...body, side: sideNamed(present, body.side ?? (isPartys ? PARTY : ENEMIES)) };
  const main = arrivalsOf(fight, lineUp, sheet, settings, nameOfCopy);
  if (isRefusal(main)) return main;
  lineUp.arrivals.push(...main.map((arrival) => (sheet.vehicle ? { ...arrival, speed } : arrival)));

  return (at) => {
    for (const [place, { sheet: fellow, station, pointer }] of companions.entries()) {
      const copies = body.copies?.map((id) => `${id}-${place + 1}`);
      const isThere =
        !copies && (fight.has(fellow.id) || lineUp.arrivals.some(({ entrant }) => entrant.id === fellow.id));
      // What hides a vehicle's dice hides those of its crew, but for the players' own.
      const secret = body.secret === true && fellow.kind !== 'pc' && fellow.owner === null;
      const more = isThere
        ? []
        : arrivalsOf(fight, lineUp, fellow, { ...settings, secret, copies }, nameOfCopy);
      if (isRefusal(more)) return more.kind === 'invalid' ? pointingAt(pointer, more) : more;
      lineUp.arrivals.push(...more);
      main.forEach(({ entrant: { id } }, copy) => {
        const other = copies?.[copy] ?? fellow.id;
        const [who, carrier] = station === 'rider' ? [id, other] : [other, id];
        lineUp.seatings.push({ who, carrier, station, pointer: at + pointer });
      });
    }
    return undefined;
  };
}

function arrivalsOf(
  fight: ReadonlyFight,
  { arrivals: earlier }: LineUp,
  sheet: Sheet,
  body: EntrantBody & { readonly side: string },
  nameOfCopy: (original: Sheet) => string,
): Arrival[] | Refusal {
  const played = sheet.kind === 'pc';
  const { side, secret = false, unseen = false, together, initiativeModifiers = [] } = body;
  const unfit = checkEntrant(fight, sheet, body);
  if (unfit) return unfit;
  if (together && !body.copies)
    return invalid('cannot-copy', '/together', '"together" is for copies. Give a "count", or "copy".');
  const prompts = sheet.vehicle
    ? 'never'
    : (body.prompts ?? fight.encounter.prompts ?? (played || sheet.owner !== null ? 'ask' : 'never'));
  const entrant = { id: sheet.id, unseen, initiativeModifiers, side, secret, prompts };

  if (body.copies) {
    if (played)
      return invalid('cannot-copy', '/count', `${sheet.name} is a player character, and there is only one.`);
    return body.copies.map((id) => ({
      entrant: { ...entrant, id, copyOf: sheet.id, together },
      copy: freshCopy(fight.ruleset, sheet, id, nameOfCopy(sheet)),
    }));
  }

  if (fight.has(sheet.id))
    return conflict(
      'already-in-encounter',
      `${sheet.name} is already in this encounter.${played ? '' : ' For one more, send "copy": true.'}`,
    );
  if (earlier.some(({ entrant: { id } }) => id === sheet.id))
    return invalid(
      'already-in-encounter',
      sheet.vehicle ? '/vehicle' : '/character',
      `${sheet.name} is listed twice. For several, give a "count".`,
    );
  return (fight.state.status === 'running' ? checkFree(fight, sheet) : undefined) ?? [{ entrant }];
}

/** Tries the seats one after another, on the fight as it would then stand. */
function checkSeatings(fight: ReadonlyFight, { arrivals, seatings }: LineUp): Refusal | undefined {
  if (seatings.length === 0) return undefined;
  const characters = new Map(fight.scene.characters);
  for (const { copy } of arrivals) if (copy) characters.set(copy.id, copy);
  let combatants = [...fight.combatants, ...arrivals.map(({ entrant }) => newCombatant(entrant))];
  for (const { who, pointer, ...seat } of seatings) {
    const then = new ReadonlyFight({ ...fight.scene, characters }, { ...fight.encounter, combatants });
    const { aboard } = then.combatant(who);
    const refusal = aboard
      ? invalid(
          'station-taken',
          pointer,
          `${then.name(who)} already has a place with ${then.name(aboard.carrier)}, and cannot be in two.`,
        )
      : checkSeat(then, who, seat, pointer);
    if (refusal) return refusal;
    combatants = combatants.map((one) =>
      one.id === who ? { ...one, aboard: seat } : one.id === seat.carrier ? { ...one, motion: AT_REST } : one,
    );
  }
  return undefined;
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

/** Names copies `Orc 1`, `Orc 2`, passing over the names that the campaign already has. */
function numberer({ scene }: ReadonlyFight): (original: Sheet) => string {
  let taken: Set<string> | undefined;
  const counts = new Map<string, number>();
  return ({ name }) => {
    taken ??= new Set([...scene.characters.values()].map((sheet) => nameKey(sheet.name)));
    const stem = Array.from(name)
      .slice(0, LIMITS.nameLength - 5)
      .join('');
    let number = counts.get(stem) ?? 0;
    do number++;
    while (taken.has(nameKey(`${stem} ${number}`)));
    counts.set(stem, number);
    taken.add(nameKey(`${stem} ${number}`));
    return `${stem} ${number}`;
  };
}

export function arrive(fight: Fight, { arrivals, seatings }: LineUp): void {
  for (const { entrant, copy, speed } of arrivals) {
    const { id, side } = entrant;
    if (copy) {
      fight.emit(characterCopied(copy), copy);
      if (!copy.open) fight.hide();
    }
    const combatant = newCombatant({ ...entrant, name: fight.name(id) });
    fight.add(speed === undefined ? combatant : { ...combatant, motion: { ...AT_REST, speed } });
    fight.recordBy(id, { type: 'combatant-joined', side });
    if (fight.state.status === 'running' && speed === undefined) takePlace(fight, id);
  }
  for (const { who, carrier, station } of seatings) takeSeat(fight, who, { carrier, station });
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
