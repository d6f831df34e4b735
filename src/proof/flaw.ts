/** The steps of a verification, in order. */
export const CHECK_NAMES = [
  'format',
  'signature',
  'tree',
  'bodies',
  'seeds',
  'dice',
  'history',
  'replay',
] as const;
export type CheckName = (typeof CHECK_NAMES)[number];

/** `undecided` means that nothing wrong was found, but a check that was asked for could not be made. */
export type Verdict = 'valid' | 'invalid' | 'cut-short' | 'unrecognized' | 'undecided';

/** A flaw is thrown to end a verification. The caller of `verify` never sees it, and gets a report instead. */
export class Flaw extends Error {
  constructor(
    readonly check: CheckName,
    readonly index: number | null,
    reason: string,
    readonly verdict: Exclude<Verdict, 'valid'> = 'invalid',
  ) {
    super(reason);
  }
}

export const cutShortFlaw = (reason: string, index: number | null = null): Flaw =>
  new Flaw('format', index, `The file is cut short: ${reason}`, 'cut-short');

export const unrecognizedFlaw = (reason: string): Flaw => new Flaw('format', null, reason, 'unrecognized');

/** Makes text from a file short, and safe to print on a terminal. */
export function printable(words: string, most = 120): string {
  const shown = words.length > most ? `${words.slice(0, most)}…` : words;
  return shown.replace(/[\p{C}\p{Zl}\p{Zp}]/gu, '\ufffd');
}

export const quoted = (words: string, most?: number): string => `"${printable(words, most)}"`;
