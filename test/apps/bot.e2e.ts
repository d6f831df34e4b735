import { type ChildProcess, spawn } from 'node:child_process';
import { generateKeyPairSync, randomUUID, sign } from 'node:crypto';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer, request as forward, type RequestListener, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import type { Json } from '../contract/requests';
import type { Api } from '../support/api';
import { verifiedLog } from '../support/log';
import { newApp } from './support';

const { publicKey, privateKey } = generateKeyPairSync('ed25519');
const EPHEMERAL = 64;

const servers: Server[] = [];
/** What the bot has asked of the service, and what it has posted to the mock of Discord. */
const asked: string[] = [];
const followUps = new Map<string, (message: Json) => void>();
let app: Api;
let bot: ChildProcess;
let endpoint: string;

async function serve(listener: RequestListener) {
  const server = createServer(listener).listen(0, '127.0.0.1');
  servers.push(server);
  await once(server, 'listening');
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

beforeAll(async () => {
  app = await newApp();
  const env = {
    PORT: '0',
    WILD_DIE_KEY: app.key,
    WILD_DIE_URL: await serve((request, response) => {
      const { method, url, headers } = request;
      asked.push(`${method} ${url}`);
      request.pipe(
        forward(app.url + url, { method, headers }, (answer) =>
          answer.pipe(response.writeHead(answer.statusCode!, answer.headers)),
        ),
      );
    }),
    DISCORD_PUBLIC_KEY: Buffer.from(publicKey.export({ format: 'jwk' }).x!, 'base64url').toString('hex'),
    DISCORD_API: await serve((request, response) => {
      void json(request).then((message) => {
        followUps.get(request.url!)?.(message);
        response.end();
      });
    }),
  };
  bot = spawn(process.execPath, ['dist/examples/chat-bot/server.js'], {
    env,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  endpoint = /http\S+/.exec(String(await once(bot.stdout!, 'data')))![0];
});

afterAll(() => {
  bot.kill();
  for (const server of servers) server.close().closeAllConnections();
});

function deliver(interaction: object, signed = interaction) {
  const time = '1700000000';
  const signature = sign(null, Buffer.from(time + JSON.stringify(signed)), privateKey).toString('hex');
  return fetch(endpoint, {
    method: 'POST',
    headers: {
      'content-type': 'application/json',
      'x-signature-timestamp': time,
      'x-signature-ed25519': signature,
    },
    body: JSON.stringify(interaction),
  });
}

/** Someone in a channel. Each of their methods gives the message that the bot answers with. */
function person(channel: string, id: string, username: string, permissions = '0') {
  async function send(type: number, data: object, token = randomUUID()) {
    const followUp = new Promise((resolve) => followUps.set(`/webhooks/1/${token}`, resolve));
    const member = { permissions, user: { id, username } };
    const where = { application_id: '1', channel: { id: channel, name: 'fridays' } };
    const response: Json = await (await deliver({ id: token, token, type, member, data, ...where })).json();
    const buttons = (response.data.components ?? []).flatMap(({ components }: Json) => components);
    return { ...response.data, buttons, followUp };
  }
  return {
    says: (value: string, token?: string) => send(2, { options: [{ value }] }, token as never),
    types: (value: string) => send(4, { options: [{ value }] }),
    presses: ({ buttons }: Json, label: RegExp) =>
      send(3, { custom_id: buttons.find((button: Json) => label.test(button.label)).custom_id }),
  };
}

it('fits in 50 lines', () => {
  expect(readFileSync('examples/chat-bot/bot.ts', 'utf8').trimEnd().split('\n').length).toBeLessThanOrEqual(
    50,
  );
});

it('answers a ping, and nothing that Discord did not sign', async () => {
  expect(await (await deliver({ type: 1 })).json()).toEqual({ type: 1 });
  expect((await deliver({ type: 1 }, { type: 2 })).status).toBe(401);
});

it('makes one campaign of three first commands at once, and lets in every Sam', async () => {
  const said = await Promise.all(
    ['1', '2', '3'].map((id) => person('busy', id, 'Sam').says('4D+2 @everyone')),
  );

  expect(said.map(({ flags }) => flags)).toEqual([0, 0, 0]);
  expect(said.map(({ content }) => content).join()).not.toContain('@everyone');
  expect((await app.get('/v1/campaigns?externalId=busy')).items).toHaveLength(1);
  const { items } = await app.with({ campaign: 'busy' }).get('/v1/members');
  expect(items.map(({ name }) => name)).toEqual(['Game master', 'Sam', 'Sam 2', 'Sam 3']);
});

it('plays a fight by buttons, with one request for each interaction', async () => {
  const [gm, wren] = [person('ford', '1', 'Moss', '16'), person('ford', '2', 'Wren')];
  await gm.says('help');
  await wren.says('new Kestrel from explorer');
  const service = app.with({ campaign: 'ford' });
  await service.post('/v1/characters/import', { text: 'Bandit: Reflexes 2D, Physique 2D' });
  await service.post('/v1/encounters', { combatants: [{ character: 'Kestrel' }, { character: 'Bandit' }] });
  await service.post('/v1/encounters/current/start', { order: ['Kestrel', 'Bandit'] });
  asked.length = 0;

  const status = await wren.says('status');
  const attacked = await wren.presses(status, /attack.*Bandit/i);
  const stale = await wren.presses(status, /attack.*Bandit/i);
  const ended = await wren.presses(attacked, /end/i);
  const { choices } = await gm.types('att');

  expect([status, attacked, stale, ended].map(({ flags }) => flags)).toEqual([EPHEMERAL, 0, EPHEMERAL, 0]);
  expect(attacked.content).toMatch(/Kestrel.*Bandit/);
  expect(choices[0].value).toMatch(/^attack/);
  expect(asked).toEqual([...Array(4).fill('POST /v1/chat'), 'GET /v1/chat/suggestions?line=att']);
  await verifiedLog(service, { replay: true });
});

it('tells a secret roll to its sender alone, and rolls once for an interaction that comes twice', async () => {
  const gm = person('secrets', '1', 'Moss', '16');
  const token = randomUUID();
  const first = await gm.says('secret 4D', token);
  const own = await first.followUp;
  const again = await gm.says('secret 4D', token);
  const { items } = await app.with({ campaign: 'secrets' }).get('/v1/rolls');

  expect(items).toMatchObject([{ publicText: first.content, text: own.content }]);
  expect([own.flags, again.content]).toEqual([EPHEMERAL, first.content]);
  expect(own.content).not.toBe(first.content);
});
