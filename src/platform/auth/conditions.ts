import { canonical } from '../../proof/canonical';
import { badField, Problem } from '../problems/problem';
import { nodeCrypto } from '../runtime/node-crypto';
import { unstorable } from '../shapes/storable';
import type { Idempotency } from './caller';
import { UUID } from './keys';

const MAX_KEY_LENGTH = 255;

/** @param request whatever makes the request what it is: its operation, its parameters and its body */
export function readIdempotency(given: string, anonymous: boolean, request: readonly unknown[]): Idempotency {
  // The header's specification puts the key in quotes; most clients do not.
  const key = given.trim().replace(/^"(.*)"$/, '$1');
  const refuse = (detail: string) => badField('bad-idempotency-key', '/idempotencyKey', detail);
  if (key === '' || key.length > MAX_KEY_LENGTH || unstorable(key, '')) {
    throw refuse(`An Idempotency-Key is text of 1 to ${MAX_KEY_LENGTH} characters.`);
  }
  if (anonymous && !UUID.test(key)) {
    throw refuse(
      'Without a member’s key, an Idempotency-Key must be a UUID, so that nobody else can guess it.',
    );
  }
  // A body that cannot be canonical is refused by validation next, so its hash does not matter.
  const parts = request.map((part) => {
    if (Buffer.isBuffer(part)) return nodeCrypto.sha256Hex(part);
    return unstorable(part, '', 0) ? null : part;
  });
  return { key: anonymous ? key.toLowerCase() : key, request: nodeCrypto.sha256Hex(canonical(parts)) };
}

/** The version in an `If-Match` header; `*` matches any. */
export function readIfMatch(header: string): number | undefined {
  if (header.trim() === '*') return undefined;
  const version = /^\s*(?:W\/)?"?(\d{1,9})"?\s*$/.exec(header)?.[1];
  if (version) return Number(version);
  throw new Problem(412, 'stale-version', 'If-Match takes one ETag that this service gave, such as "3".');
}
