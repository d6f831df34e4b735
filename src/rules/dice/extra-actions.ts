import { type Effect, IF_PENALIZED, modifying } from '../rulesets/effect';
import { inDice } from '../rulesets/rating';
import type { Ruleset } from '../rulesets/ruleset';
import { adjustments, worthOf } from './adjustments';

function diceLost({ extraActions: { penalty, count } }: Ruleset, actions: number): number {
  if (actions <= 1) return 0;
  return penalty * (count === 'after-first' ? actions - 1 : actions);
}

const penaltyOf = (name: string, dice: number): Effect =>
  modifying(name, 'roll', { rating: inDice(-dice) }, IF_PENALIZED);

/** The actions that effects add to a turn at no cost, less those that they take up. */
export const freeActions = (ruleset: Ruleset, effects: readonly Effect[]): number =>
  Math.max(0, worthOf(ruleset, adjustments('actions', { effects })));

/** The price of a round's actions, which each of them pays, and then each effect that frees an action or takes one. */
export function actionEffects(ruleset: Ruleset, actions: number, effects: readonly Effect[]): Effect[] {
  const name = actions > 2 ? 'extra actions' : 'extra action';
  const all = actions > 1 ? [penaltyOf(name, diceLost(ruleset, actions))] : [];
  let counted = actions;
  for (const change of adjustments('actions', { effects })) {
    const before = diceLost(ruleset, counted);
    counted -= worthOf(ruleset, [change]);
    all.push(penaltyOf(change.reason, diceLost(ruleset, counted) - before));
  }
  return all;
}
