import type { FormattedExecutionResult } from 'graphql';
import { withCommitted } from './committed';
import type { GraphQLContext } from './context';
import { formatError } from './errors';

/** Gives what is sent for a result, over HTTP and sockets alike. */
export function finishAnswer(
  result: FormattedExecutionResult,
  { budget, committed }: GraphQLContext,
): FormattedExecutionResult {
  // An answer that grew too large is replaced, because its missing parts would read as nulls.
  const answer = budget.refusal ? { data: null, errors: [formatError(budget.refusal)] } : result;
  return answer.errors ? { ...answer, errors: withCommitted(answer.errors, committed) } : answer;
}
