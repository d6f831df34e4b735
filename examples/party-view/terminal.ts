// Shows the health of each player character that a key may see, and keeps it current over one GraphQL socket.
// After `npm run build`, start it with:
//
//   WILD_DIE_KEY=$KEY node dist/examples/party-view/terminal.js
import { createClient } from 'graphql-ws';
import WebSocket from 'ws';
import { type Adventurer, watchParty } from './party';

function row({ name, health: { wound, hitPoints, maxHitPoints, conditions } }: Adventurer): string {
  const points = hitPoints === null ? [] : [`${hitPoints}/${maxHitPoints ?? hitPoints}`];
  const state = new Set([wound, ...points, ...conditions.map((condition) => condition.name)]);
  // A name is someone's own text, and must not drive the terminal.
  return `${name.replace(/\p{Cc}/gu, ' ').padEnd(24)} ${[...state].join(', ')}`;
}

async function main({ WILD_DIE_URL: url = 'http://127.0.0.1:3000', WILD_DIE_KEY: key }: NodeJS.ProcessEnv) {
  if (!key) throw new Error('Set WILD_DIE_KEY to a member’s key.');
  let deadline: NodeJS.Timeout | undefined;
  const socket = createClient({
    url: new URL('graphql', url.replace(/^http/i, 'ws').replace(/\/*$/, '/')).href,
    webSocketImpl: WebSocket,
    connectionParams: { authorization: `Bearer ${key}` },
    // `watchParty` reconnects, and the socket stays open between its first questions.
    retryAttempts: 0,
    lazyCloseTimeout: 1000,
    // A connection that does not answer a ping is dead.
    keepAlive: 10_000,
    on: {
      ping: () => (deadline = setTimeout(() => socket.terminate(), 10_000)),
      pong: () => clearTimeout(deadline),
      closed: () => clearTimeout(deadline),
    },
  });
  for await (const { party, latest } of watchParty(socket)) {
    console.clear();
    console.log(
      [...(party.length > 0 ? party.map(row) : ['No player characters yet.']), latest, ''].join('\n'),
    );
  }
}

main(process.env).catch((error: unknown) => {
  // A socket that is refused or lost gives an event, not an error.
  const { message, reason } = error as { message?: string; reason?: string };
  console.error([reason, message].find(Boolean) ?? 'The service could not be reached.');
  process.exit(1);
});
