import { listed } from '../../rules/kernel/chat';

/** Nest passes nothing but its description on to an argument, so the values are kept by the description that lists them. */
const byDescription = new Map<string, readonly string[]>();

/** Adds the values of a fixed set to a field's description. */
export function describeChoices(description: string, values: readonly string[]): string {
  const quoted = values.map((value) => `\`${value}\``);
  const whole = `${description} One of ${listed(quoted, 'or')}.`;
  byDescription.set(whole, values);
  return whole;
}

/** Gives the values of a GraphQL field or argument, if `OneOf` declared it. */
export const choicesOf = (field: { readonly description?: string | null }): readonly string[] | undefined =>
  byDescription.get(field.description ?? '');
