import { type Adjustment, adjustments, worthOf } from '../dice/adjustments';
import { readModifiers } from '../dice/request';
import { isRefusal } from '../kernel/refusal';
import { HOUR } from '../kernel/time';
import { inDice, rulesetRating } from '../rulesets/rating';
import type { Ruleset } from '../rulesets/ruleset';
import { switchedOn } from '../sheets/attempt';
import { damageRoll } from '../sheets/damage-rolls';
import { effectsOn } from '../sheets/effects';
import type { Blow } from '../sheets/harm';
import { naturalWeapons } from '../sheets/options/held';
import { powerOf } from '../sheets/powers/power';
import { type Resistance, resistanceTo } from '../sheets/resistance';
import { type ForcedRoll, rollerOf } from '../sheets/rolls';
import type { Sheet } from '../sheets/sheet';
import { bareHands, isWeapon, type WeaponItem, type WeaponUse } from '../sheets/weapons';
import { actionPenaltyOf } from './action-rolls';
import { attackEffects } from './attack-effects';
import { optionsTaken } from './attack-options';
import { powerAsWeapon } from './casting/power-attack';
import { madeForThrowing } from './range';
import type { ReadonlyFight } from './readonly-fight';
import type { Against, Attack } from './state/attack';
import { UNARMED } from './weapons';

/** Whose sheet the weapon of an attack is on. */
export const bearerOf = ({ attacker, from }: Pick<Attack, 'attacker' | 'from'>): string => from ?? attacker;

/** The attack's weapon, or undefined if it has been taken off its bearer's sheet. */
export function findWeapon(
  ruleset: Ruleset,
  attacker: Sheet,
  { weapon, use, cast }: Attack,
): WeaponItem | undefined {
  if (cast) return powerAsWeapon(ruleset, powerOf(ruleset, cast.power));
  if (typeof weapon !== 'string') return weapon;
  const item = attacker.gear.find((one): one is WeaponItem => one.id === weapon && isWeapon(one));
  if (item) return asUsed(ruleset, item, use);
  return weapon === UNARMED
    ? bareHands(ruleset)
    : naturalWeapons(ruleset, attacker).find(({ id }) => id === weapon);
}

export function weaponOf(fight: ReadonlyFight, attack: Attack): WeaponItem {
  const item = findWeapon(fight.ruleset, fight.sheet(bearerOf(attack)), attack);
  if (!item) throw new RangeError(`${attack.attacker} does not have the weapon of the attack.`);
  return item;
}

/** A weapon that is not made for throwing adds strength when it is thrown, and a bow is then only a stick. */
export function asUsed({ combat }: Ruleset, item: WeaponItem, use: WeaponUse): WeaponItem {
  const { weapon } = item;
  if (use !== 'thrown' || madeForThrowing(weapon)) return item;
  const damage = weapon.melee ? weapon.damage : inDice(combat.options.throwing?.missileDice ?? 0);
  return { ...item, weapon: { ...weapon, damage, addsStrength: true } };
}

/** The attack's damage roll. With several targets it is rolled once, as against the first that was hit. */
export function damageOf(fight: ReadonlyFight, attack: Attack, against: Against): ForcedRoll {
  const { ruleset } = fight;
  const sheet = fight.sheet(bearerOf(attack));
  const effects = [
    ...attackEffects(fight, attack, against),
    ...switchedOn(ruleset, sheet, attack.from ? undefined : attack.attempt?.using),
  ];
  const asked = attack.damageModifiers && readModifiers(ruleset, attack.damageModifiers);
  if (asked && !isRefusal(asked)) effects.push(...asked);
  const roll = damageRoll(ruleset, sheet, asItStrikes(fight, attack), {
    effects,
    range: against.range,
    actions: actionPenaltyOf(fight, fight.combatant(attack.attacker)).actions,
    encounter: fight.id,
  });
  // A mounted weapon's damage follows the vehicle's sheet, and is the gunner's roll.
  const { character } = rollerOf(fight.sheet(attack.attacker));
  return attack.from && typeof roll !== 'number' ? { ...roll, character } : roll;
}

function asItStrikes(fight: ReadonlyFight, attack: Attack): WeaponItem {
  const item = weaponOf(fight, attack);
  const instead = optionsTaken(fight.combat, attack).find(
    ({ damageInstead }) => damageInstead,
  )?.damageInstead;
  if (instead === undefined) return item;
  return {
    ...item,
    weapon: { ...item.weapon, damage: rulesetRating(fight.ruleset, instead), addsStrength: false },
  };
}

export const stuns = (fight: ReadonlyFight, attack: Attack): boolean | undefined =>
  attack.stun ?? weaponOf(fight, attack).weapon.stun;

export function resistanceOf(fight: ReadonlyFight, attack: Attack, against: Against): Resistance {
  const { ruleset } = fight;
  const power = attack.cast && powerOf(ruleset, attack.cast.power);
  const { weapon, mounting } = weaponOf(fight, attack);
  return resistanceTo(ruleset, fight.sheet(against.target), {
    energy: weapon.energy,
    extranormal: power !== undefined,
    piercing:
      (power?.damage?.ignoresArmor ?? mounting?.tractor)
        ? Infinity
        : worthOf(ruleset, piercingOf(fight, attack, against)),
    faced:
      against.zone === undefined && !optionsTaken(fight.combat, attack).some(({ pastShield }) => pastShield),
    stun: attack.stun ?? weapon.stun,
    fatePoint: against.fate,
    effects: attackEffects(fight, attack, against),
    encounter: fight.id,
  });
}

/** The armor that the attacker's options and effects cancel. */
export function piercingOf(fight: ReadonlyFight, attack: Attack, { range }: Against): Adjustment[] {
  const [{ ruleset }, sheet] = [fight, fight.sheet(bearerOf(attack))];
  const effects = [
    ...effectsOn(ruleset, sheet),
    ...switchedOn(ruleset, sheet, attack.from ? undefined : attack.attempt?.using),
  ];
  return adjustments('piercing', { effects, range });
}

/**
 * @param margin the damage, less any block or spell, less the resistance
 * @param against a knockout lasts an hour for each point that the attack went over its target number
 */
export function blowOf(fight: ReadonlyFight, attack: Attack, against: Against, margin: number): Blow {
  const knocksOut = optionsTaken(fight.combat, attack).some(({ outcome }) => outcome === 'knockout');
  const knockout = knocksOut ? HOUR * Math.max(1, against.margin ?? 0) : undefined;
  return { margin, stunWeapon: stuns(fight, attack), knockout };
}
