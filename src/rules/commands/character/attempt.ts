import { takesPenalties } from '../../dice/describe';
import type { OptionFields } from '../../dice/request';
import { conflict, isRefusal, Refusal } from '../../kernel/refusal';
import type { Effect } from '../../rulesets/effect';
import type { Ruleset } from '../../rulesets/ruleset';
import { checkNotForbidden } from '../../sheets/active-effects';
import {
  attemptCost,
  type AttemptFields,
  atTrait,
  type Cost,
  occasionOf,
  planAttempt,
} from '../../sheets/attempt';
import type { SheetChange } from '../../sheets/events';
import { canAct, disability, isDead } from '../../sheets/health';
import { checkPointsOnFunds } from '../../sheets/money/funds';
import { spendOnRoll } from '../../sheets/options/using';
import { payFor } from '../../sheets/points';
import type { Sheet } from '../../sheets/sheet';
import type { Trait } from '../../sheets/traits';
import { type PlannedRoll, withFaces } from '../roll/planning';
import type { Scene } from '../scene';
import { checkUnaided } from '../strict';

/** What a request outside a fight may say about a roll from a sheet. */
export interface SheetRollFields extends OptionFields, AttemptFields {}

export interface PaidAttempt {
  /** The roll, or undefined when luck has bought the success. */
  readonly roll: PlannedRoll | undefined;
  readonly payment: SheetChange[];
}

/**
 * A roll from a sheet with all that it costs, so that the points go in the same entry as the dice.
 * @param effects those of the occasion
 * @param cost what the attempt costs whatever is rolled, by kind of point
 */
export function planPaidAttempt(
  scene: Scene,
  sheet: Sheet,
  trait: Trait,
  fields: SheetRollFields,
  effects?: readonly Effect[],
  cost: Cost = {},
): PaidAttempt | Refusal {
  const ruleset = scene.ruleset;
  const refusal = checkUnaided(scene, fields) ?? checkPointsOnFunds(ruleset, trait, fields);
  if (refusal) return refusal;
  const occasion = occasionOf(fields, 'check');
  // The unconscious still resist damage and cling to life.
  if (takesPenalties(ruleset, occasion.purpose) || isDead(ruleset, sheet)) {
    const unable = checkCanAct(ruleset, sheet);
    if (unable) return unable;
  }
  const spec = planAttempt(ruleset, sheet, trait, fields, { ...occasion, effects });
  if (isRefusal(spec)) return atTrait(spec);
  const payment = payFor(ruleset, sheet, { ...cost, ...attemptCost(ruleset, spec) });
  if (isRefusal(payment)) return payment;
  if (!spec) return { roll: undefined, payment };
  payment.push(...spendOnRoll(ruleset, sheet, spec, { index: scene.index, spent: 'ended' }));
  const roll = withFaces(scene, { spec, preset: {} }, fields.faces);
  return isRefusal(roll) ? roll : { roll, payment };
}

/** The roll of an attempt that spent no luck. */
export function rolled({ roll }: PaidAttempt): PlannedRoll {
  if (!roll) throw new RangeError('Luck stood in for a roll that must be made.');
  return roll;
}

export function checkCanAct(ruleset: Ruleset, sheet: Sheet): Refusal | undefined {
  if (canAct(ruleset, sheet)) return checkNotForbidden(sheet, 'act');
  return conflict('cannot-act', `${sheet.name} is ${disability(ruleset, sheet)}, and cannot act.`);
}

export const checkAlive = (ruleset: Ruleset, sheet: Sheet): Refusal | undefined =>
  isDead(ruleset, sheet)
    ? conflict('character-dead', `${sheet.name} is ${disability(ruleset, sheet)}.`)
    : undefined;
