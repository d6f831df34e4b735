import { type DefenseFields, ROLL_FIELDS } from '../defenses';
import type { DefensePlan } from '../state/attack';

const isGiven = (value: unknown): boolean =>
  Array.isArray(value) ? value.length > 0 : value !== undefined && value !== false && value !== 0;

/**
 * A note for each of these fields that a request gives.
 * @param reason why the command has no use for them
 */
export function notUsed<Body extends object>(
  body: Body,
  fields: readonly (keyof Body & string)[],
  reason: string,
): string[] {
  return fields.filter((field) => isGiven(body[field])).map((field) => `"${field}" was not used: ${reason}.`);
}

export function unusedByDefense(body: DefenseFields, { kind }: DefensePlan): string[] {
  return [
    ...(kind === 'spell' ? [] : notUsed(body, ['trait', 'difficulty'], 'only a spell defense takes it')),
    ...(kind === 'block'
      ? notUsed(body, ROLL_FIELDS, 'a block rolls its weapon’s damage when a blow comes')
      : []),
  ];
}
