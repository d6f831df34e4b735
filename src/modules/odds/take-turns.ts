import { setImmediate } from 'node:timers/promises';
import { unavailable } from '../../platform/problems/problem';

export const MAX_WAITING = 1000;

let last: Promise<unknown> = Promise.resolve();
let waiting = 0;

/**
 * Gives each piece of work a turn of the event loop to itself. One question is quick, but a GraphQL request can
 * hold a hundred, and rolls should not wait for them all.
 */
export function inTurn<Result>(work: () => Result): Promise<Result> {
  if (waiting >= MAX_WAITING)
    return Promise.reject(
      unavailable('overloaded', 'Too many odds are waiting to be worked out. Try again in a moment.'),
    );
  waiting++;
  const result = last
    .then(() => setImmediate())
    .then(work)
    .finally(() => waiting--);
  last = result.catch(() => undefined);
  return result;
}
