import { GraphQLError, type GraphQLFormattedError } from 'graphql';
import { isProblem, Problem } from '../problems/problem';
import { toProblem } from '../problems/to-problem';

const MAX_MESSAGE = 1000;

/** Formats a GraphQL error with the `code` that REST gives for the same cause. */
export function formatError(error: unknown, requestId?: string): GraphQLFormattedError {
  const located = error instanceof GraphQLError ? error : undefined;
  const cause = located?.originalError ?? error;
  // An error without a path came before any resolver ran, so the query or its variables are at fault.
  const problem =
    located && !located.path && !isProblem(cause) ? badQuery(located) : toProblem(cause, requestId);
  const { code, status, faults: errors, retryAfter } = problem;
  return {
    message: problem.message,
    locations: located?.locations,
    path: located?.path,
    extensions: { code, status, errors, retryAfter },
  };
}

function badQuery({ message, extensions }: GraphQLError): Problem {
  const detail =
    message.length > MAX_MESSAGE
      ? `${message.slice(0, MAX_MESSAGE / 2)} … ${message.slice(-MAX_MESSAGE / 2)}`
      : message;
  const unreadable = extensions.code === 'GRAPHQL_PARSE_FAILED' || extensions.code === 'BAD_REQUEST';
  return unreadable
    ? new Problem(400, 'unreadable-request', detail)
    : new Problem(422, 'invalid-request', detail);
}
