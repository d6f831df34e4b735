import type { NotationOptions } from '../dice/notation';
import { describeRequest, type RollFields } from '../dice/request';
import type { RollSpec } from '../dice/roll';
import { tellSpec } from '../dice/tell';
import { inChat } from '../kernel/chat';
import { LIMITS } from '../kernel/limits';
import { invalid, isRefusal, Refusal } from '../kernel/refusal';
import type { Ruleset } from '../rulesets/ruleset';
import { difference, type Distribution } from './distribution';

/** Where a roll's dice and its options are in a question that has several rolls. */
export interface QuestionPointers {
  readonly dice: string;
  readonly options: string;
}

/** The roll that the same fields would throw, if it is small enough for odds. */
export function rollAskedAbout(
  ruleset: Ruleset,
  fields: RollFields,
  purpose: string,
  reading: NotationOptions,
  place: QuestionPointers = { dice: '/dice', options: '' },
): RollSpec | Refusal {
  const spec = describeRequest(ruleset, fields, purpose, reading);
  if (!isRefusal(spec)) return checkOddsSize(spec, place.dice) ?? spec;
  const faults = spec.faults.map(({ pointer, detail }) => ({
    pointer: pointer === '/dice' ? place.dice : place.options + pointer,
    detail,
  }));
  return new Refusal(spec.kind, spec.code, spec.detail, faults);
}

export function checkOddsSize({ pool }: RollSpec, pointer: string): Refusal | undefined {
  const dice = pool.dice + pool.bought;
  if (dice <= LIMITS.diceForOdds) return undefined;
  const detail = `Odds are worked out for up to ${LIMITS.diceForOdds} dice, and this roll has ${dice}.`;
  return invalid('too-many-dice', pointer, detail);
}

/** Six-sided dice never come near it. */
const MAX_PAIRS = 10_000_000;

/** The first total less the second, unless there are so many pairs of them that others would have to wait. */
export function marginsOf(
  first: Distribution,
  second: Distribution,
  pointer: string,
): Distribution | Refusal {
  if (first.chances.length * second.chances.length <= MAX_PAIRS) return difference(first, second);
  const detail = `These two rolls have over ${MAX_PAIRS} pairs of totals. Use fewer dice, or smaller ones.`;
  return invalid('too-many-totals', pointer, detail);
}

/** `4D+2`, or from a sheet `Mara’s dodge 4D+2` */
export const tellAsked = (ruleset: Ruleset, spec: RollSpec): string =>
  `${spec.character ? `${inChat(spec.character.name)}’s ` : ''}${tellSpec(ruleset, spec)}`;
