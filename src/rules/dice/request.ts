import type { WildDieMode } from '../kernel/dice-modes';
import { slug } from '../kernel/names';
import { invalid, isRefusal, type Refusal } from '../kernel/refusal';
import { allOf } from '../kernel/results';
import { isCorrected } from '../kernel/revisions';
import { type Effect, modifying } from '../rulesets/effect';
import type { Ruleset } from '../rulesets/ruleset';
import { describeRoll, type RollOptions } from './describe';
import { labelNote } from './label-note';
import { type NotationOptions, parseModifier, parseNotation } from './notation';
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
  readonly heroPoints?: number;
}

/** A roll as a request describes it. */
export interface RollFields extends OptionFields {
  readonly dice: string;
  readonly label?: string;
}

/** The sender's own modifiers, as effects. A refusal lists every bad one, under `pointer`. */
export function readModifiers(
  ruleset: Ruleset,
  modifiers: readonly ModifierFields[] = [],
  reading?: NotationOptions,
  pointer = '/modifiers',
): Effect[] | Refusal {
  return allOf(
    modifiers.map(({ value, reason }, at) => {
      const read = parseModifier(ruleset, { value, reason: reason?.trim() || 'modifier' }, reading);
      return isRefusal(read) ? read.under(`${pointer}/${at}`) : modifying(read.reason, 'roll', read);
    }),
  );
}

/** @param purpose of a roll that names none */
export function describeRequest(
  ruleset: Ruleset,
  fields: RollFields,
  purpose = 'roll',
  reading?: NotationOptions,
): RollSpec | Refusal {
  const notation = parseNotation(ruleset, fields.dice, reading);
  const modifiers = readModifiers(ruleset, fields.modifiers, reading);
  if (isRefusal(notation)) return isRefusal(modifiers) ? notation.joinedWith(modifiers) : notation;
  if (isRefusal(modifiers)) return modifiers;

  const { wildDie, actions, characterPoints, fatePoint, heroPoints } = fields;
  const options: RollOptions = {
    purpose: (fields.purpose && slug(fields.purpose)) || purpose,
    label: fields.label ?? notation.label,
    effects: modifiers,
    wildDie,
    actions,
    characterPoints,
    fatePoint,
    heroPoints,
  };
  const spec = describeRoll(ruleset, notation.code, options);
  const { strays = [] } = notation;
  if (isRefusal(spec) || strays.length === 0 || !isCorrected(ruleset, 'numbers-in-labels-are-noted'))
    return spec;
  return { ...spec, notes: [...(spec.notes ?? []), labelNote(strays)] };
}

/** Dice to roll, or a total that is already known. */
export interface AmountFields extends Partial<RollFields> {
  readonly total?: number;
}

export function describeAmount(
  ruleset: Ruleset,
  { dice, total, ...fields }: AmountFields,
  purpose: string,
): RollSpec | number | Refusal {
  if (dice !== undefined && total === undefined)
    return describeRequest(ruleset, { ...fields, dice, purpose }, purpose);
  if (total === undefined || dice !== undefined)
    return invalid('dice-or-total', '', `Give the ${purpose} as either "dice" or a "total".`);
  const [needsDice] = Object.entries<unknown>(fields).find(([, value]) => value !== undefined) ?? [];
  if (needsDice === undefined) return total;
  return invalid(
    'dice-or-total',
    `/${needsDice}`,
    `"${needsDice}" goes with "dice". A "total" is used as it is.`,
  );
}
