import { flatIn } from '../dice/adjustments';
import { rollAdjustments, type RollOptions, takesPenalties } from '../dice/describe';
import { isCorrected } from '../kernel/revisions';
import { modifying } from '../rulesets/effect';
import type { Ruleset } from '../rulesets/ruleset';
import { trackOf } from '../rulesets/wound-track';
import { armorOf, strengthDamage } from './derived';
import { armorAmount } from './effects';
import { type ForcedRoll, forcedRoll, forcedTraitRoll, fromSheet } from './rolls';
import type { NewSheet } from './sheet';
import { traitFor } from './traits';
import type { WeaponItem } from './weapons';

/** Where strength counts it is the rating and the weapon a modifier, so that a fate point doubles only the arm. */
export function damageRoll(
  ruleset: Ruleset,
  sheet: NewSheet,
  { name, weapon }: WeaponItem,
  options: RollOptions = {},
): ForcedRoll {
  const ofWeapon = weapon.addsStrength ? [modifying(name, 'damage', { rating: weapon.damage })] : [];
  const rating = weapon.addsStrength ? strengthDamage(ruleset, sheet) : weapon.damage;
  const ofDamage: RollOptions = {
    purpose: 'damage',
    on: 'damage',
    // A block is a damage roll under another purpose, and is penalized as damage is.
    penalized: takesPenalties(ruleset, 'damage') && isCorrected(ruleset, 'penalties-reach-damage'),
    ...options,
    effects: [...ofWeapon, ...(options.effects ?? [])],
  };
  return forcedRoll(ruleset, rating, ofDamage, fromSheet(ruleset, sheet));
}

/** Toughness and armor. Against hit points only armor resists, and flat armor alone needs no roll. */
export function resistanceRoll(
  ruleset: Ruleset,
  sheet: NewSheet,
  {
    energy = false,
    effects = [],
    encounter,
  }: Pick<RollOptions, 'effects' | 'encounter'> & { readonly energy?: boolean } = {},
): ForcedRoll {
  const armor = armorAmount(ruleset, armorOf(ruleset, sheet, energy));
  const [purpose, on] = ['resistance', 'resistance'] as const;
  if (!trackOf(ruleset, sheet).countsPoints) {
    const toughness = traitFor(ruleset, sheet, 'resistance');
    const armored = [modifying('armor', 'resistance', armor), ...effects];
    return forcedTraitRoll(ruleset, sheet, toughness, { purpose, on, encounter, effects: armored });
  }
  // Its wearer's wounds do not weaken armor.
  const ofArmor = { purpose, on, encounter, penalized: false, effects };
  const wearer = fromSheet(ruleset, sheet);
  if (armor.rating !== undefined) return forcedRoll(ruleset, armor.rating, ofArmor, wearer);
  return flatIn([armor, ...rollAdjustments(ruleset, ofArmor, wearer)]);
}
