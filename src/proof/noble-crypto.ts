import { ed25519 } from '@noble/curves/ed25519.js';
import { hmac } from '@noble/hashes/hmac.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { toHex } from './bytes';
import type { Crypto } from './crypto';

const encoder = new TextEncoder();
const bytesOf = (data: Uint8Array | string): Uint8Array =>
  typeof data === 'string' ? encoder.encode(data) : data;

/** The primitives in plain JavaScript, which runs anywhere. */
export const nobleCrypto: Crypto = {
  sha256: (data) => sha256(bytesOf(data)),
  sha256Hex: (data) => toHex(sha256(bytesOf(data))),
  hmacSha256: (key, message) => hmac(sha256, bytesOf(key), bytesOf(message)),
  verifyEd25519: (publicKey, message, signature) =>
    ed25519.verify(signature, message, publicKey, { zip215: false }),
};
