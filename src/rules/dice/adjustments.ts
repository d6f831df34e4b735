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
import { type Flat, inPips, NO_DICE, printAmount, type Rating, signed, withBonus } from '../rulesets/rating';
import type { Ruleset } from '../rulesets/ruleset';
import type { PrintedModifier } from './roll';

/** What a modifier came to in one situation, and why. */
export interface Adjustment extends Amount {
  readonly reason: string;
}

/** The effects in play, and all that their modifiers may depend on. */
export interface Situation {
  readonly effects: readonly Effect[];
  /** The ids of the trait that is rolled, and of those that it rests on. */
  readonly traits?: readonly string[];
  readonly range?: Range;
  readonly tags?: readonly Tag[];
}

/** Every bonus and penalty to a number, in the order of the effects. Nothing else in the rules adjusts a number. */
export function adjustments(on: Quantity, situation: Situation): Adjustment[] {
  const isRolled = ROLLED_QUANTITIES.some((quantity) => quantity === on);
  const found: Adjustment[] = [];
  for (const { name, modifiers, rank = 1 } of situation.effects) {
    for (const modifier of modifiers) {
      const reaches = modifier.on === on || (isRolled && modifier.on === 'roll');
      if (!reaches || !holds(modifier, situation)) continue;
      const { rating = 0, flat = 0 } = modifier.add;
      if (rank !== 0 && (rating !== 0 || flat !== 0))
        found.push({ rating: inPips(rating * rank), flat: flat * rank, reason: name });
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

export const ratingIn = (all: readonly Amount[]): Rating =>
  inPips(all.reduce((sum, { rating = 0 }) => sum + rating, 0));

export const flatIn = (all: readonly Amount[]): Flat => all.reduce((sum, { flat = 0 }) => sum + flat, 0);

/** An adjustment as the log keeps it, and as people write it. */
export function printAdjustment(
  ruleset: Ruleset,
  { rating = NO_DICE, flat = 0, reason }: Adjustment,
): PrintedModifier {
  return { value: rating === 0 ? signed(flat) : withBonus(printAmount(ruleset, rating), flat), reason };
}

/** The effect that forbids an activity, if one does. */
export const forbiddenBy = (effects: readonly Effect[], activity: Activity): Effect | undefined =>
  effects.find(({ forbids }) => forbids?.includes(activity));
