import {
  type Activity,
  type Amount,
  type Effect,
  type Modifier,
  type Quantity,
  ROLLED_QUANTITIES,
  type Tag,
} from '../rulesets/effect';
import type { Range } from '../rulesets/range';
import {
  type Flat,
  inPips,
  NO_DICE,
  printAmount,
  type Rating,
  signed,
  wholeDice,
  withBonus,
} from '../rulesets/rating';
import type { Ruleset } from '../rulesets/ruleset';
import type { PrintedModifier } from './roll';

/** What a modifier came to in one situation, and why. */
export interface Adjustment extends Amount {
  readonly reason: string;
}

/** The effects in play, and all that their modifiers may depend on. */
export interface Situation {
  readonly effects: readonly Effect[];
  /** The number before any modifier. */
  readonly base?: Amount;
  /** The ids of the trait that is rolled, and of those that it rests on. */
  readonly traits?: readonly string[];
  readonly range?: Range;
  readonly tags?: readonly Tag[];
}

const ROLLED: ReadonlySet<Quantity> = new Set(ROLLED_QUANTITIES);

/** Every bonus and penalty to a number, in the order of the effects. Nothing else in the rules adjusts a number. */
export function adjustments(on: Quantity, situation: Situation): Adjustment[] {
  const isRolled = ROLLED.has(on);
  const found: Adjustment[] = [];
  // Of two ratings that stand in for a lower one, the better counts.
  let raised = 0;
  for (const { name, modifiers, rank = 1 } of situation.effects) {
    for (const modifier of modifiers) {
      // A bonus to a trait's rolls is no bonus to the damage that is dealt with that trait.
      const asRoll = isRolled && modifier.on === 'roll' && !(on === 'damage' && modifier.when?.trait);
      if (!(modifier.on === on || asRoll) || !holds(modifier, situation)) continue;
      const { rating = 0, flat = 0 } = amountOf(modifier, situation.base, raised);
      const count = timesCounted(modifier, rank);
      if (count <= 0 || (rating === 0 && flat === 0)) continue;
      found.push({ rating: inPips(rating * count), flat: flat * count, reason: name });
      if (modifier.atLeast !== undefined) raised += rating;
    }
  }
  return found;
}

function holds({ when }: Modifier, { traits = [], range, tags = [] }: Situation): boolean {
  if (!when) return true;
  return (
    (when.trait?.some((id) => traits.includes(id)) ?? true) &&
    (when.range?.some((one) => one === range) ?? true) &&
    (when.tag?.some((tag) => tags.includes(tag)) ?? true)
  );
}

function amountOf({ add, times, atLeast }: Modifier, base: Amount | undefined, raised: number): Amount {
  if (times === undefined && atLeast === undefined) return add;
  const { rating = 0, flat = 0 } = base ?? {};
  if (times === undefined)
    return { rating: inPips(base ? Math.max(0, (atLeast ?? 0) - rating - raised) : 0) };
  return { rating: inPips(Math.trunc(rating * (times - 1)) || 0), flat: Math.trunc(flat * (times - 1)) || 0 };
}

function timesCounted({ fromRank = 1, once, times, atLeast }: Modifier, rank: number): number {
  const ranks = rank - fromRank + 1;
  return once || times !== undefined || atLeast !== undefined ? Math.min(1, ranks) : ranks;
}

export const ratingIn = (all: readonly Amount[]): Rating =>
  inPips(all.reduce((sum, { rating = 0 }) => sum + rating, 0));

export const flatIn = (all: readonly Amount[]): Flat => all.reduce((sum, { flat = 0 }) => sum + flat, 0);

/** Whether a rating is a handful of dice that are added up, and not successes, a number or a die size. */
export const addsUpDice = ({ dice, ratings }: Ruleset): boolean =>
  dice.scoring === 'sum' && ratings.style !== 'number' && ratings.style !== 'die-size';

/** What amounts come to on a number that is not rolled. A die is 3 where dice are added up, and otherwise 1. */
export function worthOf(ruleset: Ruleset, all: readonly Amount[]): Flat {
  const rating = ratingIn(all);
  if (rating === 0) return flatIn(all);
  return flatIn(all) + (addsUpDice(ruleset) ? rating : wholeDice(rating));
}

/** An adjustment to a number that is not rolled. */
export const asFlat = (ruleset: Ruleset, adjustment: Adjustment): Adjustment =>
  adjustment.rating ? { flat: worthOf(ruleset, [adjustment]), reason: adjustment.reason } : adjustment;

/** An amount as people write it: `+1D+2`, `-3`. */
export const printSum = (ruleset: Ruleset, { rating = NO_DICE, flat = 0 }: Amount): string =>
  rating === 0 ? signed(flat) : withBonus(printAmount(ruleset, rating), flat);

/** An adjustment as the log keeps it, and as people write it. */
export const printAdjustment = (ruleset: Ruleset, adjustment: Adjustment): PrintedModifier => ({
  value: printSum(ruleset, adjustment),
  reason: adjustment.reason,
});

/** The parts of a number that is not rolled, as the log keeps them: `19` for the first, then `-5`, `+3`. */
export const printParts = (ruleset: Ruleset, parts: readonly Adjustment[]): PrintedModifier[] =>
  parts.map((part, at) =>
    at === 0 ? { value: `${part.flat ?? 0}`, reason: part.reason } : printAdjustment(ruleset, part),
  );

/** The effect that forbids an activity, if one does. */
export function forbiddenBy(effects: readonly Effect[], activity: Activity): Effect | undefined {
  const covers = (forbidden: Activity): boolean =>
    forbidden === activity || forbidden === 'act' || (forbidden === 'move' && activity === 'hurry');
  return effects.find(({ forbids }) => forbids?.some(covers));
}
