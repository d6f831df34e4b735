import { own } from '../../kernel/objects';
import type { Ruleset } from '../../rulesets/ruleset';
import type { OptionKind, OptionRule } from '../../rulesets/schema/options';

export const kindOf = ({ optionKinds = {} }: Ruleset, { kind }: OptionRule): OptionKind =>
  own(optionKinds, kind) ?? { name: kind };

/** What so many ranks cost at creation, or give if their kind does. */
export function priceOf(ruleset: Ruleset, rule: OptionRule, rank: number): number {
  const { furtherRanks = rule.price } = kindOf(ruleset, rule);
  return rank === 0 ? 0 : rule.price + (rank - 1) * furtherRanks;
}

/**
 * The points that it takes to move from one rank to another after creation, which are negative where they are gained.
 * It is undefined for a move that points do not buy.
 */
export function laterPrice(ruleset: Ruleset, rule: OptionRule, from: number, to: number): number | undefined {
  const { gives, later, laterRises, buyOff } = kindOf(ruleset, rule);
  const gap = priceOf(ruleset, rule, to) - priceOf(ruleset, rule, from);
  if (to < from) return buyOff === undefined ? undefined : buyOff * Math.abs(gap);
  if (later === undefined) return undefined;
  const ranksHeld = ((from + to - 1) * (to - from)) / 2;
  const price = later * (laterRises ? rule.price * (to - from) + ranksHeld : gap);
  return gives ? 0 - price : price;
}
