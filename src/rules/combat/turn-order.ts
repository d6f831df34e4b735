import { forcedTraitRoll } from '../characters/rolls';
import { attributeTrait, traitFor } from '../characters/traits';
import type { Combatant } from './encounter';
import type { Field } from './field';
import type { Fight } from './fight';

export const inParty = (field: Field, id: string): boolean => field.combatant(id).side === field.state.party;

/** Who may take the next turn of this round, the default first. Nobody once the round is over. */
export function upNext(field: Field): string[] {
  const { round, partyNext, provoked } = field.state;
  return candidates(field, round, partyNext, provoked);
}

/** Who may open the next round. */
export const openers = (field: Field): string[] => candidates(field, field.state.round + 1, true, []);

function candidates(field: Field, round: number, partyNext: boolean, provoked: readonly string[]): string[] {
  const { order } = field.state;
  const waits = (id: string): boolean => field.combatant(id).lastTurn < round && field.isAble(id);
  const { kind } = field.rules.turnOrder;
  if (kind === 'initiative') {
    const alert = round === 1 ? order.find((id) => waits(id) && !field.combatant(id).surprised) : undefined;
    const next = alert ?? order.find(waits);
    return next === undefined ? [] : [next];
  }
  const waiting = order.filter(waits);
  const side = waiting.filter((id) => inParty(field, id) === partyNext);
  const due = side.length > 0 ? side : waiting;
  if (kind === 'table') return due.slice(0, 1);
  const answering = provoked.find((id) => due.includes(id));
  return answering === undefined ? due : [answering];
}

export function rollInitiative(fight: Fight, id: string): void {
  const sheet = fight.sheet(id);
  const trait = traitFor(fight.game, sheet, 'initiative');
  const spec = forcedTraitRoll(fight.game, sheet, trait, { purpose: 'initiative', encounter: fight.id });
  fight.update(id, { initiative: typeof spec === 'number' ? null : fight.note(id, fight.roll(id, spec)) });
}

/** The sort is stable, so the order of joining settles what the attributes leave tied. */
export function byInitiative(field: Field): string[] {
  return field.combatants.toSorted((a, b) => quicker(field, a, b)).map(({ id }) => id);
}

/** Negative when `a` goes first. */
export function quicker(field: Field, a: Combatant, b: Combatant): number {
  const total = ({ initiative }: Combatant): number => (initiative ? field.totalOf(initiative) : 0);
  let lead = total(b) - total(a);
  for (const attribute of field.rules.turnOrder.tieBreakers) {
    const rating = ({ id }: Combatant): number =>
      attributeTrait(field.game, field.sheet(id), attribute).rating;
    lead ||= rating(b) - rating(a);
  }
  return lead;
}

/** Those who were not named follow on from the last who was, as around a table. */
export function seating(all: readonly string[], named: readonly string[]): string[] {
  const from = all.indexOf(named.at(-1) ?? '') + 1;
  return [...named, ...[...all.slice(from), ...all.slice(0, from)].filter((id) => !named.includes(id))];
}
