import { STATUS_CODES } from 'node:http';
import { type Fault, isRefusal, type Refusal, type RefusalKind } from '../../rules/kernel/refusal';

const STATUS: Record<RefusalKind, number> = {
  invalid: 422,
  forbidden: 403,
  'not-found': 404,
  conflict: 409,
  stale: 412,
};

export interface ProblemDocument {
  readonly type: string;
  readonly title: string;
  readonly status: number;
  readonly code: string;
  readonly detail: string;
  readonly errors: readonly Fault[];
}

/** An error answer (RFC 9457). Both APIs throw it, and each shows it in its own way. */
export class Problem extends Error {
  constructor(
    readonly status: number,
    readonly code: string,
    detail: string,
    readonly faults: readonly Fault[] = [],
    /** In seconds. */
    readonly retryAfter?: number,
  ) {
    super(detail);
  }

  static from(refusal: Refusal): Problem {
    return new Problem(STATUS[refusal.kind], refusal.code, refusal.detail, refusal.faults);
  }

  document(): ProblemDocument {
    const { status, code, message: detail, faults: errors } = this;
    return { type: 'about:blank', title: STATUS_CODES[status] ?? 'Error', status, code, detail, errors };
  }
}

/** Lets a value through, and throws a refusal as its problem. */
export function accepted<Value>(value: Value | Refusal): Value {
  if (isRefusal(value)) throw Problem.from(value);
  return value;
}

export const missing = (code: string, detail: string): Problem => new Problem(404, code, detail);
export const unauthorized = (code: string, detail: string): Problem => new Problem(401, code, detail);
export const tooMany = (code: string, detail: string, seconds = 1): Problem =>
  new Problem(429, code, detail, [], seconds);
export const unavailable = (code: string, detail: string): Problem => new Problem(503, code, detail, [], 1);
