import { perform } from '../combat/commands/command';
import { leaveCommand } from '../combat/commands/roster';
import { hasCondition, HELD } from '../sheets/health';
import { NERVES } from './conduct';
import { DIRECTOR } from './director';
import { actionsIn, declare, recoveries } from './errands';
import { hurtOf, isBadlyHurt } from './hurt';
import { bestWay, move } from './movement';
import type { SimulatedFight } from './simulated-fight';

/**
 * Spends the turn on flight if the combatant's nerve has gone, and says whether it did. It runs for one turn, so that
 * its foes have a last chance at it, and leaves on its next. Someone who cannot move fights on.
 */
export function flee(fight: SimulatedFight, id: string): boolean {
  if (!fight.runners.has(id) && !wantsToFlee(fight, id)) return false;
  const canMove = bestWay(fight, id, Infinity) !== undefined;
  if (canMove && fight.runners.has(id)) return !perform(fight, leaveCommand, DIRECTOR, {});
  if (!canMove && !hasCondition(fight.sheet(id), HELD)) return false;

  const errands = recoveries(fight, id);
  declare(fight, id, actionsIn(errands) + (bestWay(fight, id, Infinity)?.actions ?? 0));
  for (const errand of errands) errand.run();
  const way = bestWay(fight, id, Infinity);
  if (!way) return true;
  const ground = move(fight, id, way);
  fight.ground?.retreat(id, fight.combatant(id).side, ground);
  fight.runners.add(id);
  return true;
}

function wantsToFlee(fight: SimulatedFight, id: string): boolean {
  const { whenHurt, whenLosing } = NERVES[fight.conductOf(id).flees];
  return (
    (whenHurt && isBadlyHurt(fight.ruleset, fight.sheet(id))) ||
    (whenLosing && isLosing(fight, fight.combatant(id).side))
  );
}

/** A side is losing once half its strength is gone, and its foes have lost a smaller share of theirs. */
function isLosing(fight: SimulatedFight, side: string): boolean {
  const lossOf = (isOwn: boolean): number => {
    const members = fight.lineUp.filter((one) => (one.side === side) === isOwn);
    const lost = members.map(({ id }) =>
      fight.runners.has(id) ? 1 : hurtOf(fight.ruleset, fight.sheet(id)),
    );
    return lost.reduce((sum, share) => sum + share, 0) / members.length;
  };
  const loss = lossOf(true);
  return loss >= 0.5 && loss > lossOf(false);
}
