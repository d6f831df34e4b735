import type { FastifyReply } from 'fastify';

/** Gives an answer the `ETag` of the character or encounter that it is about, for a later `If-Match`. */
export function setEtag(reply: FastifyReply, { version }: { readonly version: number }): void {
  void reply.header('etag', `"${version}"`);
}
