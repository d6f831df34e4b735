import type { WebSocket } from 'ws';

/** This leaves room for two results of the greatest size. */
export const UNSENT_BYTES_PER_CAMPAIGN = 24 * 1024 * 1024;

const unsentOn = (socket: WebSocket): number =>
  socket.readyState === socket.OPEN ? socket.bufferedAmount : 0;

/**
 * Bounds the results of subscriptions that wait on a campaign's sockets. Aliases can make a result a hundred times as
 * long as its entry, so the bound on the entries that streams hold is not enough.
 */
export class UnsentEvents {
  /** Holds the campaign of each socket that has something to send, in the order in which they fell behind. */
  private readonly behind = new Map<WebSocket, string>();

  /** Notes that a result was written to a socket. Over the bound, the sockets that fell behind first are dropped. */
  note(campaignId: string, written: WebSocket): void {
    if (unsentOn(written) === 0) {
      this.forget(written);
      return;
    }
    this.behind.set(written, campaignId);
    let bytes = 0;
    for (const [socket, campaign] of [...this.behind].reverse()) {
      if (campaign !== campaignId) continue;
      bytes += unsentOn(socket);
      if (bytes > UNSENT_BYTES_PER_CAMPAIGN && unsentOn(socket) > 0) socket.terminate();
    }
  }

  forget(socket: WebSocket): void {
    this.behind.delete(socket);
  }
}
