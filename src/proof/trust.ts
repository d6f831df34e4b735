import { isObject } from '../rules/kernel/objects';
import { type Checkpoint, openCheckpoint } from './checkpoint';
import type { Crypto } from './crypto';
import { Flaw, quoted } from './flaw';
import { parseVerifierKey, type VerifierKey } from './note';
import type { ReportBuilder } from './report';

/** What the caller knows from outside the file. */
export interface TrustOptions {
  /** The campaign's verifier key, with or without quotes. Without it, the file's own is trusted. */
  readonly key?: string;
  /** An older checkpoint: its text, a saved `/v1/log/checkpoint` answer, or an older receipt or export. */
  readonly since?: string;
}

export interface SignedHead {
  readonly key: VerifierKey;
  readonly head: Checkpoint;
}

const KEY_IN_TEXT = /wild-die\/[\w-]{1,64}\+[0-9a-f]{8}\+[A-Za-z0-9+/]{44}(?![\w+/])/g;

/** Finds the one verifier key in a text, which may have quotes or the rest of a JSON answer around it. */
export function verifierKeyIn(text: string): string | undefined {
  const [key, another] = new Set(text.match(KEY_IN_TEXT));
  return another === undefined ? key : undefined;
}

export function checkSignature(
  crypto: Crypto,
  file: { readonly verifierKey: string; readonly checkpoint: string },
  trust: TrustOptions,
  builder: ReportBuilder,
): SignedHead {
  const given = trust.key && (verifierKeyIn(trust.key) ?? trust.key.trim());
  const text = given ?? file.verifierKey;
  const key = parseVerifierKey(crypto, text);
  if (!key) {
    const whose = given === undefined ? "The file's key" : 'The key that you gave';
    throw new Flaw(
      'signature',
      null,
      `${whose} is not a verifier key, which looks like wild-die/<id>+<hex>+<base64>.`,
    );
  }
  builder.found.verifierKey = text;
  builder.found.keyGiven = given !== undefined;

  const head = openCheckpoint(crypto, file.checkpoint, key);
  if (!head) {
    const reason =
      text === file.verifierKey
        ? 'The signature on the checkpoint does not match the key.'
        : `The checkpoint is not signed by the key that you gave. The file names the key ${quoted(file.verifierKey)}.`;
    throw new Flaw('signature', null, reason);
  }
  builder.found.log = head.log;
  builder.found.size = head.size;
  builder.found.checkpoint = file.checkpoint;
  builder.pass('signature');
  return { key, head };
}

export function openOlderCheckpoint(
  crypto: Crypto,
  since: string,
  { key, head }: SignedHead,
  builder: ReportBuilder,
): Checkpoint {
  const note = noteIn(since);
  if (!note) {
    const reason = 'The older checkpoint cannot be read. Give a saved checkpoint, receipt or export.';
    throw new Flaw('history', null, reason, 'undecided');
  }
  const older = openCheckpoint(crypto, note, key);
  if (!older)
    throw new Flaw('history', null, 'The older checkpoint is not signed by the same key for the same log.');
  builder.found.since = older.size;
  if (older.size > head.size) {
    const reason = `The older checkpoint covers ${older.size} entries and this file only ${head.size}. Either the log has lost entries, or this file is the older of the two.`;
    throw new Flaw('history', null, reason);
  }
  return older;
}

export const historyRewritten = ({ size }: Checkpoint): Flaw =>
  new Flaw(
    'history',
    null,
    `History was rewritten: the first ${size} entries are not those of the older checkpoint.`,
  );

/** Undoes what editors, shells and chat windows do to a note. Its signature still has to hold. */
function noteIn(since: string): string | undefined {
  const text = since.trim();
  const inner = jsonIn(text) ?? jsonIn(text.split('\n', 1).join(''));
  const note = isObject(inner) ? inner.checkpoint : (inner ?? text);
  if (typeof note !== 'string') return undefined;
  const lines = note.trim().split(/\r?\n/);
  return lines.length < 5 ? undefined : `${lines.map((line) => line.trim()).join('\n')}\n`;
}

function jsonIn(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
