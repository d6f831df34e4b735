import { createHmac } from 'node:crypto';
import fc from 'fast-check';
import { nodeCrypto } from './node-crypto';

it('gives the HMAC that Node gives, for any text, shorter or longer than a block', () => {
  const text = fc.oneof(
    fc.string({ unit: 'binary', maxLength: 130, size: 'max' }),
    fc.string({ unit: 'binary', maxLength: 3 }),
    fc.string({ maxLength: 130, size: 'max' }),
    fc.string({ minLength: 63, maxLength: 65 }),
  );
  fc.assert(
    fc.property(text, text, (key, message) => {
      expect(Buffer.from(nodeCrypto.hmacSha256(key, message))).toEqual(
        createHmac('sha256', key).update(message).digest(),
      );
    }),
    { seed: 2104, numRuns: 500 },
  );
});
