import { counted } from '../kernel/chat';
import { conflict, type Refusal } from '../kernel/refusal';
import type { WeaponItem } from '../sheets/sheet';
import type { WeaponUse } from '../sheets/weapons';
import { optionsTaken } from './attack-options';
import type { Fight } from './fight';
import type { ReadonlyFight } from './readonly-fight';
import type { Attack } from './state/attack';
import type { Combatant } from './state/encounter';
import { drawWeapon, setWeaponState, throwWeapon, weaponState } from './weapons';

/** How a weapon is used once. */
type Discharge = Pick<Attack, 'attacker' | 'use' | 'options' | 'stun'>;

/** The shots left in a weapon, or undefined where they are not counted. */
export function shotsLeft({ combat }: ReadonlyFight, who: Combatant, item: WeaponItem): number | undefined {
  const { ammo } = item.weapon;
  return combat.options.countAmmo && ammo !== undefined
    ? Math.max(0, ammo - (weaponState(who, item).fired ?? 0))
    : undefined;
}

/** The shots that an attack takes, and those that there are. To empty a weapon takes at least one burst. */
function countShots(
  fight: ReadonlyFight,
  who: Combatant,
  item: WeaponItem,
  attack: Discharge,
  targets: number,
) {
  const left = attack.use === 'ranged' ? shotsLeft(fight, who, item) : undefined;
  if (left === undefined) return undefined;
  const { burst = 1, blast } = item.weapon;
  const options = optionsTaken(fight.combat, attack);
  const each = options.find(({ shots }) => shots !== undefined)?.shots ?? burst;
  if (each === 'all') return { left, needed: Math.max(burst, left) };
  return {
    left,
    needed: options.reduce(
      (sum, { extraShots = 0, rank }) => sum + extraShots * rank,
      blast ? each : each * targets,
    ),
  };
}

export function checkShots(
  fight: ReadonlyFight,
  who: Combatant,
  item: WeaponItem,
  attack: Discharge,
  targets: number,
): Refusal | undefined {
  const { left = 0, needed = 0 } = countShots(fight, who, item, attack, targets) ?? {};
  if (needed <= left) return undefined;
  const remedy = needed <= (item.weapon.ammo ?? 0) ? ' Send "reload".' : '';
  return conflict(
    'weapon-not-loaded',
    `That takes ${counted(needed, 'shot')}, and the ${item.name} has ${left}.${remedy}`,
  );
}

export function checkLoaded(who: Combatant, item: WeaponItem, use: WeaponUse): Refusal | undefined {
  const toLoad = use === 'ranged' ? weaponState(who, item).toLoad : 0;
  return toLoad > 0
    ? conflict('weapon-not-loaded', `The ${item.name} needs ${counted(toLoad, 'more action')} of "reload".`)
    : undefined;
}

/** Takes a weapon in hand, and uses up whatever one attack with it takes. */
export function handleWeapon(fight: Fight, attack: Discharge, item: WeaponItem, targets: number): void {
  const { attacker, use } = attack;
  const { natural, loading, stunSetting, ammo = 0 } = item.weapon;
  if (!natural) drawWeapon(fight, attacker, item);
  if (stunSetting) setWeaponState(fight, attacker, item, { stun: attack.stun === true });
  if (use === 'thrown') throwWeapon(fight, attacker, item);
  if (use === 'ranged' && loading) setWeaponState(fight, attacker, item, { toLoad: loading });
  const shots = countShots(fight, fight.combatant(attacker), item, attack, targets);
  if (shots) setWeaponState(fight, attacker, item, { fired: ammo - shots.left + shots.needed });
}
