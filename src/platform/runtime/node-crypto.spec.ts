import fc from 'fast-check';
import { toHex } from '../../proof/bytes';
import { nobleCrypto } from '../../proof/noble-crypto';
import { nodeCrypto } from './node-crypto';

it('gives the digests that a browser’s verifier gives, for any text, shorter or longer than a block', () => {
  const text = fc.oneof(
    fc.string({ unit: 'binary', maxLength: 130, size: 'max' }),
    fc.string({ unit: 'binary', maxLength: 3 }),
    fc.string({ maxLength: 130, size: 'max' }),
    fc.string({ minLength: 63, maxLength: 65 }),
  );
  fc.assert(
    fc.property(text, text, (key, message) => {
      expect(toHex(nodeCrypto.hmacSha256(key, message))).toBe(toHex(nobleCrypto.hmacSha256(key, message)));
      expect(toHex(nodeCrypto.sha256(message))).toBe(nobleCrypto.sha256Hex(message));
    }),
    { seed: 2104, numRuns: 500 },
  );
});
