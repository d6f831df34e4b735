import { readModifiers } from '../dice/request';
import type { RollSpec } from '../dice/roll';
import { conflict, isRefusal, type Refusal } from '../kernel/refusal';
import { isCorrected } from '../kernel/revisions';
import { isDead } from '../sheets/health';
import { forcedTraitRoll, traitRoll } from '../sheets/rolls';
import { attributeTrait, traitFor } from '../sheets/traits';
import { checkCost, pay } from './action-rolls';
import type { Fight } from './fight';
import type { ReadonlyFight } from './readonly-fight';
import type { Combatant, PointsOnRoll } from './state/encounter';
import type { StoredTotal } from './state/totals';
import { takesTurns } from './vehicles/seats';

export const inParty = (fight: ReadonlyFight, id: string): boolean =>
  fight.combatant(id).side === fight.state.party;

/** Who may take the next turn of this round, the default first. Nobody once the round is over. */
export function upNext(fight: ReadonlyFight): string[] {
  const { round, partyNext, provoked } = fight.state;
  return candidates(fight, round, partyNext, provoked);
}

/** Who may open the next round. */
export const openers = (fight: ReadonlyFight): string[] => candidates(fight, fight.state.round + 1, true, []);

function candidates(
  fight: ReadonlyFight,
  round: number,
  partyNext: boolean,
  provoked: readonly string[],
): string[] {
  const { order } = fight.state;
  const waits = (id: string): boolean => fight.combatant(id).lastTurn < round && takesTurns(fight, id);
  const { kind } = fight.combat.turnOrder;
  if (kind === 'initiative') {
    const alert = round === 1 ? order.find((id) => waits(id) && !fight.combatant(id).surprised) : undefined;
    const next = alert ?? order.find(waits);
    return next === undefined ? [] : [next];
  }
  const waiting = order.filter(waits);
  const side = waiting.filter((id) => inParty(fight, id) === partyNext);
  const due = side.length > 0 ? side : waiting;
  if (kind === 'table') return due.slice(0, 1);
  const answering = provoked.find((id) => due.includes(id));
  return answering === undefined ? due : [answering];
}

/** @param groups one member of each group that has rolled, by the character that they are copies of */
export function rollInitiative(fight: Fight, id: string, groups: Map<string, Combatant>): void {
  const { ruleset } = fight;
  const { together, copyOf = '' } = fight.combatant(id);
  if (isDead(ruleset, fight.sheet(id)) && isCorrected(ruleset, 'dead-roll-no-initiative')) {
    fight.update(id, { initiative: null });
    return;
  }
  const fellow = together ? groups.get(copyOf) : undefined;
  fight.update(id, {
    initiative: fellow ? fellow.initiative : throwInitiative(fight, id),
    initiativePoints: null,
  });
  if (together && !fellow) groups.set(copyOf, fight.combatant(id));
}

function throwInitiative(fight: Fight, id: string): StoredTotal | null {
  const staked = initiativeRoll(fight, id, fight.combatant(id).initiativePoints ?? {});
  // The points may have been spent on something else since they were staked.
  const spec = isRefusal(staked) ? initiativeRoll(fight, id, {}) : staked;
  if (isRefusal(spec)) return null;
  pay(fight, id, spec.points);
  return fight.storedTotal(id, fight.roll(id, spec));
}

export function initiativeRoll(fight: ReadonlyFight, id: string, points: PointsOnRoll): RollSpec | Refusal {
  const { ruleset } = fight;
  const sheet = fight.sheet(id);
  const effects = readModifiers(ruleset, fight.combatant(id).initiativeModifiers);
  const options = {
    purpose: 'initiative',
    on: 'initiative',
    encounter: fight.id,
    effects: isRefusal(effects) ? [] : effects,
  } as const;
  const trait = traitFor(ruleset, sheet, 'initiative');
  if (Object.keys(points).length === 0) {
    const spec = forcedTraitRoll(ruleset, sheet, trait, options);
    return typeof spec === 'number'
      ? conflict('no-dice', `${sheet.name} has no die to roll for initiative.`)
      : spec;
  }
  const spec = traitRoll(ruleset, sheet, trait, { ...options, ...points });
  return isRefusal(spec) ? spec : (checkCost(fight, id, spec.points) ?? spec);
}

/** The groups that already have an initiative. */
export const groupsIn = ({ combatants }: ReadonlyFight): Map<string, Combatant> =>
  new Map(
    combatants.flatMap((one) => (one.together && one.initiative ? [[one.copyOf ?? '', one] as const] : [])),
  );

/** The sort is stable, so the order of joining settles what the attributes leave tied. */
export function byInitiative(fight: ReadonlyFight): string[] {
  return turnTakers(fight)
    .sort((a, b) => quicker(fight, a, b))
    .map(({ id }) => id);
}

/** The combatants that have a place in the order, which vehicles have not. */
export const turnTakers = (fight: ReadonlyFight): Combatant[] =>
  fight.combatants.filter(({ id }) => !fight.sheet(id).vehicle);

/** Whether anyone could take a turn. */
export const anyoneActs = (fight: ReadonlyFight): boolean =>
  fight.state.order.some((id) => takesTurns(fight, id));

/** Negative when `a` goes first. */
export function quicker(fight: ReadonlyFight, a: Combatant, b: Combatant): number {
  const total = ({ initiative }: Combatant): number => (initiative ? fight.totalOf(initiative) : 0);
  let lead = total(b) - total(a);
  for (const attribute of fight.combat.turnOrder.tieBreakers) {
    const rating = ({ id }: Combatant): number =>
      attributeTrait(fight.ruleset, fight.sheet(id), attribute).rating;
    lead ||= rating(b) - rating(a);
  }
  return lead;
}

/** Those who were not named follow on from the last who was, as around a table. */
export function seating(all: readonly string[], named: readonly string[]): string[] {
  const from = all.indexOf(named.at(-1) ?? '') + 1;
  return [...named, ...[...all.slice(from), ...all.slice(0, from)].filter((id) => !named.includes(id))];
}
