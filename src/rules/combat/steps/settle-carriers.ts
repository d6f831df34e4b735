import type { VehicleSheet } from '../../sheets/vehicles/vehicle';
import { endEffects } from '../effects';
import { Fight } from '../fight';
import type { Step } from '../state/step';
import { isRunaway, loseControl, motionOf, setMotion, speedOf } from '../vehicles/motion';
import { leaveSeat } from '../vehicles/seating';
import { ableAt, holdersOf, vehicleIn } from '../vehicles/seats';
import { collide } from './collision';

/**
 * Draws the consequences of whoever has dropped, however they did: a rider falls, a vehicle without a pilot goes
 * adrift, and one whose animal is down crashes. It gives the steps of a crash.
 */
export function settleCarriers(fight: Fight): Step[] {
  if (fight.state.status !== 'running' || !fight.ruleset.vehicles) return [];
  for (const { id, motion } of fight.combatants) {
    if (!motion) continue;
    const vehicle = vehicleIn(fight, id);
    const crash = vehicle ? settleTeam(fight, vehicle) : [];
    if (crash.length > 0) return crash;
    if (vehicle) settleControls(fight, vehicle);
    for (const rider of holdersOf(fight, id, 'rider')) {
      if (!fight.isAble(id) || !fight.isAble(rider.id)) leaveSeat(fight, rider.id, 'falls');
    }
  }
  return [];
}

/** The last of a team stays in harness when it falls, so that the vehicle stays where it is. */
function settleTeam(fight: Fight, vehicle: VehicleSheet): Step[] {
  const team = holdersOf(fight, vehicle.id, 'draft');
  const fallen = team.filter(({ id }) => !fight.isAble(id));
  if (fallen.length > 0 && speedOf(fight, vehicle).level > 0) {
    fight.involve(vehicle.id);
    const steps = fight.ruleset.vehicles?.teams ? collide(fight, vehicle, undefined, 0) : [];
    halt(fight, vehicle.id);
    if (steps.length > 0) return steps;
  }
  const freed = fight.isAble(vehicle.id) ? (fallen.length < team.length ? fallen : []) : team;
  for (const { id } of freed) leaveSeat(fight, id, 'steps');
  return [];
}

/** Brings a vehicle to a stop, which also ends its team's run. */
export function halt(fight: Fight, vehicle: string): void {
  endEffects(fight, (effect) => isRunaway(fight.ruleset, effect), undefined, [fight.sheet(vehicle)]);
  setMotion(fight, vehicle, { speed: 0, unruly: null });
}

function settleControls(fight: Fight, vehicle: VehicleSheet): void {
  const { id } = vehicle;
  const isAbandoned = motionOf(fight, id).unruly?.until.length === 0;
  const isMoving = speedOf(fight, vehicle).level > 0;
  if (isMoving && !isAbandoned && !ableAt(fight, id, 'pilot')) loseControl(fight, id, 'adrift');
  else if (!isMoving && isAbandoned) setMotion(fight, id, { unruly: null });
}
