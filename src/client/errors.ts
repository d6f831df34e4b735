import type { Fault } from '../rules/kernel/refusal';

/** The service refused a request. It has the problem's `status`, `code` and `errors`, and its message is the `detail`. */
export class ProblemError extends Error {
  override readonly name = 'ProblemError';

  constructor(
    readonly status: number,
    readonly code: string,
    detail: string,
    readonly errors: readonly Fault[] = [],
  ) {
    super(detail);
  }

  /** A proxy's error page has no code, so it gets `http-` and its status. */
  static async from(response: Response): Promise<ProblemError> {
    const { status } = response;
    const problem = (await response.json().catch(() => null)) as Partial<Record<string, unknown>> | null;
    if (typeof problem?.code !== 'string' || typeof problem.detail !== 'string')
      return new ProblemError(status, `http-${status}`, `The service answered with status ${status}.`);
    return new ProblemError(status, problem.code, problem.detail, problem.errors as Fault[] | undefined);
  }
}

/**
 * No answer came, even after the retries. A write may have happened. To find out, send the same call from any client,
 * with this error's `idempotencyKey` as the `Idempotency-Key` header.
 */
export class UnreachableError extends Error {
  override readonly name = 'UnreachableError';

  constructor(
    readonly idempotencyKey: string | null,
    cause: unknown,
  ) {
    super('The service could not be reached.', { cause });
  }
}

/**
 * Says which check a `VerificationError` failed.
 *
 * - `roll`: the dice, or the request that the log records, are not what they should be.
 * - `log`: the log is signed by another key, or is no longer the one that was seen before.
 * - `commitment`: the waiting seed changed, and this client did not use it.
 * - `unchecked`: the request succeeded, but its proof could not be fetched.
 */
export type Suspicion = 'roll' | 'log' | 'commitment' | 'unchecked';

/** The service could not show that it played fair. `suspicion` names the check that failed, and `evidence` is worth saving. */
export class VerificationError extends Error {
  override readonly name = 'VerificationError';
  /** The service's answer, if the request itself succeeded. Do not send that request again. */
  answer: unknown;

  constructor(
    readonly suspicion: Suspicion,
    detail: string,
    /** The receipt or checkpoint that shows the failure. */
    readonly evidence?: unknown,
    options?: ErrorOptions,
  ) {
    super(detail, options);
  }
}
