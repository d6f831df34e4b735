import type { IncomingMessage } from 'node:http';
import type { FastifyReply } from 'fastify';

export function headerOf(request: Pick<IncomingMessage, 'headers'>, name: string): string | undefined {
  const value = request.headers[name];
  return Array.isArray(value) ? value.join(', ') : value;
}

/** Adds a name to `Vary`, where CORS may already have put `Origin`. */
export function varyBy(reply: FastifyReply, name: string): void {
  const earlier = reply.getHeader('vary');
  void reply.header('vary', earlier === undefined ? name : `${String(earlier)}, ${name}`);
}
