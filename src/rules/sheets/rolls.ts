import { describeRoll, rollAdjustments, type RollOptions } from '../dice/describe';
import type { Dice, RollSpec } from '../dice/roll';
import { LIMITS } from '../kernel/limits';
import { isRefusal, type Refusal } from '../kernel/refusal';
import { DIE, inDice, type Rating } from '../rulesets/rating';
import type { Ruleset } from '../rulesets/ruleset';
import { effectsOn } from './effects';
import type { NewSheet } from './sheet';
import type { Trait } from './traits';

export const rollerOf = ({ id, name }: NewSheet): { id: string; name: string } => ({ id, name });

/** The options of a roll from the sheet, with the sheet's effects before the caller's. */
export function fromSheet(
  ruleset: Ruleset,
  sheet: NewSheet,
  trait: Trait,
  options: RollOptions,
): RollOptions {
  return {
    purpose: 'check',
    character: rollerOf(sheet),
    trait: trait.name,
    traits: [trait.id, trait.skill ?? trait.id, trait.attribute],
    ...options,
    effects: [...effectsOn(ruleset, sheet), ...(options.effects ?? [])],
  };
}

/** Whether the sheet holds the points that `options` spends is for `payFor` to say. */
export function traitRoll(
  ruleset: Ruleset,
  sheet: NewSheet,
  trait: Trait,
  options: RollOptions = {},
): RollSpec | Refusal {
  return describeRoll(ruleset, trait.rating, fromSheet(ruleset, sheet, trait, options));
}

/** A roll that the rules call for and so cannot be refused. With no die to throw, it is just its total. */
export type ForcedRoll = RollSpec | number;

export function forcedRoll(ruleset: Ruleset, rating: Rating, options: RollOptions): ForcedRoll {
  const spec = describeRoll(ruleset, rating, options);
  if (!isRefusal(spec)) return spec;
  if (options.fatePoint || options.characterPoints)
    return forcedRoll(ruleset, rating, { ...options, fatePoint: false, characterPoints: 0 });
  if (spec.code === 'too-many-dice')
    return forcedRoll(ruleset, inDice(LIMITS.dicePerRoll), { ...options, effects: [], actions: 1 });

  let total = rating % DIE;
  for (const { rating: amount = 0, flat = 0 } of rollAdjustments(ruleset, options))
    total += (amount % DIE) + flat;
  return Math.max(0, total);
}

export const forcedTraitRoll = (
  ruleset: Ruleset,
  sheet: NewSheet,
  trait: Trait,
  options: RollOptions,
): ForcedRoll => forcedRoll(ruleset, trait.rating, fromSheet(ruleset, sheet, trait, options));

export const totalOf = (dice: Dice, roll: ForcedRoll): number =>
  typeof roll === 'number' ? roll : dice.roll(roll).total;
