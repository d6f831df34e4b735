import type { Crypto } from './crypto';
import { cutShort, Flaw, notOurs, quoted } from './flaw';
import { type Item, MAX_LINE, readJson } from './read-json';
import { type FileSource, readText } from './read-text';
import { type CheckedEntry, type ReplayOutcome, type Report, Tally } from './report';
import { EXPORT_FORMAT, isRecord, RECEIPT_FORMAT } from './shapes';
import type { Trust } from './trust';
import { ExportCheck } from './verify-export';
import { checkReceipt } from './verify-receipt';

/** Runs the rules again. It comes in as an argument so that the page need not carry the rules. */
export interface Replayer {
  readonly outcome: ReplayOutcome;
  add(entry: CheckedEntry): void;
  /** The reason to refuse the log, if there is one. */
  finish(): Flaw | undefined;
}

export interface FileOptions extends Trust {
  readonly crypto: Crypto;
  readonly replayer?: Replayer;
  /** Called for each entry of an export as it passes, before the root is known to be right. A promise is awaited. */
  readonly onEntry?: (entry: CheckedEntry, size: number) => unknown;
}

/** Verifies an export or a receipt. Whatever the file holds, this gives a report; it rejects only if reading fails. */
export async function verifyFile(source: FileSource, options: FileOptions): Promise<Report> {
  const tally = new Tally({ history: options.since !== undefined, replay: options.replayer !== undefined });
  const items = readJson(readText(source));
  try {
    const first = recognize(await nextOf(items));
    if (first.format === EXPORT_FORMAT) await readExport(first, items, options, tally);
    else await readReceipt(first, items, options, tally);
    return tally.report();
  } catch (error) {
    if (error instanceof Flaw) return tally.report(error);
    throw error;
  } finally {
    await items.return(undefined);
  }
}

async function nextOf(items: AsyncGenerator<Item>): Promise<Item | undefined> {
  const next = await items.next();
  return next.done ? undefined : next.value;
}

function recognize(item: Item | undefined): Readonly<Record<string, unknown>> {
  if (!item) throw notOurs('The file is empty.');
  const stranger = 'This is neither a Wild Die export nor a receipt.';
  if ('fault' in item) {
    const ours = /^\{.*"wild-die(-log|-receipt)?\//s.test(item.text.slice(0, 1000));
    throw ours ? unreadable(item.fault, null) : notOurs(stranger);
  }

  const value = isRecord(item.value) ? item.value : {};
  const { format, detail, leaf } = value;
  if (format === EXPORT_FORMAT || format === RECEIPT_FORMAT) return value;
  if (typeof format === 'string' && format.startsWith('wild-die-'))
    throw notOurs(`This verifier does not know the format ${quoted(format)}. A newer one may.`);
  if (typeof detail === 'string') throw notOurs(`${stranger} It is a saved error: ${quoted(detail, 300)}`);
  if (typeof leaf === 'string') throw notOurs(`${stranger} It may be an export without its first line.`);
  throw notOurs(stranger);
}

function unreadable(fault: 'unfinished' | 'damaged' | 'too-long', index: number | null): Flaw {
  if (fault === 'unfinished') return cutShort('it stops in the middle of a line.', index);
  const subject = index === null ? 'The file' : 'Its line';
  const reason = fault === 'damaged' ? 'is damaged: it is not JSON' : `is longer than ${MAX_LINE} characters`;
  return new Flaw('format', index, `${subject} ${reason}.`);
}

async function readExport(
  header: unknown,
  items: AsyncIterable<Item>,
  options: FileOptions,
  tally: Tally,
): Promise<void> {
  const { replayer, onEntry } = options;
  tally.found.kind = 'export';
  tally.found.replay = replayer?.outcome ?? null;
  const check = new ExportCheck(options.crypto, header, options, tally);
  for await (const item of items) {
    if ('fault' in item && check.next === check.head.size)
      throw new Flaw('format', null, 'The file has other text after its last entry.');
    if ('fault' in item) throw unreadable(item.fault, check.next);
    const entry = check.add(item.value);
    replayer?.add(entry);
    await onEntry?.(entry, check.head.size);
  }
  check.finish();

  const flaw = replayer?.finish();
  if (flaw) throw flaw;
  tally.pass('replay');
}

async function readReceipt(
  receipt: unknown,
  items: AsyncGenerator<Item>,
  options: FileOptions,
  tally: Tally,
): Promise<void> {
  tally.found.kind = 'receipt';
  if (await nextOf(items)) throw new Flaw('format', null, 'The file has other text after the receipt.');
  checkReceipt(options.crypto, receipt, options, tally);
  if (options.replayer)
    throw new Flaw(
      'replay',
      null,
      "A receipt cannot be replayed. That takes the game master's export.",
      'undecided',
    );
}
