import { createReadStream, existsSync } from 'node:fs';
import { nodeCrypto } from '../platform/runtime/node-crypto';
import { type CheckedEntry, type Report, type Verdict, verify } from '../proof';
import { asciiJson } from '../proof/ascii-json';
import { formatCount } from '../proof/counts';
import { readText } from '../proof/read-text';
import { DiskShelf } from './disk-shelf';
import { CLEAR_LINE } from './status-line';
import { reportText } from './verify-text';

export interface VerifyFlags {
  /** A verifier key, or a file that holds one. */
  readonly key?: string;
  /** An older checkpoint, or a file that holds one. */
  readonly since?: string;
  readonly replay?: boolean;
  readonly json?: boolean;
}

export interface Terminal {
  readonly stdout: { write(text: string): unknown };
  readonly stderr: { write(text: string): unknown; readonly isTTY?: boolean };
}

const EXIT_CODES: Readonly<Record<Verdict, number>> = {
  valid: 0,
  invalid: 1,
  'cut-short': 1,
  unrecognized: 2,
  undecided: 2,
};

/** This much of a flag's file is read. It is enough for any receipt, and for the first line of an export. */
const FLAG_FILE_LENGTH = 4 * 1024 * 1024;
const PROGRESS_EVERY = 2000;

const FILE_ERRORS: ReadonlyMap<unknown, string> = new Map([
  ['ENOENT', 'there is no such file'],
  ['EISDIR', 'it is a folder'],
  ['EACCES', 'you may not read it'],
]);

/** Verifies a file, or standard input for `-`, prints the result and gives the exit code. */
export async function runVerify(
  file: string,
  flags: VerifyFlags,
  terminal: Terminal = process,
): Promise<number> {
  const { stdout, stderr } = terminal;
  const shelf = flags.replay ? new DiskShelf() : undefined;
  const showProgress = ({ leaf }: CheckedEntry, size: number): void => {
    if (leaf.index % PROGRESS_EVERY === 0)
      stderr.write(`${CLEAR_LINE}Checked ${formatCount(leaf.index)} of ${formatCount(size)} entries`);
  };

  let report: Report;
  try {
    const key = await textOf(flags.key);
    const since = await textOf(flags.since);
    report = await verify(file === '-' ? process.stdin : createReadStream(file), {
      key,
      since,
      shelf,
      replay: flags.replay,
      crypto: nodeCrypto,
      onEntry: stderr.isTTY ? showProgress : undefined,
    });
  } catch (error) {
    const { code, path = file, message } = error as NodeJS.ErrnoException;
    const reason = `Cannot read ${path}: ${FILE_ERRORS.get(code) ?? message}.`;
    const failure = { check: 'format', index: null, reason };
    if (flags.json) stdout.write(asJson({ valid: false, verdict: 'unrecognized', failure }));
    else stderr.write(`${reason}\n`);
    return EXIT_CODES.unrecognized;
  } finally {
    shelf?.close();
    if (stderr.isTTY) stderr.write(CLEAR_LINE);
  }
  stdout.write(flags.json ? asJson(report) : reportText(report));
  return EXIT_CODES[report.verdict];
}

const asJson = (value: object): string => `${asciiJson(value, 2)}\n`;

/** Reads the start of the file that a flag names, or else returns the flag's own text. */
async function textOf(flag: string | undefined): Promise<string | undefined> {
  if (flag === undefined || !existsSync(flag)) return flag;
  let text = '';
  for await (const piece of readText(createReadStream(flag))) {
    text += piece;
    if (text.length > FLAG_FILE_LENGTH) break;
  }
  return text;
}
