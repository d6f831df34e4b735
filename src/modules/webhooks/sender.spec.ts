import { createSocket } from 'node:dgram';
import { Resolver } from 'node:dns/promises';
import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { AddressGuard } from './address-guard';
import { WebhookSender } from './sender';

// The receiver and the name server are both this file's own, on loopback.

let handle: RequestListener;
let connections: number;
let questions: number;
const senders: WebhookSender[] = [];
const receiver = createServer((request, response) => handle(request, response));
receiver.on('connection', () => connections++);

/** Gives 127.0.0.1 for any name that does not have "missing" in it, and no IPv6 address. */
const nameServer = createSocket('udp4').on('message', (query, from) => {
  const question = query.subarray(12, query.indexOf(0, 12) + 5);
  const isFound = question.readUInt16BE(question.length - 4) === 1 && !question.includes('missing');
  const header = [...query.subarray(0, 2), 0x81, 0x80, 0, 1, 0, Number(isFound), 0, 0, 0, 0];
  const record = isFound ? [0xc0, 12, 0, 1, 0, 1, 0, 0, 0, 0, 0, 4, 127, 0, 0, 1] : [];
  if (isFound) questions++;
  nameServer.send(Buffer.from([...header, ...question, ...record]), from.port, from.address);
});

beforeAll(() =>
  Promise.all([
    once(receiver.listen(0, '127.0.0.1'), 'listening'),
    once(nameServer.bind(0, '127.0.0.1'), 'listening'),
  ]),
);
beforeEach(() => {
  [connections, questions] = [0, 0];
  handle = (_request, response) => response.end();
});
afterAll(() => {
  for (const sender of senders) sender.close();
  receiver.close().closeAllConnections();
  nameServer.close();
});

function poster(listed = ['127.0.0.1/32'], timeoutMs?: number) {
  const resolver = new Resolver();
  resolver.setServers([`127.0.0.1:${nameServer.address().port}`]);
  const sender = new WebhookSender(new AddressGuard(listed), timeoutMs, resolver);
  senders.push(sender);
  const { port } = receiver.address() as AddressInfo;
  return (host = '127.0.0.1') =>
    sender.post(new URL(`http://${host}:${port}/hook?a=1#part`), {}, Buffer.from('{}'));
}

it.each(['127.0.0.1', 'localhost', 'bot.test'])('does not connect to %s, which is loopback', async (host) => {
  expect((await poster([])(host))?.error).toContain(`${host} is not a public address`);
  expect(connections).toBe(0);
});

it('dials the address that it judged, with no second lookup, and keeps the connection', async () => {
  const post = poster();
  expect([await post('bot.test'), await post('bot.test')]).toEqual([undefined, undefined]);
  expect({ questions, connections }).toEqual({ questions: 1, connections: 1 });
});

it('says when a name has no address', async () => {
  expect(await poster()('missing.test')).toEqual({ error: 'No address was found for missing.test.' });
});

it.each([301, 302, 307, 308])('does not follow a %i', async (status) => {
  const paths: unknown[] = [];
  handle = ({ url }, response) => {
    paths.push(url);
    response.writeHead(status, { location: '/elsewhere' }).end();
  };
  expect((await poster()())?.error).toBe(`The receiver answered ${status}, and redirects are not followed.`);
  expect(paths).toEqual(['/hook?a=1']);
});

it('gives up on a receiver that does not answer, or hangs up', async () => {
  handle = () => undefined;
  expect(await poster(undefined, 50)()).toEqual({ error: 'No answer came in 0.05 s.' });
  handle = ({ socket }) => socket.destroy();
  expect(await poster()()).toEqual({ error: 'The connection failed (ECONNRESET).' });
});

it('takes a 200 as delivered, and does not read an endless body to its end', async () => {
  handle = (_request, response) => {
    const more = () => response.write(Buffer.alloc(1024 * 1024));
    response.on('drain', more);
    more();
  };
  expect(await poster(undefined, 600_000)()).toBeUndefined();
});

it.each([
  ['90', 90],
  [new Date(Date.now() + 3_600_000).toUTCString(), expect.closeTo(3600, -3)],
  ['soon', undefined],
])('reads a Retry-After, case %#', async (header, seconds) => {
  handle = (_request, response) => response.writeHead(429, { 'retry-after': header }).end();
  expect((await poster()())?.retryAfterSeconds).toEqual(seconds);
});
