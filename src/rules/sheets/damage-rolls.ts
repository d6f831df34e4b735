import { type Adjustment, adjustments, asFlat, flatIn, worthOf } from '../dice/adjustments';
import { rollAdjustments, type RollOptions, takesPenalties } from '../dice/describe';
import { isCorrected } from '../kernel/revisions';
import { type DamageType, type Effect, modifying } from '../rulesets/effect';
import { DIE, inDice, NO_DICE } from '../rulesets/rating';
import type { Ruleset } from '../rulesets/ruleset';
import { trackOf } from '../rulesets/wound-track';
import { strengthDamage, wornArmor } from './derived';
import { armorAmount, effectsOn } from './effects';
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

/** The damage that a body resists. */
export interface Incoming extends Pick<RollOptions, 'effects' | 'encounter'> {
  readonly energy?: boolean;
  /** Whether it comes from a power. */
  readonly extranormal?: boolean;
  /** How much armor it cancels. */
  readonly piercing?: number;
}

/** A body's resistance: a roll, or a number with the parts that add up to it. */
export interface Resistance {
  readonly roll: ForcedRoll;
  readonly parts?: readonly Adjustment[];
}

/** Toughness and armor. Against hit points only armor resists. Flat armor alone, or a Soak score, needs no roll. */
export function resistanceTo(ruleset: Ruleset, sheet: NewSheet, incoming: Incoming = {}): Resistance {
  const { energy, extranormal, effects = [], encounter } = incoming;
  const tags: DamageType[] = [
    energy ? 'energy' : 'physical',
    ...(extranormal ? (['extranormal'] as const) : []),
  ];
  const [worn, ...layers] = armorLayers(ruleset, sheet, tags, incoming.piercing);
  const asEffect = (layer: Adjustment): Effect => modifying(layer.reason, 'resistance', layer);
  const toughness = trackOf(ruleset, sheet).countsPoints ? undefined : traitFor(ruleset, sheet, 'resistance');
  const base = toughness ? { rating: toughness.rating, reason: toughness.name } : worn;
  const options: RollOptions = {
    purpose: 'resistance',
    on: 'resistance',
    encounter,
    tags,
    effects: [...(toughness ? [worn, ...layers] : layers).map(asEffect), ...effects],
    // Its wearer's wounds do not weaken armor, nor a Soak score.
    penalized: toughness && !ruleset.equipment.soak ? undefined : false,
  };
  const roller = fromSheet(ruleset, sheet, toughness);
  const roll =
    base.rating === undefined || ruleset.equipment.soak
      ? undefined
      : forcedRoll(ruleset, base.rating, options, roller);
  if (typeof roll === 'object') return { roll };

  const parts = [base, ...rollAdjustments(ruleset, options, roller, base)].map((part) =>
    asFlat(ruleset, part),
  );
  return roll === undefined
    ? { roll: Math.max(0, flatIn(parts)), parts }
    : { roll, parts: roll === flatIn(parts) ? parts : undefined };
}

/** The armor that is worn, then what options and effects add, and then what the blow cancels of it all. */
function armorLayers(
  ruleset: Ruleset,
  sheet: NewSheet,
  tags: readonly DamageType[],
  piercing = 0,
): [Adjustment, ...Adjustment[]] {
  // On Node 20, a field that follows a leading spread makes the object slow to build.
  const worn = {
    reason: 'armor',
    ...armorAmount(ruleset, wornArmor(ruleset, sheet, tags.includes('energy'))),
  };
  const others = adjustments('armor', { effects: effectsOn(ruleset, sheet), tags });
  if (piercing <= 0) return [worn, ...others];
  const all = [worn, ...others];
  if (piercing >= worthOf(ruleset, all)) return [{ ...armorAmount(ruleset, 0), reason: worn.reason }];
  const perDie = worthOf(ruleset, [{ rating: DIE }]);
  const dice = all.some(({ rating = NO_DICE }) => rating >= DIE) ? Math.floor(piercing / perDie) : 0;
  return [worn, ...others, { rating: inDice(-dice), flat: perDie * dice - piercing, reason: 'pierced' }];
}

/** The score that a body resists with, where the game has one in place of a roll. */
export function soakOf(ruleset: Ruleset, sheet: NewSheet): number | undefined {
  const { roll } = resistanceTo(ruleset, sheet);
  return ruleset.equipment.soak && typeof roll === 'number' ? roll : undefined;
}
