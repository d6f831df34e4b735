import { once } from 'node:events';
import { type ClientRequest, type IncomingMessage, request } from 'node:http';
import { finished } from 'node:stream/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { WebSocket } from 'ws';
import type { Call } from './measure';

// Each of these sends its requests all at once, and tells how they were answered.

const UNREAD_MS = 8000;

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

/** Reads nothing of the answers, and hangs up after a while. */
export async function floodUnread(url: string, calls: readonly Call[]): Promise<string> {
  const statuses: (number | undefined)[] = calls.map(() => undefined);
  const sent = calls.map((call, at) =>
    open(url, call).on('response', ({ statusCode }) => (statuses[at] = statusCode)),
  );
  await sleep(UNREAD_MS);
  for (const one of sent) one.destroy();
  return tally(statuses);
}

/** Sends one operation on each of many sockets, and reads nothing more from them. */
export async function floodSockets(url: string, key: string, query: string, count: number): Promise<string> {
  const connect = async (): Promise<WebSocket> => {
    const socket = new WebSocket(`${url.replace('http', 'ws')}/graphql`, 'graphql-transport-ws');
    await once(socket, 'open');
    socket.send(JSON.stringify({ type: 'connection_init', payload: { authorization: `Bearer ${key}` } }));
    await once(socket, 'message');
    socket.pause();
    socket.send(JSON.stringify({ id: '1', type: 'subscribe', payload: { query } }));
    return socket;
  };
  const sockets = await Promise.all(Array.from({ length: count }, connect));
  await sleep(UNREAD_MS);
  for (const socket of sockets) socket.terminate();
  return `${count} × sent`;
}
