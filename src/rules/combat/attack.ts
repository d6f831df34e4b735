import { type Adjustment, adjustments, worthOf } from '../dice/adjustments';
import { inDice } from '../rulesets/rating';
import type { Ruleset } from '../rulesets/ruleset';
import { switchedOn } from '../sheets/attempt';
import { damageRoll, type Resistance, resistanceTo } from '../sheets/damage-rolls';
import { effectsOn } from '../sheets/effects';
import type { Blow } from '../sheets/harm';
import { naturalWeapons } from '../sheets/options/held';
import { powerOf } from '../sheets/powers/power';
import type { ForcedRoll } from '../sheets/rolls';
import type { Sheet } from '../sheets/sheet';
import { bareHands, isWeapon, type WeaponItem, type WeaponUse } from '../sheets/weapons';
import { actionPenaltyOf } from './action-rolls';
import { attackEffects } from './attack-effects';
import { powerAsWeapon } from './casting/power-attack';
import { madeForThrowing } from './range';
import type { ReadonlyFight } from './readonly-fight';
import type { Against, Attack } from './state/attack';
import { UNARMED } from './weapons';

/** The attack's weapon, or undefined if it has been taken off the attacker's sheet. */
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
  const item = findWeapon(fight.ruleset, fight.sheet(attack.attacker), attack);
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
  const sheet = fight.sheet(attack.attacker);
  const switched = switchedOn(fight.ruleset, sheet, attack.attempt?.using);
  return damageRoll(fight.ruleset, sheet, weaponOf(fight, attack), {
    effects: [...attackEffects(fight, attack, against), ...switched],
    range: against.range,
    actions: actionPenaltyOf(fight, fight.combatant(attack.attacker)).actions,
    encounter: fight.id,
  });
}

export function resistanceOf(fight: ReadonlyFight, attack: Attack, against: Against): Resistance {
  const { ruleset } = fight;
  const power = attack.cast && powerOf(ruleset, attack.cast.power);
  return resistanceTo(ruleset, fight.sheet(against.target), {
    energy: weaponOf(fight, attack).weapon.energy,
    extranormal: power !== undefined,
    piercing: power?.damage?.ignoresArmor ? Infinity : worthOf(ruleset, piercingOf(fight, attack, against)),
    effects: attackEffects(fight, attack, against),
    encounter: fight.id,
  });
}

/** The armor that the attacker's options and effects cancel. */
export function piercingOf(
  fight: ReadonlyFight,
  { attacker, attempt }: Attack,
  { range }: Against,
): Adjustment[] {
  const [{ ruleset }, sheet] = [fight, fight.sheet(attacker)];
  const effects = [...effectsOn(ruleset, sheet), ...switchedOn(ruleset, sheet, attempt?.using)];
  return adjustments('piercing', { effects, range });
}

/** @param margin the damage, less any block or spell, less the resistance */
export function blowOf(fight: ReadonlyFight, attack: Attack, margin: number): Blow {
  return { margin, stunWeapon: weaponOf(fight, attack).weapon.stun };
}
