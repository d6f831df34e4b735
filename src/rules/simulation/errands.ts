import { actCommand } from '../combat/commands/act';
import { perform } from '../combat/commands/command';
import { declareCommand } from '../combat/commands/turn';
import type { Action } from '../combat/state/events';
import { hasCondition, HELD, PRONE } from '../sheets/health';
import { DIRECTOR } from './director';
import type { SimulatedFight } from './simulated-fight';

/** Something that comes before the turn's attack or casting. If the rules refuse it, the turn goes on without it. */
export interface Errand {
  readonly actions: number;
  /** Whether it is left for another turn if it would crowd out the attack. */
  readonly canWait?: boolean;
  /** Whether it is the action that keeps a vehicle or a mount in hand for the round. */
  readonly steers?: boolean;
  run(): void;
}

export const NO_ERRANDS: readonly Errand[] = [];

export const actionsIn = (errands: readonly Errand[]): number =>
  errands.reduce((sum, { actions }) => sum + actions, 0);

export const act = (fight: SimulatedFight, action: Action, weapon?: string): Errand => ({
  actions: 1,
  run: () => void perform(fight, actCommand, DIRECTOR, { action, weapon }),
});

/** Breaking free and standing up. A struggle may fail turn after turn, so it gives way to an attack. */
export function recoveries(fight: SimulatedFight, id: string): readonly Errand[] {
  const sheet = fight.sheet(id);
  if (sheet.health.conditions.length === 0) return NO_ERRANDS;
  const errands: Errand[] = [];
  if (hasCondition(sheet, HELD))
    errands.push({ ...act(fight, 'escape'), canWait: fight.combatant(id).hold !== null });
  if (hasCondition(sheet, PRONE)) errands.push(act(fight, 'stand'));
  return errands;
}

/** Declares as many of these actions as the game allows, unless the real fight has settled their number. */
export function declare(fight: SimulatedFight, id: string, wanted: number): void {
  const { used, declared } = fight.combatant(id);
  const actions = Math.min(wanted, fight.combat.actionsPerTurn ?? wanted);
  if (actions > 1 && used === 0 && declared === 1) perform(fight, declareCommand, DIRECTOR, { actions });
}
