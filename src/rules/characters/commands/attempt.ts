import { takesPenalties } from '../../dice/describe';
import { pointWith } from '../../dice/points';
import { type OptionFields, readModifiers } from '../../dice/request';
import { slug } from '../../names';
import { conflict, invalid, isRefusal, Refusal } from '../../refusal';
import { type PlannedRoll, withFaces } from '../../resolution/planning';
import type { Ruleset } from '../../rulesets/ruleset';
import type { Scene } from '../../scene';
import type { SheetChange } from '../events';
import { canAct, disability, isDead } from '../health';
import { payFor } from '../points';
import { traitRoll } from '../rolls';
import type { Sheet } from '../sheet';
import type { Trait } from '../traits';

export interface AttemptFields extends OptionFields {
  readonly faces?: readonly number[];
  /** Spends luck to succeed without rolling. */
  readonly luck?: boolean;
}

export interface Attempt {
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
): Attempt | Refusal {
  const game = scene.ruleset;
  const { wildDie, actions, characterPoints, fatePoint, faces } = fields;
  const purpose = slug(fields.purpose ?? '') || 'check';
  // The unconscious still resist damage and cling to life.
  if (takesPenalties(game, purpose) || isDead(game, sheet)) {
    const unable = checkCanAct(game, sheet);
    if (unable) return unable;
  }
  if (fields.luck) {
    const luck = luckOf(game);
    if (isRefusal(luck)) return luck;
    if (faces || characterPoints || fatePoint)
      return invalid(
        'points-do-not-mix',
        '/luck',
        'Luck succeeds without a roll, so it takes no dice and no other points.',
      );
    const payment = payFor(game, sheet, { ...cost, [luck.id]: 1 });
    return isRefusal(payment) ? payment : { roll: undefined, payment };
  }

  const modifiers = readModifiers(game, fields.modifiers);
  if (isRefusal(modifiers)) return modifiers;
  const spec = traitRoll(game, sheet, trait, {
    purpose,
    modifiers,
    wildDie,
    actions,
    characterPoints,
    fatePoint,
  });
  if (isRefusal(spec)) return atTrait(spec);
  const payment = payFor(game, sheet, { ...cost, ...spec.points });
  if (isRefusal(payment)) return payment;
  const roll = withFaces(scene, { spec, handful: {} }, faces);
  return isRefusal(roll) ? roll : { roll, payment };
}

/** The dice of a roll from a sheet are its trait. */
function atTrait({ kind, code, detail, faults }: Refusal): Refusal {
  const moved = faults.map((fault) => (fault.pointer === '/dice' ? { ...fault, pointer: '/trait' } : fault));
  return new Refusal(kind, code, detail, moved);
}

export const luckOf = (game: Ruleset) =>
  pointWith(game, 'luck') ?? invalid('unknown-point', '/luck', `${game.name} has no luck to spend.`);

export const checkCanAct = (game: Ruleset, sheet: Sheet): Refusal | undefined =>
  canAct(game, sheet)
    ? undefined
    : conflict('cannot-act', `${sheet.name} is ${disability(game, sheet)}, and cannot act.`);

export const checkAlive = (game: Ruleset, sheet: Sheet): Refusal | undefined =>
  isDead(game, sheet) ? conflict('character-dead', `${sheet.name} is dead.`) : undefined;
