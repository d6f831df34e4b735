import { type RollOptions, takesPenalties } from '../dice/describe';
import { isCorrected } from '../kernel/revisions';
import { type Effect, modifying } from '../rulesets/effect';
import type { Ruleset } from '../rulesets/ruleset';
import { strengthDamage } from './derived';
import { effectsOn } from './effects';
import { type ForcedRoll, forcedRoll, fromSheet } from './rolls';
import type { NewSheet } from './sheet';
import { lineageOf, traitFor } from './traits';
import { type WeaponItem, weaponTrait } from './weapons';

/** Where strength counts it is the rating and the weapon a modifier, so that a fate point doubles only the arm. */
export function damageRoll(
  ruleset: Ruleset,
  sheet: NewSheet,
  item: WeaponItem,
  options: RollOptions = {},
): ForcedRoll {
  const { name, weapon } = item;
  const ofWeapon = weapon.addsStrength ? [modifying(name, 'damage', { rating: weapon.damage })] : [];
  const rating = weapon.addsStrength ? strengthDamage(ruleset, sheet) : weapon.damage;
  const effects = [...ofWeapon, ...(options.effects ?? [])];
  const ofDamage: RollOptions = {
    purpose: 'damage',
    on: 'damage',
    // A block is a damage roll under another purpose, and is penalized as damage is.
    penalized: takesPenalties(ruleset, 'damage') && isCorrected(ruleset, 'penalties-reach-damage'),
    ...options,
    effects,
  };
  const roller = fromSheet(ruleset, sheet);
  const asksForTraits = [effectsOn(ruleset, sheet), effects].some((all) => all.some(limitsDamageByTrait));
  return forcedRoll(
    ruleset,
    rating,
    ofDamage,
    asksForTraits ? { ...roller, traits: traitsBehind(ruleset, sheet, item) } : roller,
  );
}

const limitsDamageByTrait = ({ modifiers }: Effect): boolean =>
  modifiers.some(({ on, when }) => on === 'damage' && when?.trait);

/** The traits of a blow: the skill that wields the weapon, and the strength that it adds, if it adds any. */
function traitsBehind(ruleset: Ruleset, sheet: NewSheet, item: WeaponItem): string[] {
  const { kind, id, skill = id } = weaponTrait(ruleset, sheet, item, item.weapon.melee ? 'melee' : 'ranged');
  const strength = item.weapon.addsStrength ? lineageOf(traitFor(ruleset, sheet, 'damage')) : [];
  return kind === 'attribute' ? strength : [id, skill, ...strength];
}
