import { HttpException } from '@nestjs/common';
import { outageOf } from '../database/failures';
import { SERVICE_LIMITS } from '../runtime/limits';
import { log } from '../runtime/log';
import { isProblem, missing, Problem, unavailable } from './problem';

/** Turns anything that was thrown into an answer. An unexpected error is logged, and its message is not sent. */
export function toProblem(error: unknown, requestId: string | undefined): Problem {
  if (isProblem(error)) return error;
  const outage = outageOf(error);
  if (outage) {
    log.warn({ requestId, err: error }, 'The database is away');
    return unavailable(
      'database-unavailable',
      `${outage}, and a write may or may not have happened. Send the request again with the same Idempotency-Key.`,
    );
  }
  const status = statusOf(error);
  if (status === 404)
    return missing('no-such-route', 'There is no such route. They are all listed at /docs.');
  if (status === 413)
    return new Problem(
      413,
      'body-too-large',
      `A request body may have ${SERVICE_LIMITS.bodyBytes} bytes (1 MiB) at most.`,
    );
  if (status === 415) return unsupportedBody();
  if (status >= 400 && status < 500 && error instanceof Error)
    return new Problem(400, 'unreadable-request', error.message);

  log.error({ requestId, err: error }, 'A request failed');
  return new Problem(
    500,
    'internal-error',
    `The service failed. Its log has the cause under request ${requestId ?? 'unknown'}.`,
  );
}

export function unsupportedBody(): Problem {
  return new Problem(
    415,
    'unsupported-media-type',
    'Send the body as JSON, with the header "Content-Type: application/json".',
  );
}

function statusOf(error: unknown): number {
  if (error instanceof HttpException) return error.getStatus();
  return error instanceof Error && 'statusCode' in error ? Number(error.statusCode) : 500;
}
