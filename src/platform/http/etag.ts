import type { FastifyReply } from 'fastify';
import { Problem } from '../problems/problem';
import { nodeCrypto } from '../runtime/node-crypto';

/** What an `If-Match` header asks for. A bare version has no fingerprint. */
export interface Etag {
  readonly version: number;
  readonly fingerprint: string | undefined;
}

/**
 * Tells one character or encounter from another in an ETag, where it follows the version as a decimal fraction. The
 * zeros put it below a double's precision, so a program that reads the tag as a number still gets the version.
 */
export const fingerprintOf = (id: string): string =>
  '0'.repeat(16) + String(parseInt(nodeCrypto.sha256Hex(id).slice(0, 10), 16));

/**
 * Gives an answer the `ETag` of the character or encounter that it is about, for a later `If-Match`.
 * @param named how the URL names the thing. Anything but its id may come to mean another thing at the same version.
 */
export function setEtag(
  reply: FastifyReply,
  { id, version }: { readonly id: string; readonly version: number },
  named: string | undefined,
): void {
  void reply.header('etag', named === id ? `"${version}"` : `"${version}.${fingerprintOf(id)}"`);
}

export const idInPath = ({ request }: FastifyReply): string | undefined =>
  (request.params as { id?: string }).id;

/** Reads an `If-Match` header; `*` matches anything. */
export function readIfMatch(header: string): Etag | undefined {
  if (header.trim() === '*') return undefined;
  const [, version, fingerprint] = /^\s*(?:W\/)?"?(\d{1,9})(?:\.(\d+))?"?\s*$/.exec(header) ?? [];
  if (version) return { version: Number(version), fingerprint };
  throw new Problem(
    412,
    'stale-version',
    'If-Match takes one ETag that this service gave, or a version such as "3".',
  );
}
