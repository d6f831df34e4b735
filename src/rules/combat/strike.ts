import type { Adjustment } from '../dice/describe';
import { own } from '../kernel/objects';
import { DIE } from '../rulesets/rating';
import type { Ruleset } from '../rulesets/ruleset';
import { statOf } from '../sheets/derived';
import type { Blow } from '../sheets/harm';
import { hasCondition, PRONE } from '../sheets/health';
import type { ForcedRoll } from '../sheets/rolls';
import type { Sheet } from '../sheets/sheet';
import {
  bareHands,
  damageRoll,
  isWeapon,
  resistanceRoll,
  type WeaponItem,
  type WeaponUse,
} from '../sheets/weapons';
import { coverModifier, madeForThrowing } from './range';
import type { ReadonlyFight } from './readonly-fight';
import { SCALE } from './secret-scale';
import type { Strike } from './state/attack';
import { UNARMED } from './weapons';

/** Undefined if the weapon has been taken off the attacker's sheet. */
export function findWeapon(
  ruleset: Ruleset,
  attacker: Sheet,
  { weapon, use }: Strike,
): WeaponItem | undefined {
  if (typeof weapon !== 'string') return weapon;
  const item = attacker.gear.find((one): one is WeaponItem => one.id === weapon && isWeapon(one));
  return item ? asUsed(ruleset, item, use) : weapon === UNARMED ? bareHands(ruleset) : undefined;
}

export function weaponOf(fight: ReadonlyFight, strike: Strike): WeaponItem {
  const item = findWeapon(fight.ruleset, fight.sheet(strike.attacker), strike);
  if (!item) throw new RangeError(`${strike.attacker} does not have the weapon of the attack.`);
  return item;
}

/** A weapon that is not made for throwing adds strength when it is thrown, and a bow is then only a stick. */
export function asUsed({ combat }: Ruleset, item: WeaponItem, use: WeaponUse): WeaponItem {
  const { weapon } = item;
  if (use !== 'thrown' || madeForThrowing(weapon)) return item;
  const damage = weapon.melee ? weapon.damage : (combat.options.throwing?.missileDice ?? 0) * DIE;
  return { ...item, weapon: { ...weapon, damage, addsStrength: true } };
}

/** How much larger the attacker is; negative for a smaller one. */
export function scaleGap(
  fight: ReadonlyFight,
  { attacker, target }: Pick<Strike, 'attacker' | 'target'>,
): number {
  return fight.rules.options.scale ? fight.sheet(attacker).scale - fight.sheet(target).scale : 0;
}

function calledShotOf({ rules }: ReadonlyFight, { calledShot }: Strike) {
  return calledShot === null ? undefined : own(rules.options.calledShots ?? {}, calledShot);
}

/** @param defense the total of the dodge or parry that applies, if one does */
export function targetNumber(fight: ReadonlyFight, strike: Strike, defense?: number): number {
  const { attack, ranges, options } = fight.rules;
  const target = fight.sheet(strike.target);
  let number = defense ?? statOf(fight.ruleset, target, 'defense') ?? attack.difficulty;
  if (defense === undefined || attack.defenseReplaces === 'difficulty')
    number += ranges[strike.range] + coverModifier(fight.rules, strike.cover);
  if (options.prone && hasCondition(target, PRONE))
    number += strike.range === 'medium' || strike.range === 'long' ? options.prone.far : options.prone.near;
  if (strike.allOut) number += options.allOut?.difficulty ?? 0;
  number += (calledShotOf(fight, strike)?.difficulty ?? 0) + Math.max(0, scaleGap(fight, strike));
  return Math.max(attack.floor, number);
}

export function damageOf(fight: ReadonlyFight, strike: Strike): ForcedRoll {
  const modifiers: Adjustment[] = [];
  const shot = calledShotOf(fight, strike);
  const gap = scaleGap(fight, strike);
  if (strike.allOut)
    modifiers.push({ rating: (fight.rules.options.allOut?.damageDice ?? 0) * DIE, reason: 'all-out attack' });
  if (shot) modifiers.push({ flat: shot.damage, reason: shot.name });
  if (gap > 0) modifiers.push({ flat: gap, reason: SCALE });
  return damageRoll(fight.ruleset, fight.sheet(strike.attacker), weaponOf(fight, strike), {
    modifiers,
    encounter: fight.id,
  });
}

export function resistanceOf(fight: ReadonlyFight, strike: Strike): ForcedRoll {
  const gap = scaleGap(fight, strike);
  return resistanceRoll(fight.ruleset, fight.sheet(strike.target), {
    energy: weaponOf(fight, strike).weapon.energy,
    modifiers: gap < 0 ? [{ flat: -gap, reason: SCALE }] : [],
    encounter: fight.id,
  });
}

/** @param margin the damage, less any block or spell, less the resistance */
export function blowOf(fight: ReadonlyFight, strike: Strike, margin: number): Blow {
  return { margin, stunWeapon: weaponOf(fight, strike).weapon.stun };
}
