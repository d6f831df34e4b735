import { createHmac, createPublicKey, hash, verify } from 'node:crypto';
import type { Crypto } from '../../proof/crypto';

/** The primitives of `src/proof`, from Node's own library. */
export const nodeCrypto: Crypto = {
  sha256: (data) => hash('sha256', data, 'buffer'),
  sha256Hex: (data) => hash('sha256', data, 'hex'),
  hmacSha256: (key, message) => createHmac('sha256', key).update(message).digest(),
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
