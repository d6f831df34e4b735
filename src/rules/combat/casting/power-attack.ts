import { rulesetRating } from '../../rulesets/rating';
import type { Ruleset } from '../../rulesets/ruleset';
import type { PowerRule } from '../../rulesets/schema/powers';
import type { Attempt } from '../../sheets/attempt';
import { type Cast, powerOf } from '../../sheets/powers/power';
import type { WeaponItem } from '../../sheets/weapons';
import type { Attack } from '../state/attack';

const POWER = 'power';

/** A power as the weapon of an attack. It has one band of range. */
export function powerAsWeapon(ruleset: Ruleset, { name, damage, range }: PowerRule): WeaponItem {
  const weapon = {
    damage: rulesetRating(ruleset, damage?.dice ?? '0'),
    addsStrength: false,
    melee: range === 'touch',
    natural: true,
    stun: damage?.stun,
    energy: damage?.energy,
  };
  return { id: POWER, name, place: 'equipped', weapon };
}

/** The attack that a power makes. Without a roll to hit, it cannot miss. */
export function powerAttack(ruleset: Ruleset, cast: Cast, attempt: Attempt): Attack {
  const use = powerOf(ruleset, cast.power).range === 'touch' ? 'melee' : 'ranged';
  return { attacker: cast.by, weapon: POWER, use, allOut: false, calledShot: null, attempt, cast };
}
