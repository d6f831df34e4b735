import { checkCombatCommand, perform } from '../combat/commands/command';
import { defendCommand } from '../combat/commands/defend';
import { type DriveBody, driveCommand, regainingStunt } from '../combat/commands/drive';
import { defensesOf } from '../combat/defenses';
import { runAgenda } from '../combat/steps/agenda';
import { checkControl, runsWild, speedOf, strideOf } from '../combat/vehicles/motion';
import { ableAt, carriedBy } from '../combat/vehicles/seats';
import { isRefusal } from '../kernel/refusal';
import { levelRuleOf, type Speed, speedAt, speedsOf, topSpeedOf } from '../sheets/vehicles/handling';
import { vehicleRules, type VehicleSheet } from '../sheets/vehicles/vehicle';
import type { WeaponItem } from '../sheets/weapons';
import { mainWeapon } from './arms';
import { meanRoll } from './chances';
import { HABITS } from './conduct';
import { DIRECTOR } from './director';
import type { Errand } from './errands';
import { usableGuns } from './fighters';
import { closingDistanceOf, reachOf } from './kit';
import type { SimulatedFight } from './simulated-fight';
import { ableFoesOf } from './targets';

// What a pilot does with a vehicle, and a rider with a mount.

/** Whether a pilot could get a vehicle anywhere, now or after regaining control. */
export const isMobile = (fight: SimulatedFight, vehicle: VehicleSheet): boolean =>
  strideOf(fight, vehicle) > 0 &&
  topSpeedOf(fight.ruleset, vehicle).level > 0 &&
  !levelRuleOf(fight.ruleset, vehicle)?.slows;

export const isDriven = (fight: SimulatedFight, vehicle: VehicleSheet): boolean =>
  ableAt(fight, vehicle.id, 'pilot') !== undefined && isMobile(fight, vehicle);

const mayDrive = (fight: SimulatedFight, body: DriveBody): boolean =>
  !isRefusal(checkCombatCommand(fight, driveCommand, DIRECTOR, body));

/** Regaining control, pulling against a tractor beam, stopping a team or reining in a mount, where one is called for. */
export function regaining(fight: SimulatedFight, id: string): Errand[] {
  const { aboard } = fight.combatant(id);
  if ((aboard?.station !== 'pilot' && aboard?.station !== 'rider') || !checkControl(fight, aboard.carrier))
    return [];
  const { carrier, station } = aboard;
  const isContest =
    station === 'rider' ||
    fight.combatant(carrier).hold !== null ||
    runsWild(fight.ruleset, fight.sheet(carrier));
  const body = isContest ? {} : { stunt: regainingStunt(vehicleRules(fight.ruleset)) };
  if (!mayDrive(fight, body)) return [];
  return [
    { actions: 1, canWait: true, steers: true, run: () => void perform(fight, driveCommand, DIRECTOR, body) },
  ];
}

/** The ground between a vehicle and where its weapons are of use. */
export interface Approach {
  readonly foe: string;
  /** The ground up to where they reach, and up to short range. */
  readonly least: number;
  readonly most: number;
}

/** A vehicle without guns fights with what its passengers hold, or else its pilot. */
function weaponsAboard(fight: SimulatedFight, id: string, vehicle: VehicleSheet): WeaponItem[] {
  const { side } = fight.combatant(id);
  const crew = carriedBy(fight, vehicle.id).filter((one) => one.side === side && fight.canFight(one.id));
  const passengers = crew.filter(({ aboard }) => aboard?.station !== 'pilot');
  return (passengers.length > 0 ? passengers : crew).map((one) => mainWeapon(fight, one.id));
}

/** The way to the nearest foe, unless the longest of the guns reaches it, or without guns every weapon aboard. */
export function wayToFoe(fight: SimulatedFight, id: string, vehicle: VehicleSheet): Approach | undefined {
  if (!fight.ground) return undefined;
  const byReach = (one: WeaponItem, other: WeaponItem): number =>
    reachOf(fight.combat, one) - reachOf(fight.combat, other) || 0;
  const item =
    usableGuns(fight, vehicle).sort(byReach).at(-1) ?? weaponsAboard(fight, id, vehicle).sort(byReach)[0];
  const [nearest] = ableFoesOf(fight, id)
    .map((foe) => ({ foe: foe.id, gap: fight.gap(id, foe.id) }))
    .sort((a, b) => a.gap - b.gap);
  if (!item || !nearest) return undefined;
  const [{ foe, gap }, reach] = [nearest, reachOf(fight.combat, item)];
  const goal = closingDistanceOf(fight.combat, item);
  return gap > reach ? { foe, least: gap - reach, most: gap - goal } : undefined;
}

/** The fastest speed that calls for no roll of its own, if the vehicle can go at one. */
export const easySpeed = (fight: SimulatedFight): Speed | undefined =>
  speedsOf(vehicleRules(fight.ruleset)).findLast(
    ({ id, level, difficulty }) => level > 0 && difficulty === 0 && mayDrive(fight, { speed: id }),
  );

/** The ground of a turn at a speed. Where Move is in dice there are no distances, and one turn covers any. */
const groundAt = (fight: SimulatedFight, vehicle: VehicleSheet, { multiple }: Speed): number =>
  vehicleRules(fight.ruleset).moveInDice ? Infinity : multiple * strideOf(fight, vehicle);

/** Drives toward a foe. Ground that a vehicle must cover beyond that goes on circling. */
export function closing(
  fight: SimulatedFight,
  vehicle: VehicleSheet,
  { foe, least, most }: Approach,
): (Errand & { arrives: boolean }) | undefined {
  const speed = easySpeed(fight);
  if (!speed) return undefined;
  const ground = Math.min(most, groundAt(fight, vehicle, speed));
  return {
    actions: speed.actions,
    steers: speed.actions > 0,
    arrives: ground >= least,
    run() {
      if (!perform(fight, driveCommand, DIRECTOR, { speed: speed.id }))
        fight.advance(vehicle.id, foe, ground);
    },
  };
}

/** Drives back along the road of the pilot's side. False if the rules refuse it. */
export function driveOff(fight: SimulatedFight, id: string, vehicle: VehicleSheet, speed: Speed): boolean {
  if (perform(fight, driveCommand, DIRECTOR, { speed: speed.id })) return false;
  const ground = groundAt(fight, vehicle, speed);
  if (ground < Infinity) fight.retreat(id, ground);
  return true;
}

export function brake(fight: SimulatedFight, vehicle: VehicleSheet): void {
  const rules = vehicleRules(fight.ruleset);
  const { id: speed } = speedAt(rules, speedOf(fight, vehicle).level - rules.speedChange);
  perform(fight, driveCommand, DIRECTOR, { speed });
}

/** Spends a pilot's turn on the fullest dodge that makes the vehicle harder to hit, and says whether there was one. */
export function evade(fight: SimulatedFight, id: string): boolean {
  if (!HABITS[fight.conductOf(id).tactics].defends) return false;
  for (const { id: defense, kind } of defensesOf(fight).reverse()) {
    if (kind !== 'dodge' && kind !== 'static') continue;
    const checked = checkCombatCommand(fight, defendCommand, DIRECTOR, { defense });
    if (isRefusal(checked)) continue;
    const { plan } = checked;
    if (plan.kind === 'evade' && meanRoll(fight.ruleset, plan.spec) <= fight.combat.attack.difficulty)
      continue;
    runAgenda(fight, defendCommand.play(fight, checked));
    return true;
  }
  return false;
}
