import { createClient } from 'graphql-ws';
import WebSocket, { type ClientOptions } from 'ws';

/** Runs one GraphQL operation on a socket of its own, and gives `{data, errors}`. It rejects if the socket is refused. */
export function askOverSocket(url: string, query: string, options: ClientOptions = {}) {
  const client = createClient({
    url: `${url.replace('http', 'ws')}/graphql`,
    webSocketImpl: class extends WebSocket {
      constructor(address: string, protocol: string) {
        super(address, protocol, options);
      }
    },
    retryAttempts: 0,
  });
  return client
    .iterate({ query })
    .next()
    .then(({ value }) => value);
}
