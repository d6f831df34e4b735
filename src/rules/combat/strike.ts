import { statOf } from '../characters/derived';
import { hasCondition, PRONE } from '../characters/health';
import type { Hit } from '../characters/injury';
import type { Forced } from '../characters/rolls';
import type { Sheet } from '../characters/sheet';
import { own } from '../characters/traits';
import {
  type Armed,
  bareHands,
  damageRoll,
  isWeapon,
  resistanceRoll,
  type WeaponUse,
} from '../characters/weapons';
import type { Adjustment } from '../dice/describe';
import { DIE } from '../dice/rating';
import type { Ruleset } from '../rulesets/ruleset';
import type { Attempt } from './actions';
import type { Field } from './field';
import { coverModifier, madeForThrowing, type Range } from './range';
import { SCALE } from './secret-scale';
import { UNARMED } from './weapons';

/** An attack as it was declared. Everything here is settled before any die, and nothing in this file throws one. */
export interface Strike {
  readonly attacker: string;
  readonly target: string;
  /** The id of the attacker's gear, or `unarmed`. Only in revision 1 is it a copy of the weapon as it strikes. */
  readonly weapon: string | Armed;
  readonly use: WeaponUse;
  readonly range: Range;
  /** A percentage. */
  readonly cover: number;
  readonly allOut: boolean;
  readonly calledShot: string | null;
  readonly attempt: Attempt;
}

/** Undefined if the weapon has been taken off the attacker's sheet. */
export function findWeapon(game: Ruleset, attacker: Sheet, { weapon, use }: Strike): Armed | undefined {
  if (typeof weapon !== 'string') return weapon;
  const item = attacker.gear.find((one): one is Armed => one.id === weapon && isWeapon(one));
  return item ? asUsed(game, item, use) : weapon === UNARMED ? bareHands(game) : undefined;
}

export function weaponOf(field: Field, strike: Strike): Armed {
  const item = findWeapon(field.game, field.sheet(strike.attacker), strike);
  if (!item) throw new RangeError(`${strike.attacker} does not have the weapon of the attack.`);
  return item;
}

/** A weapon that is not made for throwing adds strength when it is thrown, and a bow is then only a stick. */
export function asUsed({ combat }: Ruleset, item: Armed, use: WeaponUse): Armed {
  const { weapon } = item;
  if (use !== 'thrown' || madeForThrowing(weapon)) return item;
  const damage = weapon.melee ? weapon.damage : (combat.options.throwing?.missileDice ?? 0) * DIE;
  return { ...item, weapon: { ...weapon, damage, addsStrength: true } };
}

/** How much larger the attacker is; negative for a smaller one. */
export function scaleGap(field: Field, { attacker, target }: Pick<Strike, 'attacker' | 'target'>): number {
  return field.rules.options.scale ? field.sheet(attacker).scale - field.sheet(target).scale : 0;
}

function calledShotOf({ rules }: Field, { calledShot }: Strike) {
  return calledShot === null ? undefined : own(rules.options.calledShots ?? {}, calledShot);
}

/** @param defense the total of the dodge or parry that applies, if one does */
export function targetNumber(field: Field, strike: Strike, defense?: number): number {
  const { attack, ranges, options } = field.rules;
  const target = field.sheet(strike.target);
  let number = defense ?? statOf(field.game, target, 'defense') ?? attack.difficulty;
  if (defense === undefined || attack.defenseReplaces === 'difficulty')
    number += ranges[strike.range] + coverModifier(field.rules, strike.cover);
  if (options.prone && hasCondition(target, PRONE))
    number += strike.range === 'medium' || strike.range === 'long' ? options.prone.far : options.prone.near;
  if (strike.allOut) number += options.allOut?.difficulty ?? 0;
  number += (calledShotOf(field, strike)?.difficulty ?? 0) + Math.max(0, scaleGap(field, strike));
  return Math.max(attack.floor, number);
}

export function damageOf(field: Field, strike: Strike): Forced {
  const modifiers: Adjustment[] = [];
  const shot = calledShotOf(field, strike);
  const gap = scaleGap(field, strike);
  if (strike.allOut)
    modifiers.push({ rating: (field.rules.options.allOut?.damageDice ?? 0) * DIE, reason: 'all-out attack' });
  if (shot) modifiers.push({ flat: shot.damage, reason: shot.name });
  if (gap > 0) modifiers.push({ flat: gap, reason: SCALE });
  return damageRoll(field.game, field.sheet(strike.attacker), weaponOf(field, strike), {
    modifiers,
    encounter: field.id,
  });
}

export function resistanceOf(field: Field, strike: Strike): Forced {
  const gap = scaleGap(field, strike);
  return resistanceRoll(field.game, field.sheet(strike.target), {
    energy: weaponOf(field, strike).weapon.energy,
    modifiers: gap < 0 ? [{ flat: -gap, reason: SCALE }] : [],
    encounter: field.id,
  });
}

/** @param margin the damage, less any block or spell, less the resistance */
export function hitOf(field: Field, strike: Strike, margin: number): Hit {
  return { margin, stunWeapon: weaponOf(field, strike).weapon.stun, encounter: field.id };
}
