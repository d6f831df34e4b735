import request from 'supertest';
import { Api, newTable } from '../support/api';
import { type Service, startService } from '../support/service';
import { connect } from './assistant';

const LIMIT = 60;
const LISTED = 'https://table.example';
const OWN = 'https://dice.example';

let service: Service;
beforeAll(async () => {
  service = await startService({ RATE_LIMIT: String(LIMIT), CORS_ORIGINS: LISTED, PUBLIC_URL: `${OWN}/die` });
});
afterAll(() => service.stop());

const table = () => newTable({}, new Api(undefined, service.url));
const message = (method: string, params?: object) => ({ jsonrpc: '2.0', id: 1, method, params });
const ROLL = message('tools/call', { name: 'roll', arguments: { dice: '3D' } });
const NO_SUCH_TOOL = message('tools/call', { name: 'fudge' });

const post = (api: Api, body: object | string) =>
  api.with({ accept: 'application/json, text/event-stream' }).send('post', '/mcp', body);

it('speaks the newest revision and that of 2025, and keeps no session', async () => {
  const { gm } = await table();

  const clients = [await connect(gm), await connect(gm, 'legacy')];
  const rolled = await post(gm, ROLL);

  expect(clients.map(({ client }) => client.getNegotiatedProtocolVersion())).toEqual([
    '2026-07-28',
    '2025-11-25',
  ]);
  expect(rolled.text).toContain('Game master rolls 3D');
  expect(rolled.get('mcp-session-id')).toBeUndefined();
});

it('answers 401 to every message without a good key', async () => {
  const { gm } = await table();

  for (const key of [undefined, 'nonsense', gm.key!.replace(/.{8}$/, '00000000')]) {
    for (const body of [message('tools/list'), ROLL, NO_SUCH_TOOL]) {
      const response = await post(new Api(key, service.url), body);
      expect([response.status, response.get('www-authenticate')]).toEqual([401, 'Bearer']);
    }
  }
});

it('cuts off a member who is removed after connecting', async () => {
  const { gm, player } = await table();
  const assistant = await connect(player);

  await gm.delete(`/v1/members/${player.id}`);

  await expect(assistant.call('roll', { dice: '3D' })).rejects.toMatchObject({ status: 401 });
});

it('logs a call under Act-As as the member’s, sent with the game master’s key', async () => {
  const { gm, player } = await table();

  await (await connect(gm.with({ 'act-as': 'Ash' }))).use('roll', { dice: '3D' });

  expect(await gm.get('/v1/log/entries/4')).toMatchObject({ member: player.id, via: gm.id });
});

it('admits only the origins that the operator has named, even where the host matches', async () => {
  const { gm } = await table();
  const statusWith = async (headers: Record<string, string>) => (await post(gm.with(headers), ROLL)).status;

  expect(await statusWith({ origin: 'https://other.example' })).toBe(403);
  expect(await statusWith({ origin: 'null' })).toBe(403);
  expect(await statusWith({ origin: service.url, 'sec-fetch-site': 'same-origin' })).toBe(403);
  expect((await gm.get('/v1/rolls')).items).toEqual([]);
  expect(await statusWith({ origin: LISTED })).toBe(200);
  expect(await statusWith({ origin: OWN })).toBe(200);
});

it('lets a listed page send the protocol’s headers and Prefer, and read Preference-Applied', async () => {
  const { gm } = await table();
  const asked = 'authorization,mcp-protocol-version,prefer';

  for (const path of ['/mcp', '/v1/rolls']) {
    await request(service.url)
      .options(path)
      .set({
        origin: LISTED,
        'access-control-request-method': 'POST',
        'access-control-request-headers': asked,
      })
      .expect(204)
      .expect('access-control-allow-headers', asked);
  }
  const rolled = await gm
    .with({ origin: LISTED, prefer: 'return=minimal' })
    .send('post', '/v1/rolls', { dice: '3D' });

  expect(rolled.get('access-control-expose-headers')).toContain('preference-applied');
  expect(rolled.get('vary')).toBe('Origin, Prefer');
});

it('refuses what is not one JSON-RPC message in a POST', async () => {
  const { gm } = await table();
  const json = gm.with({ 'content-type': 'application/json' });

  const answers = [
    await gm.send('get', '/mcp'),
    await gm.send('delete', '/mcp'),
    await post(gm, [ROLL, ROLL]),
    await post(gm, { hello: 'there' }),
    await post(json, '{'),
    await post(json, ''),
    await post(gm.with({ 'content-type': 'text/plain' }), JSON.stringify(ROLL)),
    await post(gm, { jsonrpc: '2.0', method: 'notifications/initialized' }),
  ];

  expect(answers.map(({ status }) => status)).toEqual([405, 405, 400, 400, 400, 400, 415, 202]);
  expect((await gm.get('/v1/rolls')).items).toEqual([]);
});

it('holds no stream open for a client that asks to listen', async () => {
  const { client } = await connect((await table()).gm);

  await expect(client.listen({ toolsListChanged: true })).rejects.toThrow(/limit/);
});

it('counts each message once toward the limit that the key has in the API', async () => {
  const { player } = await table();

  for (let sent = 0; sent < LIMIT; sent += 4) {
    await player.get('/v1/me');
    expect((await post(player, message('ping'))).status).toBe(200);
    expect((await post(player, NO_SUCH_TOOL)).status).toBe(200);
    expect((await post(player, ROLL)).text).toContain('Ash rolls 3D');
  }
  const refused = await post(player, ROLL);

  expect(refused.text).toMatch(/Try again in \d+ s\. \(rate-limited\).*"isError":true/);
  expect(Number(refused.get('retry-after'))).toBeGreaterThan(0);
  expect((await post(player, message('ping'))).status).toBe(429);
  expect((await player.send('get', '/v1/me')).status).toBe(429);
});

it('serves more long calls at once than a campaign’s queue has places', async () => {
  const { gm } = await table();
  const { use } = await connect(gm);
  const foes = Array.from({ length: 12 }, (_, at) => `Foe ${at}\nPhysique 3D.${' '.repeat(5000)}`);

  await Promise.all(foes.flatMap((statBlock) => [use('add_character', { statBlock }), use('recent_log')]));

  expect((await gm.get('/v1/characters')).items).toHaveLength(12);
});
