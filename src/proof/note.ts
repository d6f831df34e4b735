import { concatBytes, fromBase64, sameBytes, toBase64, toHex, utf8ToBytes } from './bytes';
import type { Crypto } from './crypto';

// This file implements C2SP signed notes (c2sp.org/signed-note), with Ed25519 keys only.

const ED25519 = 1;
const KEY_BYTES = 32;
const KEY_ID_BYTES = 4;
const SIGNATURE_BYTES = 64;
const MAX_SIGNATURES = 100;
const MAX_LENGTH = 100_000;

export interface VerifierKey {
  readonly name: string;
  readonly id: Uint8Array;
  readonly publicKey: Uint8Array;
}

export interface Signer {
  readonly publicKey: Uint8Array;
  sign(message: Uint8Array): Uint8Array;
}

const typed = (publicKey: Uint8Array): Uint8Array => concatBytes(Uint8Array.of(ED25519), publicKey);

const keyId = (crypto: Crypto, name: string, publicKey: Uint8Array): Uint8Array =>
  crypto.sha256(concatBytes(utf8ToBytes(`${name}\n`), typed(publicKey))).subarray(0, KEY_ID_BYTES);

export function formatVerifierKey(crypto: Crypto, name: string, publicKey: Uint8Array): string {
  return `${name}+${toHex(keyId(crypto, name, publicKey))}+${toBase64(typed(publicKey))}`;
}

export function parseVerifierKey(crypto: Crypto, text: string): VerifierKey | undefined {
  // The base64 part may itself hold a plus sign.
  const [, name, hexId, encoded] = /^([^\s\p{C}+]{1,256})\+([0-9a-f]{8})\+(\S{44})$/u.exec(text) ?? [];
  const bytes = fromBase64(encoded ?? '');
  if (name === undefined || bytes?.length !== 1 + KEY_BYTES || bytes[0] !== ED25519) return undefined;
  const publicKey = bytes.subarray(1);
  const id = keyId(crypto, name, publicKey);
  return toHex(id) === hexId ? { name, id, publicKey } : undefined;
}

/** Signs a text, which must end in a newline. */
export function signNote(crypto: Crypto, text: string, name: string, signer: Signer): string {
  const signature = concatBytes(keyId(crypto, name, signer.publicKey), signer.sign(utf8ToBytes(text)));
  return `${text}\n— ${name} ${toBase64(signature)}\n`;
}

/** Returns the text of a note, if this key has signed it. Other signers are ignored. */
export function openNote(crypto: Crypto, note: string, key: VerifierKey): string | undefined {
  const gap = note.lastIndexOf('\n\n');
  if (gap < 0 || note.length > MAX_LENGTH || !note.endsWith('\n')) return undefined;
  const text = note.slice(0, gap + 1);
  const lines = note.slice(gap + 2, -1).split('\n');
  if (lines.length > MAX_SIGNATURES) return undefined;

  const ours: Uint8Array[] = [];
  for (const line of lines) {
    const [, name, encoded] = /^— (\S+) (\S+)$/.exec(line) ?? [];
    const bytes = fromBase64(encoded ?? '');
    if (!bytes || bytes.length <= KEY_ID_BYTES) return undefined;
    if (name === key.name && sameBytes(bytes.subarray(0, KEY_ID_BYTES), key.id))
      ours.push(bytes.subarray(KEY_ID_BYTES));
  }
  const holds = (signature: Uint8Array): boolean =>
    signature.length === SIGNATURE_BYTES && crypto.verifyEd25519(key.publicKey, utf8ToBytes(text), signature);
  return ours.length > 0 && ours.every(holds) ? text : undefined;
}
