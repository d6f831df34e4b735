import { fromBase64, toBase64 } from './bytes';
import type { Crypto } from './crypto';
import { openNote, type Signer, signNote, type VerifierKey } from './note';
import { HASH_BYTES } from './tree';

/** What the server vouches for: this log had this many entries, and they hash to this root. */
export interface Checkpoint {
  readonly log: string;
  readonly size: number;
  readonly root: Uint8Array;
}

/** Signs a C2SP `tlog-checkpoint` as a note. The key is named after the log. */
export function signCheckpoint(crypto: Crypto, { log, size, root }: Checkpoint, signer: Signer): string {
  return signNote(crypto, `${log}\n${size}\n${toBase64(root)}\n`, log, signer);
}

/** Reads the checkpoint in a note, if this key signed it for its own log. Extension lines are ignored. */
export function openCheckpoint(crypto: Crypto, note: string, key: VerifierKey): Checkpoint | undefined {
  const [log, digits = '', encoded = ''] = openNote(crypto, note, key)?.split('\n') ?? [];
  const size = /^(0|[1-9]\d*)$/.test(digits) ? Number(digits) : NaN;
  const root = fromBase64(encoded);
  if (log !== key.name || !Number.isSafeInteger(size) || root?.length !== HASH_BYTES) return undefined;
  return { log, size, root };
}
