import { createHmac, createPublicKey, hash, verify } from 'node:crypto';
import type { Crypto } from '../proof/crypto';

const BLOCK = 64;
const DIGEST = 32;

const innerByLength = Array.from({ length: 2 * BLOCK }, (_, length) => new Uint8Array(BLOCK + length));
const outer = new Uint8Array(BLOCK + DIGEST);

/** Having the digest as text and copying it is quicker than having Node allocate a buffer for it. */
function digestInto(target: Uint8Array, offset: number, data: Uint8Array | string): Uint8Array {
  const digest = hash('sha256', data, 'binary');
  for (let at = 0; at < DIGEST; at++) target[offset + at] = digest.charCodeAt(at);
  return target;
}

const sha256 = (data: Uint8Array | string): Uint8Array => digestInto(new Uint8Array(DIGEST), 0, data);

/**
 * Setting up `createHmac` costs more than a whole roll, so short ASCII, as seeds are, goes by RFC 2104 over the
 * one-shot hash.
 */
function hmacSha256(key: string, message: string): Uint8Array {
  const inner = innerByLength[message.length];
  if (inner && key.length <= BLOCK && fillBlocks(inner, key, message))
    return sha256(digestInto(outer, BLOCK, inner));
  return createHmac('sha256', key).update(message).digest();
}

/** False unless both texts are ASCII. */
function fillBlocks(inner: Uint8Array, key: string, message: string): boolean {
  let bits = 0;
  for (let at = 0; at < BLOCK; at++) {
    const code = at < key.length ? key.charCodeAt(at) : 0;
    inner[at] = code ^ 0x36;
    outer[at] = code ^ 0x5c;
    bits |= code;
  }
  for (let at = 0; at < message.length; at++) bits |= inner[BLOCK + at] = message.charCodeAt(at);
  return bits < 0x80;
}

export const nodeCrypto: Crypto = {
  sha256,
  sha256Hex: (data) => hash('sha256', data, 'hex'),
  hmacSha256,
  verifyEd25519(publicKey, message, signature) {
    const x = Buffer.from(publicKey).toString('base64url');
    return verify(
      null,
      message,
      createPublicKey({ key: { kty: 'OKP', crv: 'Ed25519', x }, format: 'jwk' }),
      signature,
    );
  },
};
