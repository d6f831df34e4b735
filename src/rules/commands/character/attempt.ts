import { takesPenalties } from '../../dice/describe';
import { type OptionFields, readModifiers } from '../../dice/request';
import { slug } from '../../kernel/names';
import { conflict, invalid, isRefusal, Refusal } from '../../kernel/refusal';
import { pointWith } from '../../rulesets/points';
import type { Ruleset } from '../../rulesets/ruleset';
import type { SheetChange } from '../../sheets/events';
import { canAct, disability, isDead } from '../../sheets/health';
import { payFor } from '../../sheets/points';
import { traitRoll } from '../../sheets/rolls';
import type { Sheet } from '../../sheets/sheet';
import type { Trait } from '../../sheets/traits';
import { type PlannedRoll, withFaces } from '../roll/planning';
import type { Scene } from '../scene';

export interface AttemptFields extends OptionFields {
  readonly faces?: readonly number[];
  /** Spends luck to succeed without rolling. */
  readonly luck?: boolean;
}

export interface PaidAttempt {
  /** Undefined when luck has bought the success. */
  readonly roll: PlannedRoll | undefined;
  readonly payment: SheetChange[];
}

/**
 * A roll from a sheet with all that it costs, so that the points go in the same entry as the dice.
 * @param cost what the deed costs whatever is rolled, by kind of point
 */
export function planAttempt(
  scene: Scene,
  sheet: Sheet,
  trait: Trait,
  fields: AttemptFields,
  cost: Readonly<Record<string, number>> = {},
): PaidAttempt | Refusal {
  const ruleset = scene.ruleset;
  const { wildDie, actions, characterPoints, fatePoint, faces } = fields;
  const purpose = slug(fields.purpose ?? '') || 'check';
  // The unconscious still resist damage and cling to life.
  if (takesPenalties(ruleset, purpose) || isDead(ruleset, sheet)) {
    const unable = checkCanAct(ruleset, sheet);
    if (unable) return unable;
  }
  if (fields.luck) {
    const luck = luckOf(ruleset);
    if (isRefusal(luck)) return luck;
    if (faces || characterPoints || fatePoint)
      return invalid(
        'points-do-not-mix',
        '/luck',
        'Luck succeeds without a roll, so it takes no dice and no other points.',
      );
    const payment = payFor(ruleset, sheet, { ...cost, [luck.id]: 1 });
    return isRefusal(payment) ? payment : { roll: undefined, payment };
  }

  const modifiers = readModifiers(ruleset, fields.modifiers);
  if (isRefusal(modifiers)) return modifiers;
  const spec = traitRoll(ruleset, sheet, trait, {
    purpose,
    modifiers,
    wildDie,
    actions,
    characterPoints,
    fatePoint,
  });
  if (isRefusal(spec)) return atTrait(spec);
  const payment = payFor(ruleset, sheet, { ...cost, ...spec.points });
  if (isRefusal(payment)) return payment;
  const roll = withFaces(scene, { spec, preset: {} }, faces);
  return isRefusal(roll) ? roll : { roll, payment };
}

/** The dice of a roll from a sheet are its trait. */
function atTrait({ kind, code, detail, faults }: Refusal): Refusal {
  const moved = faults.map((fault) => (fault.pointer === '/dice' ? { ...fault, pointer: '/trait' } : fault));
  return new Refusal(kind, code, detail, moved);
}

export const luckOf = (ruleset: Ruleset) =>
  pointWith(ruleset, 'luck') ?? invalid('unknown-point', '/luck', `${ruleset.name} has no luck to spend.`);

export const checkCanAct = (ruleset: Ruleset, sheet: Sheet): Refusal | undefined =>
  canAct(ruleset, sheet)
    ? undefined
    : conflict('cannot-act', `${sheet.name} is ${disability(ruleset, sheet)}, and cannot act.`);

export const checkAlive = (ruleset: Ruleset, sheet: Sheet): Refusal | undefined =>
  isDead(ruleset, sheet) ? conflict('character-dead', `${sheet.name} is dead.`) : undefined;
