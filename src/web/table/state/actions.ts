import { signal } from '@preact/signals';
import { ProblemError, UnreachableError } from '../../../client';

/** A second tap comes within this time of the first, and by then another button may be under the finger. */
const DOUBLE_TAP_MS = 450;

export const isBusy = signal(false);

/** What went wrong with the last action. */
export const failure = signal<Error | undefined>(undefined);

/** Runs what a tap asks for, unless another action is under way. It tells whether the action was carried out. */
export async function runAction(action: () => Promise<unknown>): Promise<boolean> {
  if (isBusy.value) return false;
  isBusy.value = true;
  failure.value = undefined;
  const pause = new Promise((resolve) => setTimeout(resolve, DOUBLE_TAP_MS));
  try {
    await action();
    return true;
  } catch (error) {
    failure.value = error as Error;
    return false;
  } finally {
    void pause.then(() => (isBusy.value = false));
  }
}

export const isRefused = (error: unknown, status: number): boolean =>
  error instanceof ProblemError && error.status === status;

export function failureText(error: Error): string {
  if (error instanceof UnreachableError)
    return 'The service did not answer. Once it is back, the feed shows whether this went through.';
  if (error instanceof ProblemError && ['stale-move', 'stale-version'].includes(error.code))
    return 'The fight has moved on. Choose again.';
  return error.message;
}
