import type { ReadonlyFight } from '../combat/readonly-fight';
import type { Combatant } from '../combat/state/encounter';
import { STATIONS } from '../combat/state/seat';
import { checkGuns } from '../combat/vehicles/gunnery';
import { carriedBy, holdersOf, vehicleAt, vehicleIn } from '../combat/vehicles/seats';
import { classOf, type VehicleSheet } from '../sheets/vehicles/vehicle';
import { type WeaponItem, weaponsOf } from '../sheets/weapons';

// Who counts in a fight that has vehicles or mounts.

/** The animals that are ridden or in harness. They only carry, even once they are free. */
export const beastsIn = (fight: ReadonlyFight): Set<string> =>
  new Set(
    fight.combatants
      .filter(
        ({ id, aboard }) =>
          aboard?.station === 'draft' ||
          (holdersOf(fight, id, 'rider').length > 0 && fight.sheet(id).kind !== 'pc'),
      )
      .map(({ id }) => id),
  );

const isUsable = (fight: ReadonlyFight, vehicle: VehicleSheet, item: WeaponItem): boolean =>
  fight.isAble(vehicle.id) &&
  !item.mounting?.tractor &&
  checkGuns(fight, { vehicle, item }, 1)?.code !== 'used-up';

/** A vehicle's weapons that do damage, and that will fire again. */
export const usableGuns = (fight: ReadonlyFight, vehicle: VehicleSheet): WeaponItem[] =>
  weaponsOf(vehicle).filter((item) => isUsable(fight, vehicle, item));

export const hasGuns = (fight: ReadonlyFight, vehicle: VehicleSheet): boolean =>
  weaponsOf(vehicle).some((item) => isUsable(fight, vehicle, item));

/** Whether any of the vehicles that someone is in, one inside another, passes a test. */
function isInside(fight: ReadonlyFight, id: string, test: (vehicle: VehicleSheet) => boolean): boolean {
  const { aboard } = fight.combatant(id);
  const vehicle = aboard && vehicleIn(fight, aboard.carrier);
  return vehicle ? test(vehicle) || isInside(fight, vehicle.id, test) : false;
}

/** Whether someone is in the air or in space, where there is no getting out. */
export const isAloft = (fight: ReadonlyFight, id: string): boolean =>
  isInside(fight, id, (vehicle) => {
    const { flies, starship } = classOf(fight.ruleset, vehicle);
    return flies === true || starship === true;
  });

export const isShutIn = (fight: ReadonlyFight, id: string): boolean =>
  isInside(fight, id, ({ id: carrier, vehicle }) => vehicle.enclosed === true && fight.isAble(carrier));

/** Those of other sides who are aboard the same vehicle as someone, and can act. */
export function foesAboard(fight: ReadonlyFight, id: string): Combatant[] {
  const { aboard, side } = fight.combatant(id);
  return (aboard ? carriedBy(fight, aboard.carrier) : []).filter(
    (other) => other.side !== side && fight.isAble(other.id) && !fight.sheet(other.id).vehicle,
  );
}

/**
 * Whether someone keeps their side in the fight. On the ground anyone may get out and fight on. Aloft, a wreck or an
 * enclosed craft without a weapon leaves them nobody to fight but boarders.
 */
export function isFighter(fight: ReadonlyFight, id: string, beasts: ReadonlySet<string>): boolean {
  if (!fight.isAble(id) || fight.sheet(id).vehicle || beasts.has(id)) return false;
  const own = vehicleAt(fight, fight.combatant(id), ...STATIONS);
  if (!own || !isAloft(fight, id)) return true;
  const isWhole = !isInside(fight, id, (vehicle) => !fight.isAble(vehicle.id));
  return (isWhole && (!isShutIn(fight, id) || hasGuns(fight, own))) || foesAboard(fight, id).length > 0;
}
