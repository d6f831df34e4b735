import { type IncomingMessage, ServerResponse } from 'node:http';
import { Socket } from 'node:net';

const LINGER_MS = 5000;

/**
 * Discards the rest of a refused body, for a short time, before its connection is closed. Closing on unread bytes resets
 * the connection, and a caller who is still sending then loses the answer (RFC 9112, section 9.6).
 */
export class LingeringResponse<Request extends IncomingMessage> extends ServerResponse<Request> {
  constructor(...given: [Request]) {
    super(...given);
    // Node's server listens after this, and calls `destroySoon` if the answer was the connection's last.
    this.on('finish', () => {
      if (!this.req.complete) this.req.socket.destroySoon = () => closeAfter(this.req);
    });
  }
}

function closeAfter(request: IncomingMessage): void {
  const { socket } = request;
  const close = (): void => Socket.prototype.destroySoon.call(socket);
  // A kept-alive connection is closed after some later answer, when this body has already arrived.
  if (request.complete) {
    close();
    return;
  }
  const deadline = setTimeout(() => socket.destroy(), LINGER_MS).unref();
  socket.once('close', () => clearTimeout(deadline)).end();
  request.once('end', close).resume();
}
