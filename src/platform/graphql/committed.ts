import { defaultFieldResolver, type GraphQLField, type GraphQLFormattedError } from 'graphql';
import { listed } from '../../rules/kernel/chat';
import { isObject } from '../../rules/kernel/objects';

/** A mutation that was carried out. */
export interface CommittedMutation {
  /** The name that it answers under, which is its alias if it has one. */
  readonly field: string;
  readonly mutation: string;
  /** These two are from its answer, where that has them. */
  readonly id?: unknown;
  readonly text?: unknown;
}

/** Makes a mutation note that it was carried out, before any part of its answer can fail. */
export function noteCommit<Context extends { readonly committed: CommittedMutation[] }>(
  field: GraphQLField<unknown, Context>,
): void {
  const { resolve = defaultFieldResolver } = field;
  field.resolve = async (source, args, context, info) => {
    const answer = await resolve(source, args, context, info);
    const { id, text, dryRun } = (isObject(answer) ? answer : {}) as Record<string, unknown>;
    if (dryRun !== true)
      context.committed.push({ field: String(info.path.key), mutation: field.name, id, text });
    return answer;
  };
}

/**
 * Tells in a request's first error what it has committed. One failed mutation makes `data` null, and so hides the
 * answers of those before it.
 */
export function withCommitted(
  errors: readonly GraphQLFormattedError[] | undefined,
  committed: readonly CommittedMutation[],
): readonly GraphQLFormattedError[] | undefined {
  const [first, ...others] = errors ?? [];
  if (!first || committed.length === 0) return errors;
  const fields = listed(
    committed.map(({ field }) => `"${field}"`),
    'and',
  );
  const message = `${first.message} Already committed: ${fields}.`;
  return [{ ...first, message, extensions: { ...first.extensions, committed } }, ...others];
}
