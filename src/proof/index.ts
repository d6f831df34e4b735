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
 * Verifies an export or a receipt, given as text, bytes, a `Blob`, a stream or, for a receipt, parsed JSON.
 * The file may be gzipped, re-indented or inside a Markdown fence, with any line ends and blank lines. It may be
 * UTF-8, or UTF-16 with a byte order mark.
 * An export is read a line at a time. About 30 bytes are kept for each ordinary roll, because a later entry may amend
 * it. A replay also keeps the bodies, which the command puts in a temporary file.
 * Whatever the file holds, this gives a report. It rejects only if the source cannot be read. It runs in Node and in browsers.
 * @example
 * ```js
 * import { createReadStream } from 'node:fs';
 * import { verify } from 'wild-die/verify';
 *
 * const report = await verify(createReadStream('log.ndjson'), { key: verifierKey });
 * if (!report.valid) console.log(`Entry ${report.failure.index}: ${report.failure.reason}`);
 * ```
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
