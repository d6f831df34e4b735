import { takesPenalties } from '../../dice/describe';
import type { OptionFields } from '../../dice/request';
import { slug } from '../../kernel/names';
import { own } from '../../kernel/objects';
import { conflict, isRefusal, Refusal } from '../../kernel/refusal';
import type { Ruleset } from '../../rulesets/ruleset';
import { checkNotForbidden } from '../../sheets/active-effects';
import { attemptCost, type AttemptFields, type Cost, planAttempt } from '../../sheets/attempt';
import type { SheetChange } from '../../sheets/events';
import { canAct, disability, isDead } from '../../sheets/health';
import { spendOnRoll } from '../../sheets/options/using';
import { payFor } from '../../sheets/points';
import type { Sheet } from '../../sheets/sheet';
import type { Trait } from '../../sheets/traits';
import { type PlannedRoll, withFaces } from '../roll/planning';
import type { Scene } from '../scene';

/** What a request outside a fight may say about a roll from a sheet. */
export interface SheetRollFields extends OptionFields, AttemptFields {}

export interface PaidAttempt {
  /** The roll, or undefined when luck has bought the success. */
  readonly roll: PlannedRoll | undefined;
  readonly payment: SheetChange[];
}

/** The modifiers that a roll takes for its purpose, besides those on every roll. */
const QUANTITY_OF = {
  initiative: 'initiative',
  attack: 'attack',
  defense: 'evasion',
  resistance: 'resistance',
} as const;

/**
 * A roll from a sheet with all that it costs, so that the points go in the same entry as the dice.
 * @param cost what the attempt costs whatever is rolled, by kind of point
 */
export function planPaidAttempt(
  scene: Scene,
  sheet: Sheet,
  trait: Trait,
  fields: SheetRollFields,
  cost: Cost = {},
): PaidAttempt | Refusal {
  const ruleset = scene.ruleset;
  const { wildDie, actions, faces } = fields;
  const purpose = slug(fields.purpose ?? '') || 'check';
  // The unconscious still resist damage and cling to life.
  if (takesPenalties(ruleset, purpose) || isDead(ruleset, sheet)) {
    const unable = checkCanAct(ruleset, sheet);
    if (unable) return unable;
  }
  const spec = planAttempt(ruleset, sheet, trait, fields, {
    purpose,
    on: own(QUANTITY_OF, purpose),
    wildDie,
    actions,
  });
  if (isRefusal(spec)) return atTrait(spec);
  const payment = payFor(ruleset, sheet, { ...cost, ...attemptCost(ruleset, spec) });
  if (isRefusal(payment)) return payment;
  if (!spec) return { roll: undefined, payment };
  payment.push(...spendOnRoll(ruleset, sheet, spec, { index: scene.index, spent: 'ended' }));
  const roll = withFaces(scene, { spec, preset: {} }, faces);
  return isRefusal(roll) ? roll : { roll, payment };
}

/** The dice of a roll from a sheet are its trait. */
function atTrait({ kind, code, detail, faults }: Refusal): Refusal {
  const moved = faults.map((fault) => (fault.pointer === '/dice' ? { ...fault, pointer: '/trait' } : fault));
  return new Refusal(kind, code, detail, moved);
}

export function checkCanAct(ruleset: Ruleset, sheet: Sheet): Refusal | undefined {
  if (canAct(ruleset, sheet)) return checkNotForbidden(sheet, 'act');
  return conflict('cannot-act', `${sheet.name} is ${disability(ruleset, sheet)}, and cannot act.`);
}

export const checkAlive = (ruleset: Ruleset, sheet: Sheet): Refusal | undefined =>
  isDead(ruleset, sheet) ? conflict('character-dead', `${sheet.name} is dead.`) : undefined;
