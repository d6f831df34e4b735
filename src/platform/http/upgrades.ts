import { IncomingMessage } from 'node:http';

export const isWebSocket = ({ headers }: IncomingMessage): boolean =>
  headers.upgrade?.toLowerCase() === 'websocket';

/**
 * Makes a request class that takes only some upgrades, and leaves the rest to be answered as plain requests. Once a server
 * listens for upgrades, Node hands it all of them, even the offer of HTTP/2 that Java and `curl --http2` make.
 */
export function upgradingOnly(isWanted: (request: IncomingMessage) => boolean): typeof IncomingMessage {
  return class extends IncomingMessage {
    // Node's constructor sets `upgrade`, which is before a field with an initializer would exist.
    declare private asksToUpgrade: boolean;

    get upgrade(): boolean {
      return this.asksToUpgrade && isWanted(this);
    }

    set upgrade(asks: boolean) {
      this.asksToUpgrade = asks;
    }
  };
}
