import { createPublicKey, hash, verify } from 'node:crypto';
import type { Crypto } from '../proof/crypto';

const BLOCK = 64;
const DIGEST = 32;

const keyBlock = Buffer.alloc(BLOCK);
const outer = new Uint8Array(BLOCK + DIGEST);

/** Having the digest as text and copying it is quicker than having Node allocate a buffer for it. */
function digestInto(target: Uint8Array, offset: number, data: Uint8Array | string): Uint8Array {
  const digest = hash('sha256', data, 'binary');
  for (let at = 0; at < DIGEST; at++) target[offset + at] = digest.charCodeAt(at);
  return target;
}

const sha256 = (data: Uint8Array | string): Uint8Array => digestInto(new Uint8Array(DIGEST), 0, data);

/** RFC 2104 over the one-shot hash. `createHmac` gives the same bytes, but setting it up costs more than a whole roll. */
function hmacSha256(key: string, message: string): Uint8Array {
  const isLong = Buffer.byteLength(key) > BLOCK;
  if (isLong) digestInto(keyBlock, 0, key);
  const length = isLong ? DIGEST : keyBlock.write(key);
  const inner = Buffer.allocUnsafe(BLOCK + Buffer.byteLength(message));
  for (let at = 0; at < BLOCK; at++) {
    const byte = at < length ? (keyBlock[at] ?? 0) : 0;
    inner[at] = byte ^ 0x36;
    outer[at] = byte ^ 0x5c;
  }
  inner.write(message, BLOCK);
  return sha256(digestInto(outer, BLOCK, inner));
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
