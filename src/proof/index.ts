import type { Crypto } from './crypto';
import { nobleCrypto } from './noble-crypto';
import type { FileSource } from './read-text';
import type { Report } from './report';
import { verifyFile } from './verify-file';
import type { FileOptions } from './verify-json';
import { Replay, type Shelf } from './replay';

export { type Checkpoint, openCheckpoint } from './checkpoint';
export type { Crypto } from './crypto';
export { commitmentTo, diceStream } from './dice-stream';
export { type Fairness, FAIRNESS_MEANS } from './fairness';
export type { CheckName, Verdict } from './flaw';
export { nobleCrypto } from './noble-crypto';
export { parseVerifierKey } from './note';
export type { FileSource } from './read-text';
export type { Check, CheckedEntry, Counts, Report } from './report';
export type { Shelf } from './replay';
export type { Afterwards, Receipt } from './shapes';
export { provesConsistency, provesInclusion } from './tree-proofs';

export interface VerifyOptions extends Pick<FileOptions, 'key' | 'since' | 'onEntry'> {
  /** Also runs the rules again on every command. This needs the game master's export. */
  readonly replay?: boolean;
  /** Keeps a replay's entries, since later commands may refer to them. By default they stay in memory. */
  readonly shelf?: Shelf;
  /** The hashes and signatures to use. By default they are in plain JavaScript. */
  readonly crypto?: Crypto;
}

/**
 * Verifies an export or a receipt, given as text, bytes, a stream or, for a receipt, parsed JSON.
 * Whatever the file holds, this gives a report; it rejects only if the source cannot be read.
 */
export function verify(
  file: FileSource | { readonly format: string },
  options: VerifyOptions = {},
): Promise<Report> {
  const { crypto = nobleCrypto, replay, shelf, ...rest } = options;
  return verifyFile(isSource(file) ? file : JSON.stringify(file), {
    ...rest,
    crypto,
    replayer: replay ? new Replay(crypto, shelf) : undefined,
  });
}

const SOURCE_MARKS = ['byteLength', 'stream', 'getReader', Symbol.asyncIterator];

const isSource = (file: string | object): file is FileSource =>
  typeof file === 'string' || SOURCE_MARKS.some((mark) => mark in file);
