import { counted } from '../../kernel/chat';
import { conflict, isRefusal, Refusal } from '../../kernel/refusal';
import { type Effect, modifying } from '../../rulesets/effect';
import { DIE, inDice, inPips, NO_DICE, type Rating } from '../../rulesets/rating';
import type { Ruleset } from '../../rulesets/ruleset';
import { effectsOn } from '../../sheets/effects';
import { type ForcedRoll, forcedRoll, rollerOf } from '../../sheets/rolls';
import type { Sheet, WeaponItem } from '../../sheets/sheet';
import { bestTrait, type Trait, traitById } from '../../sheets/traits';
import { shieldsAt, stationEffects } from '../../sheets/vehicles/handling';
import { findMountedWeapon } from '../../sheets/vehicles/mounted-weapons';
import { vehicleRules, type VehicleSheet } from '../../sheets/vehicles/vehicle';
import { weaponsOf } from '../../sheets/weapons';
import { Fight } from '../fight';
import { ReadonlyFight } from '../readonly-fight';
import type { Against, Attack } from '../state/attack';
import type { Combatant, WeaponState } from '../state/encounter';
import { STATIONS } from '../state/seat';
import { setWeaponState, weaponNamed, weaponState } from '../weapons';
import { checkWorks, vehicleAt, vehicleIn } from './seats';

/** A weapon, and the vehicle that it is mounted on. */
export interface Mounted {
  readonly vehicle: VehicleSheet;
  readonly item: WeaponItem;
}

/** The vehicle whose weapons a combatant may fire. */
export const gunsOf = (fight: ReadonlyFight, who: Combatant): VehicleSheet | undefined =>
  vehicleAt(fight, who, 'gunner', 'pilot');

/** The mounted weapon that an attack names, or that it uses by default. It is undefined for one of the attacker's own. */
export function mountedWeaponFor(
  fight: ReadonlyFight,
  who: Combatant,
  typed: string | undefined,
): Mounted | undefined | Refusal {
  const vehicle = vehicleAt(fight, who, ...STATIONS);
  if (!vehicle) return undefined;
  const mayFire = gunsOf(fight, who) !== undefined;
  if (typed === undefined) {
    const guns =
      mayFire && fight.isAble(vehicle.id)
        ? weaponsOf(vehicle).filter(({ mounting }) => !mounting?.tractor)
        : [];
    const item = guns.find((one) => !checkGuns(fight, { vehicle, item: one }, 1)) ?? guns[0];
    return item && { vehicle, item };
  }
  const item = findMountedWeapon(fight.ruleset, vehicle, typed);
  if (!item) return undefined;
  if (mayFire) return checkWorks(fight, vehicle) ?? { vehicle, item };
  if (!isRefusal(weaponNamed(fight, who.id, typed))) return undefined;
  return conflict('wrong-station', `Only a gunner or the pilot can fire ${vehicle.name}'s ${item.name}.`);
}

const stillResting = ({ state }: ReadonlyFight, { spent = [] }: WeaponState) =>
  spent.filter(({ until }) => until > state.round);

/** How many of a weapon's guns could fire now. */
export function gunsReady(fight: ReadonlyFight, { vehicle, item }: Mounted): number {
  const state = weaponState(fight.combatant(vehicle.id), item);
  const [{ quantity = 1, weapon }, { fired = 0 }] = [item, state];
  const resting = stillResting(fight, state).reduce((sum, { guns }) => sum + guns, 0);
  return Math.min(quantity - resting, (weapon.ammo ?? Infinity) * quantity - fired);
}

export function checkGuns(fight: ReadonlyFight, mounted: Mounted, guns: number): Refusal | undefined {
  const { vehicle, item } = mounted;
  const what = `${vehicle.name}'s ${item.name}`;
  const lost = inDice(vehicle.health.damaged?.weapons ?? 0);
  if (lost > 0 && item.weapon.damage - lost < DIE) return conflict('used-up', `${what} is knocked out.`);
  const ready = gunsReady(fight, mounted);
  if (guns <= ready) return undefined;
  const state = weaponState(fight.combatant(vehicle.id), item);
  const [{ fired = 0 }, [next]] = [state, stillResting(fight, state)];
  if (ready > 0) return conflict('weapon-not-loaded', `${what} has ${counted(ready, 'gun')} ready.`);
  return fired >= (item.weapon.ammo ?? Infinity) * (item.quantity ?? 1)
    ? conflict('used-up', `${what} has no shot left.`)
    : conflict('weapon-not-loaded', `${what} has fired, and is ready again in round ${next?.until ?? 0}.`);
}

export function fireGuns(fight: Fight, from: string, item: WeaponItem, guns: number): void {
  const state = weaponState(fight.combatant(from), item);
  const [resting, until] = [stillResting(fight, state), fight.state.round + (item.mounting?.every ?? 1)];
  const earlier = resting.find((some) => some.until === until);
  setWeaponState(fight, from, item, {
    fired: (state.fired ?? 0) + guns,
    spent: [...resting.filter((some) => some !== earlier), { guns: (earlier?.guns ?? 0) + guns, until }],
  });
}

/** What is rolled to hit with a mounted weapon. */
export function gunneryTrait(ruleset: Ruleset, gunner: Sheet, { weapon }: WeaponItem): Trait {
  const named = weapon.skill === undefined ? undefined : traitById(ruleset, gunner, weapon.skill);
  return named ?? bestTrait(ruleset, gunner, vehicleRules(ruleset).gunnery, 'gunnery');
}

/** What a vehicle and its weapon do to an attack. What the vehicle does to the damage is on its own sheet. */
export function gunneryEffects(
  fight: ReadonlyFight,
  { from, weapon, doublings }: Pick<Attack, 'from' | 'weapon' | 'doublings'>,
): Effect[] {
  const vehicle = from === undefined ? undefined : vehicleIn(fight, from);
  if (!vehicle) return [];
  const { name = '', mounting } = vehicle.gear.find(({ id }) => id === weapon) ?? {};
  const effects = stationEffects(vehicle);
  for (const effect of vehicle.effects.length > 0 ? effectsOn(fight.ruleset, vehicle) : [])
    effects.push({ ...effect, modifiers: effect.modifiers.filter(({ on }) => on === 'attack') });
  if (mounting?.fireControl)
    effects.push(modifying('fire control', 'attack', { rating: mounting.fireControl }));
  if (mounting?.difficulty) effects.push(modifying(name, 'defense', { flat: mounting.difficulty }));
  if (doublings) effects.push(modifying('salvo', 'damage', { rating: inPips(doublings) }));
  return effects;
}

/** What a ship's shields take off an attack on one quarter. They are rolled as armor is, with no wild die of their own. */
export function deflectionOf(
  fight: ReadonlyFight,
  { target, arc = 'fore' }: Against,
): { roll: ForcedRoll; rating: Rating } | undefined {
  const ship = vehicleIn(fight, target);
  const rating = ship ? shieldsAt(fight.ruleset, ship, arc) : NO_DICE;
  if (!ship || rating === 0) return undefined;
  const options = { purpose: 'deflection', wildDie: 'none', encounter: fight.id } as const;
  return { rating, roll: forcedRoll(fight.ruleset, rating, options, rollerOf(ship, `${arc} shields`)) };
}
