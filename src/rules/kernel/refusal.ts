import type { RefusalCode, RefusalKind } from './error-codes';

/** One bad field: a JSON pointer into the request, and how to fix it. */
export interface Fault {
  readonly pointer: string;
  readonly detail: string;
}

/** The rules' "no". It is returned, never thrown. Its code must be registered for its kind. */
export class Refusal<Kind extends RefusalKind = RefusalKind> {
  constructor(
    readonly kind: Kind,
    readonly code: RefusalCode<NoInfer<Kind>>,
    readonly detail: string,
    readonly faults: readonly Fault[] = [],
  ) {}

  /** The same refusal for a part of a larger request, such as `/rolls/3` of a batch. */
  under(prefix: string): Refusal {
    const faults = this.faults.map(({ pointer, detail }) => ({ pointer: prefix + pointer, detail }));
    return new Refusal(this.kind, this.code, this.detail, faults);
  }

  /** The same refusal, with one more sentence in its detail. */
  followedBy(sentence: string): Refusal {
    return new Refusal(this.kind, this.code, `${this.detail} ${sentence}`, this.faults);
  }

  /** One refusal, with this one's code, that lists the bad fields of the others too. */
  joinedWith(...others: readonly Refusal[]): Refusal {
    const faults = [this, ...others].flatMap((refusal) => refusal.faults);
    return new Refusal(this.kind, this.code, summarizeFaults(faults), faults);
  }
}

/** Joins the details of the first few faults into one text. */
function summarizeFaults(faults: readonly Fault[]): string {
  const shown = faults.slice(0, 5).map((fault) => fault.detail);
  if (faults.length > shown.length)
    shown.push(`${faults.length - shown.length} more are listed in "errors".`);
  return shown.join(' ');
}

export const isRefusal = (value: unknown): value is Refusal => value instanceof Refusal;

export function invalid(code: RefusalCode<'invalid'>, pointer: string, detail: string): Refusal {
  return new Refusal('invalid', code, detail, [{ pointer, detail }]);
}

/** Refuses several bad fields at once, so that the caller can mend them all in one go. */
export function invalidFields(code: RefusalCode<'invalid'>, faults: readonly Fault[]): Refusal {
  return new Refusal('invalid', code, summarizeFaults(faults), faults);
}

export const forbidden = (code: RefusalCode<'forbidden'>, detail: string): Refusal =>
  new Refusal('forbidden', code, detail);
export const notFound = (code: RefusalCode<'not-found'>, detail: string): Refusal =>
  new Refusal('not-found', code, detail);
export const conflict = (code: RefusalCode<'conflict'>, detail: string): Refusal =>
  new Refusal('conflict', code, detail);

/** Escapes one step of a JSON pointer (RFC 6901). */
export const pointerStep = (key: PropertyKey): string =>
  `/${String(key).replaceAll('~', '~0').replaceAll('/', '~1')}`;
