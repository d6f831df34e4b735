import { actionsToSteer, steeredBy } from '../combat/vehicles/piloting';
import { ratingIn } from '../dice/adjustments';
import { rollAdjustments } from '../dice/describe';
import { inPips, type Rating, wholeDice } from '../rulesets/rating';
import { healthEffects } from '../sheets/effects';
import { actionsIn, declare, type Errand } from './errands';
import type { SimulatedFight } from './simulated-fight';

/** The dice that must be left for a second attack to be worth it, and for attacking in a turn with other actions. */
const DICE_TO_ATTACK_TWICE = 3;
const DICE_TO_DO_BOTH = 2;

/** The attack or casting that ends a turn. */
export interface Finish {
  readonly rating: Rating;
  readonly actions: number;
  /** The actions of loading that it needs first. */
  readonly loading: number;
  /** The action that a pilot or a rider needs besides, unless an errand does the steering. */
  readonly steering?: number;
}

export function steeringOf(fight: SimulatedFight, id: string): number {
  const steered = steeredBy(fight, fight.combatant(id));
  return steered === undefined ? 0 : actionsToSteer(fight, steered);
}

/** Declares two attacks, if that leaves enough dice. */
export function declareTwo(fight: SimulatedFight, id: string, rating: Rating): void {
  const actions = 2 + steeringOf(fight, id);
  if (diceLeft(fight, id, rating, actions) >= DICE_TO_ATTACK_TWICE) declare(fight, id, actions);
}

/** Declares the turn's actions and runs its errands. The finish gets an action only if that leaves it enough dice. */
export function prepareTurn(
  fight: SimulatedFight,
  id: string,
  all: readonly Errand[],
  finish: Finish | undefined,
): void {
  const actionsFor = (errands: readonly Errand[]): { actions: number; fits: boolean } => {
    const before = actionsIn(errands) + (finish?.loading ?? 0);
    if (!finish) return { actions: before, fits: true };
    const steering = finish.steering && !errands.some(({ steers }) => steers) ? finish.steering : 0;
    const actions = before + finish.actions + steering;
    const fits =
      actions <= (fight.combat.actionsPerTurn ?? actions) &&
      diceLeft(fight, id, finish.rating, actions) >= DICE_TO_DO_BOTH;
    return { actions: fits ? actions : before, fits };
  };
  const errands = actionsFor(all).fits ? all : all.filter(({ canWait }) => !canWait);
  declare(fight, id, actionsFor(errands).actions);
  for (const errand of errands) errand.run();
}

function diceLeft(fight: SimulatedFight, id: string, rating: Rating, actions: number): number {
  const options = {
    purpose: 'attack',
    effects: healthEffects(fight.ruleset, fight.sheet(id)),
    actions: actions + fight.combatant(id).extra,
  };
  return wholeDice(inPips(rating + ratingIn(rollAdjustments(fight.ruleset, options))));
}
