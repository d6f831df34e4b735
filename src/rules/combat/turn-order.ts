import { forcedTraitRoll } from '../sheets/rolls';
import { attributeTrait, traitFor } from '../sheets/traits';
import type { Fight } from './fight';
import type { ReadonlyFight } from './readonly-fight';
import type { Combatant } from './state/encounter';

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
  const waits = (id: string): boolean => fight.combatant(id).lastTurn < round && fight.isAble(id);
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

export function rollInitiative(fight: Fight, id: string): void {
  const sheet = fight.sheet(id);
  const trait = traitFor(fight.ruleset, sheet, 'initiative');
  const spec = forcedTraitRoll(fight.ruleset, sheet, trait, {
    purpose: 'initiative',
    on: 'initiative',
    encounter: fight.id,
  });
  fight.update(id, {
    initiative: typeof spec === 'number' ? null : fight.storedTotal(id, fight.roll(id, spec)),
  });
}

/** The sort is stable, so the order of joining settles what the attributes leave tied. */
export function byInitiative(fight: ReadonlyFight): string[] {
  return fight.combatants.toSorted((a, b) => quicker(fight, a, b)).map(({ id }) => id);
}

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
