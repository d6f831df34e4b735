import { createReadStream, createWriteStream, existsSync } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { createGzip, type Gzip } from 'node:zlib';
import type { z } from 'zod';
import { MIGRATIONS } from '../../../migrations';
import { Flaw, printable } from '../../proof/flaw';
import { type JsonItem, readJson } from '../../proof/read-json';
import { readText } from '../../proof/read-text';
import { isObject } from '../../rules/kernel/objects';
import { OperatorError } from '../config/operator-error';

/** A restore sends the database this much in one statement. */
export const BYTES_AT_A_TIME = 2 * 1024 * 1024;

export const compressor = (): Gzip => createGzip({ level: 3 });

/** Writes a new file, which appears only once it is whole. */
export async function writeBackup(file: string, lines: AsyncIterable<string>): Promise<void> {
  if (existsSync(file)) throw new OperatorError(`${file} exists already. Choose another name, or remove it.`);
  const draft = `${file}.${process.pid}.part`;
  try {
    // Only its owner may read the file: it holds the waiting seeds, the hidden entries and perhaps the signing key.
    await pipeline(lines, compressor(), createWriteStream(draft, { mode: 0o600, flush: true }));
    await rename(draft, file);
  } catch (error) {
    await rm(draft, { force: true });
    throw error instanceof Error && 'path' in error
      ? new OperatorError(`Cannot write ${file}: ${error.message}`)
      : error;
  }
}

export const damaged = (how: string): OperatorError =>
  new OperatorError(`The backup is ${how}. Nothing was restored.`);

export const tooNew = (): OperatorError =>
  new OperatorError('A newer Wild Die made this backup. Restore it with that version.');

/** Throws an error of the database again, as damage to the file if it is about the rows that were sent. */
export function blameFile(error: unknown): never {
  throw error instanceof Error && 'code' in error && /^(2[23]|42703|54000)/.test(String(error.code))
    ? damaged(`damaged (${printable(error.message, 300)})`)
    : error;
}

/** Finds the migrations that a backup was made under. */
export function migrationsOf(header: { readonly migrations: readonly string[] }): typeof MIGRATIONS {
  const known = MIGRATIONS.filter(({ name }) => header.migrations.includes(name));
  if (known.length < header.migrations.length) throw tooNew();
  return known;
}

/** A file whose first line has been read. It is read only once, so it may be a pipe. */
export class OpenBackup {
  private constructor(
    private readonly file: string,
    readonly first: unknown,
    /** The lines after the first. */
    readonly values: AsyncIterable<unknown>,
  ) {}

  static async of(file: string): Promise<OpenBackup> {
    const values = valuesOf(file);
    return new OpenBackup(file, (await values.next()).value, values);
  }

  get format(): string {
    return isObject(this.first) && typeof this.first.format === 'string' ? this.first.format : '';
  }

  header<Header>(shape: z.ZodType<Header>): Header {
    const header = shape.safeParse(this.first).data;
    if (header) return header;
    if (Number(/^wild-die-(?:backup|campaign)\/(\d+)$/.exec(this.format)?.[1]) > 1) throw tooNew();
    throw new OperatorError(
      `${this.file} is not a Wild Die backup. "wild-die backup" makes one; a log export is not one.`,
    );
  }
}

async function* valuesOf(file: string): AsyncGenerator<unknown, void> {
  let item: JsonItem | undefined;
  let read = 0;
  try {
    for await (item of readJson(readText(createReadStream(file)))) {
      if ('fault' in item) break;
      read++;
      yield item.value;
    }
  } catch (error) {
    if (error instanceof Flaw) throw damaged(`unreadable (${error.message.replace(/\.$/, '')})`);
    throw new OperatorError(`Cannot read ${file}: ${(error as Error).message}`);
  }
  if (read > 0 && item && 'fault' in item) {
    const faults = { unfinished: 'cut short', damaged: 'damaged', 'too-long': 'too long to read' };
    throw damaged(`${faults[item.fault]} after line ${read}`);
  }
}
