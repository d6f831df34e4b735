/** Why a request was turned down. The platform maps each to an HTTP status. */
export type RefusalKind = 'invalid' | 'forbidden' | 'not-found' | 'conflict' | 'stale';

/** One bad field: a JSON pointer into the request, and how to fix it. */
export interface Fault {
  readonly pointer: string;
  readonly detail: string;
}

/** The rules' "no". It is returned, never thrown. */
export class Refusal {
  constructor(
    readonly kind: RefusalKind,
    readonly code: string,
    readonly detail: string,
    readonly faults: readonly Fault[] = [],
  ) {}

  /** The same refusal for a part of a larger request, such as `/rolls/3` of a batch. */
  under(prefix: string): Refusal {
    const faults = this.faults.map(({ pointer, detail }) => ({ pointer: prefix + pointer, detail }));
    return new Refusal(this.kind, this.code, this.detail, faults);
  }
}

export const isRefusal = (value: unknown): value is Refusal => value instanceof Refusal;

export function invalid(code: string, pointer: string, detail: string): Refusal {
  return new Refusal('invalid', code, detail, [{ pointer, detail }]);
}

/** Several bad fields at once, so that the caller can mend them all in one go. */
export function invalidFields(code: string, faults: readonly Fault[]): Refusal {
  const shown = faults.slice(0, 5).map((fault) => fault.detail);
  if (faults.length > shown.length)
    shown.push(`${faults.length - shown.length} more are listed in "errors".`);
  return new Refusal('invalid', code, shown.join(' '), faults);
}

export const forbidden = (code: string, detail: string): Refusal => new Refusal('forbidden', code, detail);
export const notFound = (code: string, detail: string): Refusal => new Refusal('not-found', code, detail);
export const conflict = (code: string, detail: string): Refusal => new Refusal('conflict', code, detail);

/** Escapes one step of a JSON pointer (RFC 6901). */
export const pointerStep = (key: PropertyKey): string =>
  `/${String(key).replaceAll('~', '~0').replaceAll('/', '~1')}`;
