import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';

/** Stands between a service and its Postgres, and can drop everything without closing, as a firewall does. */
export async function startRelay(databaseUrl: string) {
  const url = new URL(databaseUrl);
  const target = { host: url.hostname, port: Number(url.port || 5432) };
  const sockets = new Set<Socket>();
  const silenced = new WeakSet<Socket>();
  let isCut = false;

  const pass = (from: Socket, to: Socket) => {
    sockets.add(from);
    if (isCut) silenced.add(from);
    from.on('data', (bytes) => silenced.has(from) || to.write(bytes));
    from.on('end', () => silenced.has(from) || to.end());
    from.on('error', () => undefined).on('close', () => sockets.delete(from));
  };
  const server = createServer({ allowHalfOpen: true, noDelay: true }, (client) => {
    const upstream = connect({ ...target, noDelay: true });
    pass(client, upstream);
    pass(upstream, client);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  url.host = `127.0.0.1:${(server.address() as AddressInfo).port}`;

  const silence = () => sockets.forEach((socket) => silenced.add(socket));
  return {
    url: url.href,
    /** Silences the connections that are open, for good. New ones work. */
    silence,
    /** Silences new connections too, until `mend`. */
    cut() {
      isCut = true;
      silence();
    },
    mend: () => (isCut = false),
    close() {
      server.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}

export type Relay = Awaited<ReturnType<typeof startRelay>>;
