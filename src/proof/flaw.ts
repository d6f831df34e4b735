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

/** Ends a verification. It never leaves this folder: the caller gets it as part of a report. */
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

export const cutShort = (reason: string, index: number | null = null): Flaw =>
  new Flaw('format', index, `The file is cut short: ${reason}`, 'cut-short');

export const notOurs = (reason: string): Flaw => new Flaw('format', null, reason, 'unrecognized');

/** Words from a file, made short and safe for a terminal. */
export function printable(words: string, most = 120): string {
  const shown = words.length > most ? `${words.slice(0, most)}…` : words;
  return shown.replace(/[\p{C}\p{Zl}\p{Zp}]/gu, '\ufffd');
}

export const quoted = (words: string, most?: number): string => `"${printable(words, most)}"`;
