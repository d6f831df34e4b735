import type { IncomingMessage } from 'node:http';
import type { ExecutionContext } from '@nestjs/common';

/** The POST that carries a mutation. One on a socket has none, and the handshake's headers and query are not its own. */
export function postOf(context: ExecutionContext): IncomingMessage | undefined {
  const { request } = context.getArgByIndex<{ presented: { request: IncomingMessage } }>(2).presented;
  return request.method === 'POST' ? request : undefined;
}
