import { checkCombatCommand, perform } from '../combat/commands/command';
import { type MoveBody, moveCommand, type MovePlan } from '../combat/commands/move';
import { pacesOf } from '../combat/commands/paces';
import { isRefusal } from '../kernel/refusal';
import { chanceOf, meanRoll } from './chances';
import { DIRECTOR } from './director';
import type { Errand } from './errands';
import type { SimulatedFight } from './simulated-fight';

/** One way to move, with the ground that it covers on average. */
export interface Way {
  readonly body: MoveBody;
  readonly actions: number;
  readonly ground: number;
  /** Whether it covers all the ground that was wanted more often than not, in a turn that has an attack as well. */
  readonly arrives: boolean;
}

/**
 * The pace that covers the most of a distance on average, or the slowest that is sure to cover it all. It is undefined
 * for someone who cannot move.
 * @param isFree whether it may take no action
 */
export function bestWay(fight: SimulatedFight, id: string, wanted: number, isFree = false): Way | undefined {
  let best: Way | undefined;
  for (const { id: pace, actions, addsRoll } of pacesOf(fight)) {
    if (isFree && actions > 0) continue;
    const whole = planMove(fight, id, { pace }, actions);
    if (!whole) continue;
    const isCut = addsRoll ? wanted < Infinity : wanted < whole.distance;
    const body = isCut ? { pace, distance: wanted } : { pace };
    const plan = isCut ? planMove(fight, id, body, actions) : whole;
    if (!plan) continue;
    const { ground, usual } = groundOf(fight, plan);
    if (ground > (best?.ground ?? 0))
      best = { body, actions: plan.actions, ground, arrives: usual >= wanted };
    if (ground >= wanted) break;
  }
  return best;
}

/** How far someone can go without spending an action. */
export const freeGround = (fight: SimulatedFight, id: string): number =>
  bestWay(fight, id, Infinity, true)?.ground ?? 0;

/** Checks a move as if its actions had been declared. */
function planMove(fight: SimulatedFight, id: string, body: MoveBody, actions: number): MovePlan | undefined {
  const { declared, used } = fight.combatant(id);
  const mayDeclare = declared === 1 && used === 0 && actions <= (fight.combat.actionsPerTurn ?? actions);
  if (mayDeclare) fight.update(id, { declared: Math.max(1, actions) });
  const plan = checkCombatCommand(fight, moveCommand, DIRECTOR, body);
  fight.update(id, { declared });
  return isRefusal(plan) ? undefined : plan;
}

/** The ground that a move covers on average, and what it usually covers when it is not the turn's only action. */
function groundOf(
  { ruleset }: SimulatedFight,
  { distance, check, dash }: MovePlan,
): { ground: number; usual: number } {
  if (dash) {
    const usual = distance + meanRoll(ruleset, dash.attempt);
    return { ground: Math.min(dash.most, usual * dash.factor), usual };
  }
  if (!check) return { ground: distance, usual: distance };
  const chance = chanceOf(ruleset, check.attempt, check.difficulty);
  const { otherwise } = check;
  return { ground: otherwise + chance * (distance - otherwise), usual: chance > 0.5 ? distance : otherwise };
}

/** Sends the move, and gives the ground that it covered. If other actions have left no die to run with, it walks. */
export function move(fight: SimulatedFight, id: string, { body }: Way): number {
  const before = fight.combatant(id).moved;
  const refusal = perform(fight, moveCommand, DIRECTOR, body);
  const walk = refusal && bestWay(fight, id, body.distance ?? Infinity, true);
  if (walk) perform(fight, moveCommand, DIRECTOR, walk.body);
  return fight.combatant(id).moved - before;
}

export function approach(fight: SimulatedFight, id: string, target: string, way: Way | undefined): Errand[] {
  if (!way) return [];
  const { actions } = way;
  return [{ actions, steers: actions > 0, run: () => fight.advance(id, target, move(fight, id, way)) }];
}

/** Walks toward someone, as far as costs no action and no nearer than this. */
export function walkUp(fight: SimulatedFight, id: string, target: string, nearest: number): Errand[] {
  const wanted = fight.gap(id, target) - nearest;
  return wanted > 0 ? approach(fight, id, target, bestWay(fight, id, wanted, true)) : [];
}
