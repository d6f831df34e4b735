import { once } from 'node:events';
import { type ClientRequest, type IncomingMessage, request } from 'node:http';
import { connect } from 'node:net';
import { finished } from 'node:stream/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { WebSocket } from 'ws';
import { STALL_MS } from '../src/platform/auth/request-gate';
import type { Call } from './measure';

// Each of these sends its requests all at once, and tells how they were answered.

const UNREAD_MS = 8000;
export const NEARLY_DROPPED_MS = STALL_MS - 2000;

function tally(outcomes: readonly (number | string | undefined)[]): string {
  const count = (outcome: unknown): number => outcomes.filter((one) => one === outcome).length;
  return [...new Set(outcomes)].map((outcome) => `${count(outcome)} × ${outcome ?? 'waiting'}`).join(', ');
}

function open(url: string, { path, method, headers, body }: Call): ClientRequest {
  return request(url + path, { method, headers, agent: false })
    .on('error', () => undefined)
    .end(body);
}

/** GraphQL answers 200 to a failure too, so the start of the body is searched for an error's code. */
async function outcomeOf(sent: ClientRequest): Promise<number | string | undefined> {
  const [response] = (await once(sent, 'response')) as [IncomingMessage];
  const [start] = response.statusCode === 204 ? [''] : ((await once(response, 'data')) as [Buffer]);
  await finished(response.resume());
  return /^\{"(?:errors|type)".*?"code":"([\w-]+)"/.exec(String(start))?.[1] ?? response.statusCode;
}

export async function flood(url: string, calls: readonly Call[]): Promise<string> {
  return tally(await Promise.all(calls.map((call) => outcomeOf(open(url, call)).catch(() => 'dropped'))));
}

/** Reads nothing of the answers, and hangs up after a while. With `untilAnswered`, that while starts once all have begun. */
export async function floodUnread(
  url: string,
  calls: readonly Call[],
  { untilAnswered = false } = {},
): Promise<string> {
  const statuses: (number | undefined)[] = calls.map(() => undefined);
  const sent = calls.map((call, at) =>
    open(url, call).on('response', ({ statusCode }) => (statuses[at] = statusCode)),
  );
  if (untilAnswered) await Promise.allSettled(sent.map((one) => once(one, 'response')));
  await sleep(UNREAD_MS);
  for (const one of sent) one.destroy();
  return tally(statuses);
}

/**
 * Sends each group of requests for streams on one connection, and reads nothing until the service is about to drop them.
 * On loopback the kernel takes megabytes of a stream before it stalls, but one that is pipelined behind another stalls at
 * once. Their statuses cannot be seen, so the answer to `oneMore` tells whether all of them were open at the end.
 */
export async function floodStalled(url: string, groups: readonly Call[][], oneMore: Call): Promise<string> {
  const { hostname, port, host } = new URL(url);
  const textOf = ({ method, path, headers }: Call): string => {
    const lines = Object.entries({ host, ...headers }).map(([name, value]) => `${name}: ${value}\r\n`);
    return `${method} ${path} HTTP/1.1\r\n${lines.join('')}\r\n`;
  };
  const sockets = groups.map((calls) => {
    const socket = connect(Number(port), hostname).on('error', () => undefined);
    socket.pause().write(calls.map(textOf).join(''));
    return socket;
  });
  await sleep(NEARLY_DROPPED_MS);
  const probe = open(url, oneMore);
  const [{ statusCode }] = (await once(probe, 'response')) as [IncomingMessage];
  for (const one of [probe, ...sockets]) one.destroy();
  return `${groups.flat().length} × sent, ${statusCode} for one more`;
}

/** Opens a socket for each key, sends the operations on it, and reads nothing more. */
export async function floodSockets(
  url: string,
  keys: readonly string[],
  queries: readonly string[],
  { unreadMs = UNREAD_MS } = {},
): Promise<string> {
  const subscribe = async (key: string): Promise<WebSocket> => {
    const socket = new WebSocket(`${url.replace('http', 'ws')}/graphql`, 'graphql-transport-ws');
    await once(socket, 'open');
    socket.send(JSON.stringify({ type: 'connection_init', payload: { authorization: `Bearer ${key}` } }));
    await once(socket, 'message');
    socket.pause();
    for (const [id, query] of queries.entries())
      socket.send(JSON.stringify({ id: String(id), type: 'subscribe', payload: { query } }));
    return socket.on('error', () => undefined);
  };
  const sockets = await Promise.all(keys.map(subscribe));
  await sleep(unreadMs);
  for (const socket of sockets) socket.terminate();
  return `${keys.length * queries.length} × sent`;
}
