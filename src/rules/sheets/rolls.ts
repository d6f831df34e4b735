import { describeRoll, rollAdjustments, type Roller, type RollOptions } from '../dice/describe';
import type { Dice, RollSpec } from '../dice/roll';
import { LIMITS } from '../kernel/limits';
import { isRefusal, type Refusal } from '../kernel/refusal';
import { DIE, inDice, type Rating } from '../rulesets/rating';
import type { Ruleset } from '../rulesets/ruleset';
import { effectsOn } from './effects';
import { isFunds, reachingFunds } from './money/funds';
import type { NewSheet } from './sheet';
import { lineageOf, type Trait } from './traits';

/** A roller by name alone, for dice that no wound or gear changes. */
export const rollerOf = ({ id, name }: NewSheet, trait?: string): Roller => ({
  character: { id, name },
  trait,
});

/** A roller with all that is on the sheet. */
export function fromSheet(ruleset: Ruleset, sheet: NewSheet, trait?: Trait): Roller {
  const effects = effectsOn(ruleset, sheet);
  return {
    character: { id: sheet.id, name: sheet.name },
    trait: trait?.name,
    traits: trait && lineageOf(trait),
    effects: trait && isFunds(ruleset, trait) ? reachingFunds(effects) : effects,
  };
}

/** Whether the sheet holds the points that `options` spends is for `payFor` to say. */
export function traitRoll(
  ruleset: Ruleset,
  sheet: NewSheet,
  trait: Trait,
  options: RollOptions,
): RollSpec | Refusal {
  return describeRoll(ruleset, trait.rating, options, fromSheet(ruleset, sheet, trait));
}

/** A roll that the rules call for and so cannot be refused. With no die to throw, it is just its total. */
export type ForcedRoll = RollSpec | number;

export function forcedRoll(
  ruleset: Ruleset,
  rating: Rating,
  options: RollOptions,
  roller: Roller = {},
): ForcedRoll {
  const spec = describeRoll(ruleset, rating, options, roller);
  if (!isRefusal(spec)) return spec;
  if (options.fatePoint || options.characterPoints)
    return forcedRoll(ruleset, rating, { ...options, fatePoint: false, characterPoints: 0 }, roller);
  if (spec.code === 'too-many-dice')
    return forcedRoll(
      ruleset,
      inDice(LIMITS.dicePerRoll),
      { ...options, effects: [], actions: 1 },
      { ...roller, effects: [] },
    );

  let total = rating % DIE;
  for (const { rating: amount = 0, flat = 0 } of rollAdjustments(ruleset, options, roller, { rating }))
    total += (amount % DIE) + flat;
  return Math.max(0, total);
}

export const forcedTraitRoll = (
  ruleset: Ruleset,
  sheet: NewSheet,
  trait: Trait,
  options: RollOptions,
): ForcedRoll => forcedRoll(ruleset, trait.rating, options, fromSheet(ruleset, sheet, trait));

export const totalOf = (dice: Dice, roll: ForcedRoll): number =>
  typeof roll === 'number' ? roll : dice.roll(roll).total;
