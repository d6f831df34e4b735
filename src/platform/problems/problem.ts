import { STATUS_CODES } from 'node:http';
import { type Fault, isRefusal, type Refusal } from '../../rules/kernel/refusal';
import { type ProblemCode, type ProblemStatus, STATUS_OF_KIND } from './codes';
import { withRouteHint } from './route-hints';

export interface ProblemDocument {
  readonly type: string;
  readonly title: string;
  readonly status: number;
  readonly code: string;
  readonly detail: string;
  readonly errors: readonly Fault[];
}

/** An error answer (RFC 9457). Both APIs throw it, and each shows it in its own way. */
export class Problem<Status extends ProblemStatus = ProblemStatus> extends Error {
  constructor(
    readonly status: Status,
    readonly code: ProblemCode<NoInfer<Status>>,
    detail: string,
    readonly faults: readonly Fault[] = [],
    /** In seconds. */
    readonly retryAfter?: number,
  ) {
    super(detail);
  }

  static from(refusal: Refusal): Problem {
    const { kind, code, detail, faults } = withRouteHint(refusal);
    return new Problem(STATUS_OF_KIND[kind], code, detail, faults);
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

/** Tells a problem from other values. `instanceof` alone would give it a status of type `any`. */
export const isProblem = (value: unknown): value is Problem => value instanceof Problem;

export const badField = (code: ProblemCode<422>, pointer: string, detail: string): Problem =>
  new Problem(422, code, detail, [{ pointer, detail }]);
export const missing = (code: ProblemCode<404>, detail: string): Problem => new Problem(404, code, detail);
export const unauthorized = (code: ProblemCode<401>, detail: string): Problem =>
  new Problem(401, code, detail);
export const tooMany = (code: ProblemCode<429>, detail: string, seconds = 1): Problem =>
  new Problem(429, code, detail, [], seconds);
export const unavailable = (code: ProblemCode<503>, detail: string): Problem =>
  new Problem(503, code, detail, [], 1);
