import { nodeCrypto } from '../../platform/runtime/node-crypto';
import { verify, type VerifyOptions } from '..';

export const check = (file: Parameters<typeof verify>[0], options: VerifyOptions = {}) =>
  verify(file, { crypto: nodeCrypto, ...options });

/** What a report looks like when one entry, or none, is to blame. */
export const rejected = (check: string, index: number | null, reason: RegExp) => ({
  valid: false,
  verdict: 'invalid',
  failure: { check, index, reason: expect.stringMatching(reason) },
});
