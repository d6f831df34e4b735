import { perform } from '../combat/commands/command';
import { leaveCommand } from '../combat/commands/roster';
import { STATIONS } from '../combat/state/seat';
import { convoyOf, mountOf, vehicleAt } from '../combat/vehicles/seats';
import { hasCondition, HELD } from '../sheets/health';
import type { VehicleSheet } from '../sheets/vehicles/vehicle';
import { NERVES } from './conduct';
import { DIRECTOR } from './director';
import { actionsIn, declare, recoveries } from './errands';
import { driveOff, easySpeed } from './helm';
import { BADLY_HURT, hurtOf } from './hurt';
import { bestWay, move } from './movement';
import type { SimulatedFight } from './simulated-fight';

/**
 * Spends the turn on flight if the combatant's nerve has gone, and says whether it did. It runs for one turn, so that
 * its foes have a last chance at it, and leaves on its next. Someone who cannot move fights on.
 */
export function flee(fight: SimulatedFight, id: string): boolean {
  if (!fight.runners.has(id) && !wantsToFlee(fight, id)) return false;
  const who = fight.combatant(id);
  const vehicle = vehicleAt(fight, who, ...STATIONS);
  if (vehicle) return who.aboard?.station === 'pilot' && flyAway(fight, id, vehicle);
  const canMove = bestWay(fight, id, Infinity) !== undefined;
  if (canMove && fight.runners.has(id)) return leave(fight, [id, mountOf(who)]);
  if (!canMove && !hasCondition(fight.sheet(id), HELD)) return false;

  const errands = recoveries(fight, id);
  declare(fight, id, actionsIn(errands) + (bestWay(fight, id, Infinity)?.actions ?? 0));
  for (const errand of errands) errand.run();
  const way = bestWay(fight, id, Infinity);
  if (!way) return true;
  fight.retreat(id, move(fight, id, way));
  fight.runners.add(id);
  return true;
}

/** Only the pilot's nerve counts, and all aboard go along. */
function flyAway(fight: SimulatedFight, id: string, vehicle: VehicleSheet): boolean {
  const speed = easySpeed(fight);
  if (!speed) return false;
  if (fight.runners.has(vehicle.id)) return leave(fight, [vehicle.id]);
  if (!driveOff(fight, id, vehicle, speed)) return false;
  for (const one of convoyOf(fight, id)) fight.runners.add(one);
  return true;
}

const leave = (fight: SimulatedFight, ids: readonly (string | undefined)[]): boolean =>
  ids.every((combatant) => combatant === undefined || !perform(fight, leaveCommand, DIRECTOR, { combatant }));

/** Someone in a vehicle is as badly off as it is. */
function plightOf(fight: SimulatedFight, id: string): number {
  const hurt = hurtOf(fight.ruleset, fight.sheet(id));
  const vehicle = vehicleAt(fight, fight.combatant(id), ...STATIONS);
  if (!vehicle) return hurt;
  return fight.canFight(id) ? Math.max(hurt, hurtOf(fight.ruleset, vehicle)) : 1;
}

function wantsToFlee(fight: SimulatedFight, id: string): boolean {
  const { whenHurt, whenLosing } = NERVES[fight.conductOf(id).flees];
  return (
    (whenHurt && plightOf(fight, id) > BADLY_HURT) ||
    (whenLosing && isLosing(fight, fight.combatant(id).side))
  );
}

/** A side is losing once half its strength is gone, and its foes have lost a smaller share of theirs. */
function isLosing(fight: SimulatedFight, side: string): boolean {
  const lossOf = (isOwn: boolean): number => {
    const members = fight.lineUp.filter((one) => (one.side === side) === isOwn && fight.isPerson(one.id));
    const lost = members.map(({ id }) => (fight.runners.has(id) ? 1 : plightOf(fight, id)));
    return lost.reduce((sum, share) => sum + share, 0) / members.length;
  };
  const loss = lossOf(true);
  return loss >= 0.5 && loss > lossOf(false);
}
