import { inspect } from 'node:util';

/** An error that whoever runs the command can mend. It is printed as a sentence, without a stack. */
export class OperatorError extends Error {}

/** Makes a handler that throws any failure as one sentence, which starts with `what` unless it is one already. */
export const explain =
  (what: string) =>
  (cause: unknown): never => {
    if (cause instanceof OperatorError) throw cause;
    const reason = cause instanceof AggregateError ? (cause.errors[0] as unknown) : cause;
    throw new OperatorError(`${what}: ${reason instanceof Error ? reason.message : inspect(reason)}`, {
      cause,
    });
  };
