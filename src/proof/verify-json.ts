import { isObject } from '../rules/kernel/objects';
import type { Crypto } from './crypto';
import { cutShortFlaw, Flaw, quoted, unrecognizedFlaw } from './flaw';
import { type JsonItem, readJson, type TextPieces } from './read-json';
import { type CheckedEntry, type ReplayOutcome, type Report, ReportBuilder } from './report';
import { EXPORT_FORMAT, RECEIPT_FORMAT } from './shapes';
import type { TrustOptions } from './trust';
import { ExportCheck } from './verify-export';
import { checkReceipt } from './verify-receipt';

/** Runs the rules again. It comes in as an argument so that the page need not carry the rules. */
export interface Replayer {
  readonly outcome: ReplayOutcome;
  add(entry: CheckedEntry): void;
  /** Returns the reason to refuse the log, if there is one. */
  finish(): Flaw | undefined;
}

export interface FileOptions extends TrustOptions {
  readonly crypto: Crypto;
  readonly replayer?: Replayer;
  /** Runs for each entry of an export as it passes, before the root is known to be right. A promise is awaited. */
  readonly onEntry?: (entry: CheckedEntry, size: number) => unknown;
}

/** Verifies an export or a receipt that is text already, so that the client need not carry what reads files. */
export async function verifyJson(text: TextPieces, options: FileOptions): Promise<Report> {
  const builder = new ReportBuilder({
    history: options.since !== undefined,
    replay: options.replayer !== undefined,
  });
  const items = readJson(text);
  try {
    const first = recognize(await nextOf(items));
    if (first.format === EXPORT_FORMAT) await readExport(first, items, options, builder);
    else await readReceipt(first, items, options, builder);
    return builder.report();
  } catch (error) {
    if (error instanceof Flaw) return builder.report(error);
    throw error;
  } finally {
    await items.return(undefined);
  }
}

async function nextOf(items: AsyncGenerator<JsonItem>): Promise<JsonItem | undefined> {
  const next = await items.next();
  return next.done ? undefined : next.value;
}

function recognize(item: JsonItem | undefined): Readonly<Record<string, unknown>> {
  if (!item) throw unrecognizedFlaw('The file is empty.');
  const stranger = 'This is neither a Wild Die export nor a receipt.';
  if ('fault' in item) {
    const ours = /^\{.*"wild-die(-log|-receipt)?\//s.test(item.text.slice(0, 1000));
    if (ours) throw unreadable(item.fault, null);
    const advice = item.text.includes('\0') ? ' If it is one, save it as UTF-8 and try again.' : '';
    throw unrecognizedFlaw(stranger + advice);
  }

  const value = isObject(item.value) ? item.value : {};
  const { format, detail, leaf } = value;
  if (format === EXPORT_FORMAT || format === RECEIPT_FORMAT) return value;
  if (typeof format === 'string' && format.startsWith('wild-die-'))
    throw unrecognizedFlaw(`This verifier does not know the format ${quoted(format)}. A newer one may.`);
  if (typeof detail === 'string')
    throw unrecognizedFlaw(`${stranger} It is a saved error: ${quoted(detail, 300)}`);
  if (typeof leaf === 'string')
    throw unrecognizedFlaw(`${stranger} It may be an export without its first line.`);
  throw unrecognizedFlaw(stranger);
}

function unreadable(fault: 'unfinished' | 'damaged' | 'too-long', index: number | null): Flaw {
  if (fault === 'unfinished') return cutShortFlaw('it stops in the middle of a line.', index);
  if (fault === 'damaged')
    return new Flaw(
      'format',
      index,
      `${index === null ? 'The file' : 'Its line'} is damaged: it is not JSON.`,
    );
  const subject = index === null ? 'The file' : `Entry ${index}`;
  const reason = `${subject} is longer than this verifier can hold, so the check stopped there.`;
  return new Flaw('format', index, reason, 'undecided');
}

async function readExport(
  header: unknown,
  items: AsyncIterable<JsonItem>,
  options: FileOptions,
  builder: ReportBuilder,
): Promise<void> {
  const { replayer, onEntry } = options;
  builder.found.kind = 'export';
  builder.found.replay = replayer?.outcome ?? null;
  const check = new ExportCheck(options.crypto, header, options, builder);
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
  builder.pass('replay');
}

async function readReceipt(
  receipt: unknown,
  items: AsyncGenerator<JsonItem>,
  options: FileOptions,
  builder: ReportBuilder,
): Promise<void> {
  builder.found.kind = 'receipt';
  if (await nextOf(items)) throw new Flaw('format', null, 'The file has other text after the receipt.');
  checkReceipt(options.crypto, receipt, options, builder);
  if (options.replayer)
    throw new Flaw(
      'replay',
      null,
      "A receipt cannot be replayed. That takes the game master's export.",
      'undecided',
    );
}
