import type { RollOptions } from '../dice/describe';
import type { RollSpec } from '../dice/roll';
import { conflict, isRefusal, type Refusal } from '../kernel/refusal';
import { type Effect, modifying } from '../rulesets/effect';
import { inDice } from '../rulesets/rating';
import {
  type Attempt,
  attemptCost,
  type AttemptFields,
  type Cost,
  planAttempt,
  planTraitRoll,
  type RollExtras,
} from '../sheets/attempt';
import { payFor } from '../sheets/points';
import type { Trait } from '../sheets/traits';
import type { Fight } from './fight';
import type { ReadonlyFight } from './readonly-fight';
import type { Combatant } from './state/encounter';

/** What doing several things takes off a roll. */
export interface ActionPenalty {
  readonly actions: number;
  readonly effects: readonly Effect[];
}

export function actionPenaltyOf({ combat }: ReadonlyFight, { declared, extra }: Combatant): ActionPenalty {
  if (combat.reactions.cost !== 'coming-penalty') return { actions: declared + extra, effects: [] };
  return {
    actions: declared,
    effects: [modifying('defended out of turn', 'roll', { rating: inDice(-extra) })],
  };
}

/** The roll that one of a combatant's actions calls for. */
export interface ActionRoll extends Pick<RollOptions, 'on' | 'effects' | 'range'> {
  readonly purpose: string;
  readonly trait: Trait;
  readonly penalty: ActionPenalty;
}

/** Plans a combatant's roll, if it has a die left for it and the points that the request spends. */
export function planActionRoll(
  fight: ReadonlyFight,
  id: string,
  roll: ActionRoll,
  extras: RollExtras,
): RollSpec | Refusal {
  return affordable(
    fight,
    id,
    planTraitRoll(fight.ruleset, fight.sheet(id), roll.trait, extras, optionsOf(fight, roll)),
  );
}

/** Plans a combatant's roll as `planActionRoll` does, but lets luck stand in for it. */
export function planActionAttempt(
  fight: ReadonlyFight,
  id: string,
  roll: ActionRoll,
  fields: AttemptFields,
): Attempt | Refusal {
  return affordable(
    fight,
    id,
    planAttempt(fight.ruleset, fight.sheet(id), roll.trait, fields, optionsOf(fight, roll)),
  );
}

function optionsOf(
  fight: ReadonlyFight,
  { purpose, on, range, penalty, effects = [] }: ActionRoll,
): RollOptions {
  return {
    purpose,
    on,
    range,
    actions: penalty.actions,
    effects: [...penalty.effects, ...effects],
    encounter: fight.id,
  };
}

/** Having no die left is a matter of how the fight stands, so here it is a conflict and not a bad request. */
function affordable<Planned extends Attempt>(
  fight: ReadonlyFight,
  id: string,
  planned: Planned | Refusal,
): Planned | Refusal {
  if (isRefusal(planned)) return planned.code === 'no-dice' ? conflict('no-dice', planned.detail) : planned;
  return checkCost(fight, id, attemptCost(fight.ruleset, planned)) ?? planned;
}

export function checkCost(fight: ReadonlyFight, id: string, cost: Cost | undefined): Refusal | undefined {
  const paid = payFor(fight.ruleset, fight.sheet(id), cost);
  return isRefusal(paid) ? paid : undefined;
}

/** Pays a cost that has been checked. */
export function pay(fight: Fight, id: string, cost: Cost | undefined): void {
  const paid = payFor(fight.ruleset, fight.sheet(id), cost);
  if (isRefusal(paid)) throw new RangeError(paid.detail);
  fight.apply(paid);
}

export function payForAttempt(fight: Fight, id: string, attempt: Attempt): void {
  pay(fight, id, attemptCost(fight.ruleset, attempt));
  if (!attempt) fight.recordBy(id, { type: 'luck-spent', use: 'success' });
}
