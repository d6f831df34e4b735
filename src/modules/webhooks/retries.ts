import type { AttemptFailure } from './sender';
import type { DisabledReason } from './webhook';

const MINUTE = 60;
const HOUR = 60 * MINUTE;

/** The schedule of the Standard Webhooks specification, in seconds after each failure in a row. */
const WAITS = [5, 5 * MINUTE, 30 * MINUTE, ...[2, 5, 10, 14, 20, 24].map((hours) => hours * HOUR)];
const JITTER = 0.1;
const LONGEST_WAIT = 24 * HOUR;

export type Setback = { readonly waitSeconds: number } | { readonly disabled: DisabledReason };

/**
 * Decides what follows a failed attempt.
 * @param failures the failures in a row, counting this one
 * @param chance a number from 0 to 1
 */
export function afterFailure(failure: AttemptFailure, failures: number, chance = Math.random()): Setback {
  if (failure.status === 410) return { disabled: 'gone' };
  const wait = WAITS[failures - 1];
  if (wait === undefined) return { disabled: 'failing' };
  const asked = Math.min(failure.retryAfterSeconds ?? 0, LONGEST_WAIT);
  return { waitSeconds: Math.max(wait, asked) * (1 + JITTER * chance) };
}
