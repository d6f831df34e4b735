import { invalid, isRefusal, type Refusal } from '../kernel/refusal';
import type { Range } from '../rulesets/range';
import { DIE, wholeDice } from '../rulesets/rating';
import type { Ruleset } from '../rulesets/ruleset';
import type { CombatRules } from '../rulesets/schema/combat';
import type { NewSheet, Ranges, Weapon } from '../sheets/sheet';
import { traitFor } from '../sheets/traits';
import type { WeaponItem, WeaponUse } from '../sheets/weapons';

export interface Placing {
  readonly range?: Range;
  readonly distance?: number;
  /** Needed only to throw what could be shot, or to throw from close by. */
  readonly thrown?: boolean;
}

/** How a weapon is used on a target that is so far away. */
export function placeAttack(
  rules: CombatRules,
  item: WeaponItem,
  placing: Placing,
  extraReach = 0,
): { range: Range; use: WeaponUse } | Refusal {
  const { weapon } = item;
  const { range: named, distance } = placing;
  if (named !== undefined && distance !== undefined)
    return invalid('range-and-distance', '/distance', 'Give "range" or "distance", not both.');

  const close =
    distance === undefined
      ? (named ?? 'melee') === 'melee' || (named === 'point-blank' && !weapon.range)
      : distance <= rules.attack.reach + extraReach;
  if (weapon.melee && close && !placing.thrown) return { range: 'melee', use: 'melee' };

  const use = weapon.melee || weapon.thrown || placing.thrown ? 'thrown' : 'ranged';
  const improvised = use === 'thrown' && !madeForThrowing(weapon);
  const { throwing } = rules.options;
  if (improvised && (!throwing || weapon.natural)) {
    const pointer = placing.thrown ? '/thrown' : distance === undefined ? '/range' : '/distance';
    const reach = weapon.melee ? `, and reaches ${rules.attack.reach} ${rules.movement.unit}` : '';
    return invalid('out-of-range', pointer, `"${item.name}" cannot be thrown${reach}.`);
  }
  const range =
    distance === undefined ? named : band(rules, item, improvised ? throwing?.range : weapon.range, distance);
  return isRefusal(range) ? range : { range: range === 'melee' ? 'point-blank' : (range ?? 'short'), use };
}

/** A strength of 3D throws 12, and the weapon's own numbers are added to that. */
const REACH_PER_DIE = 4;

/** The weapon with the ranges that this thrower gets from it. */
export function withReach(ruleset: Ruleset, sheet: NewSheet, item: WeaponItem): WeaponItem {
  const { strengthRange } = item.weapon;
  if (!strengthRange) return item;
  const { rating } = traitFor(ruleset, sheet, 'damage');
  const end = (band: keyof Ranges): number =>
    Math.max(1, REACH_PER_DIE * wholeDice(rating) + (rating % DIE) + strengthRange[band]);
  return {
    ...item,
    weapon: { ...item.weapon, range: { short: end('short'), medium: end('medium'), long: end('long') } },
  };
}

const FULL_COVER = 100;

export const checkCover = (cover: number): Refusal | undefined =>
  cover < FULL_COVER ? undefined : invalid('full-cover', '/cover', 'A target in full cover cannot be hit.');

/** How a weapon is used where no range is given. */
export const usualUse = ({ melee, thrown }: Weapon): WeaponUse =>
  melee ? 'melee' : thrown ? 'thrown' : 'ranged';

/** A hand weapon with ranges of its own flies well enough. */
export const madeForThrowing = ({ thrown, melee, range }: Weapon): boolean =>
  thrown === true || (melee && range !== undefined);

function band(
  rules: CombatRules,
  item: WeaponItem,
  bands: Ranges | undefined,
  distance: number,
): Range | Refusal {
  if (bands && distance > bands.long) {
    const reach = `${bands.long} ${rules.movement.unit}`;
    return invalid('out-of-range', '/distance', `"${item.name}" reaches ${reach}. Move closer.`);
  }
  if (rules.attack.pointBlank > 0 && distance <= rules.attack.pointBlank) return 'point-blank';
  if (!bands || distance <= bands.short) return 'short';
  return distance <= bands.medium ? 'medium' : 'long';
}
