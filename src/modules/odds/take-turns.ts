import { setImmediate } from 'node:timers/promises';

let last: Promise<unknown> = Promise.resolve();

/**
 * Gives each piece of work a turn of the event loop to itself. One question is quick, but a GraphQL request can
 * hold a hundred, and rolls should not wait for them all.
 */
export function inTurn<Result>(work: () => Result): Promise<Result> {
  const result = last.then(() => setImmediate()).then(work);
  last = result.catch(() => undefined);
  return result;
}
