import { slug } from '../names';
import { invalidFields, isRefusal, type Refusal } from '../refusal';
import type { Play } from '../rulesets/schema/play';
import { type Adjustment, describeRoll, type RollOptions } from './describe';
import { parseModifier, parseNotation, type Reading } from './notation';
import type { WildDieMode } from './pool';
import type { RollSpec } from './roll';

export interface ModifierFields {
  readonly value: string;
  readonly reason?: string;
}

/** What a request may add to any rating. */
export interface OptionFields {
  readonly purpose?: string;
  readonly wildDie?: WildDieMode;
  readonly modifiers?: readonly ModifierFields[];
  readonly actions?: number;
  readonly characterPoints?: number;
  readonly fatePoint?: boolean;
}

/** A roll as a request describes it. */
export interface RollFields extends OptionFields {
  readonly dice: string;
  readonly label?: string;
}

/** A refusal lists every bad one, under `/modifiers`. */
export function readModifiers(
  game: Play,
  modifiers: readonly ModifierFields[] = [],
  reading?: Reading,
): Adjustment[] | Refusal {
  if (modifiers.length === 0) return [];
  const read = modifiers.map(({ value, reason }, at) => {
    const adjustment = parseModifier(game, { value, reason: reason?.trim() || 'modifier' }, reading);
    return isRefusal(adjustment) ? adjustment.under(`/modifiers/${at}`) : adjustment;
  });
  return allOf(read);
}

/** Every result, or one refusal with the faults of all that were refused. */
export function allOf<Result>(results: readonly (Result | Refusal)[]): Result[] | Refusal {
  const [first, ...others] = results.filter(isRefusal);
  if (!first) return results.filter((result): result is Result => !isRefusal(result));
  if (others.length === 0 || first.kind !== 'invalid') return first;
  return invalidFields(
    first.code,
    [first, ...others].flatMap(({ faults }) => faults),
  );
}

/** @param purpose of a roll that names none */
export function describeRequest(
  game: Play,
  fields: RollFields,
  purpose = 'roll',
  reading?: Reading,
): RollSpec | Refusal {
  const notation = parseNotation(game, fields.dice, reading);
  const modifiers = readModifiers(game, fields.modifiers, reading);
  if (isRefusal(notation))
    return isRefusal(modifiers)
      ? invalidFields(notation.code, [...notation.faults, ...modifiers.faults])
      : notation;
  if (isRefusal(modifiers)) return modifiers;

  const { wildDie, actions, characterPoints, fatePoint } = fields;
  const options: RollOptions = {
    purpose: (fields.purpose && slug(fields.purpose)) || purpose,
    label: fields.label ?? notation.label,
    modifiers,
    wildDie,
    actions,
    characterPoints,
    fatePoint,
  };
  return describeRoll(game, notation.code, options);
}
