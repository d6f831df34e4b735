import { randomUUID } from 'node:crypto';
import { listen, socketOf } from '../audit/support';
import { Api, newTable } from '../support/api';
import { verifiedLog } from '../support/log';
import { type Service, startService } from '../support/service';
import { channelOf, newApp } from './support';

const codeOf = async (api: Api, path = '/v1/me') => (await api.refused('get', path)).code;

describe('an app’s key', () => {
  it('is the game master in each campaign that it made, by id or external id', async () => {
    const app = await newApp();
    const first = await app.post('/v1/campaigns', { name: 'One', externalId: 'канал:1' });
    await channelOf(app, 'channel:2', { name: 'Two' });

    const inUtf8 = Buffer.from('канал:1').toString('latin1');
    for (const campaign of [first.id, first.id.toUpperCase(), inUtf8])
      expect(await app.with({ campaign }).get('/v1/me')).toMatchObject({
        id: first.gmId,
        role: 'gm',
        campaign: { name: 'One' },
      });
    expect((await app.with({ campaign: 'channel:2' }).query('{ campaign { name } }')).campaign.name).toBe(
      'Two',
    );
    expect(first.gmKey).toBeNull();
    expect((await app.get('/v1/campaigns')).items.map(({ name }) => name).sort()).toEqual(['One', 'Two']);
  });

  it('reaches no other campaign, whatever its external id', async () => {
    const [app, rival] = [await newApp(), await newApp()];
    const table = await newTable({ externalId: 'channel:9' });
    const { id } = await rival.post('/v1/campaigns', { name: 'Theirs', externalId: 'channel:9' });

    for (const campaign of [table.id, id, 'channel:9', ''])
      expect(await codeOf(app.with({ campaign }))).toBe('no-such-campaign');
    expect((await app.get('/v1/campaigns')).items).toEqual([]);
    expect((await app.get('/v1/apps')).items).toEqual([{ id: app.id, name: 'Dice bot' }]);
    expect((await app.refused('delete', `/v1/apps/${rival.id}`)).code).toBe('no-such-app');
    expect((await app.post('/v1/campaigns', { name: 'Ours', externalId: 'channel:9' })).id).not.toBe(id);
  });

  it('never rolls into the public log for want of a header', async () => {
    const app = await newApp();
    expect((await app.refused('post', '/v1/rolls', { dice: '3D' })).code).toBe('campaign-required');
    const forgotKey = new Api().with({ campaign: 'channel:1' });
    expect((await forgotKey.refused('post', '/v1/rolls', { dice: '3D' })).code).toBe('key-required');
    await app.get('/v1/odds?dice=3D');
  });

  it('makes one campaign of first commands that race', async () => {
    const app = await newApp();
    const found = () => app.send('post', '/v1/campaigns', { name: 'Fridays', externalId: 'channel:1' });
    const answers = await Promise.all(Array.from({ length: 8 }, found));

    expect(answers.map(({ status }) => status).sort()).toEqual([200, 200, 200, 200, 200, 200, 200, 201]);
    expect(new Set(answers.map(({ body }) => body.id)).size).toBe(1);
    expect((await app.get('/v1/campaigns')).items).toHaveLength(1);
  });

  it('starts a new log when a deleted campaign’s external id is used again', async () => {
    const app = await newApp();
    const gm = await channelOf(app);
    const { id } = await gm.get('/v1/campaign');
    await gm.delete('/v1/campaign');

    expect(await codeOf(gm)).toBe('no-such-campaign');
    expect((await (await channelOf(app)).get('/v1/campaign')).id).not.toBe(id);
  });

  it('cannot be removed, demoted or shut out by another game master', async () => {
    const gm = await channelOf(await newApp());
    const { id } = await gm.get('/v1/me');
    const rival = new Api((await gm.post('/v1/members', { name: 'Sam', role: 'gm' })).key);

    for (const sender of [rival, gm.with({ 'act-as': 'Sam' })]) {
      const refusals = [
        await sender.refused('delete', '/v1/members/Game master'),
        await sender.refused('patch', `/v1/members/${id}`, { role: 'player' }),
        await sender.refused('patch', '/v1/campaign', { externalId: 'elsewhere' }),
      ];
      expect(refusals.map(({ code }) => code)).toEqual(Array(3).fill('belongs-to-app'));
    }
    await rival.post(`/v1/members/${id}/key`);
    await gm.post('/v1/rolls', { dice: '3D' });
    await verifiedLog(gm, { replay: true });
  });

  it('follows a stream, a ticket and a socket, until the key is replaced', async () => {
    const app = await newApp();
    const gm = await channelOf(app);
    const { url } = await gm.post('/v1/events/tickets');
    const streams = [await listen(gm), await listen(new Api(), url.slice(url.indexOf('/v1/')))];
    await gm.post('/v1/rolls', { dice: '3D' });
    for (const stream of streams) expect(await stream.take(1)).toMatchObject([{ kind: 'roll' }]);
    const socket = socketOf(gm);
    const { value } = await socket.iterate({ query: '{ campaign { name } }' }).next();
    await socket.dispose();
    expect(value.data.campaign.name).toBe('Fridays');

    const { key } = await app.post('/v1/apps/me/key');
    await new Api(key).with(gm.headers).post('/v1/rolls', { dice: '3D' });
    for (const stream of streams) expect((await stream.rest()).filter(({ kind }) => kind)).toEqual([]);
  });

  it('is shown once, and made once for an Idempotency-Key', async () => {
    const once = new Api().with({ 'idempotency-key': randomUUID() });
    const first = await once.post('/v1/apps', { name: 'Dice bot' });
    expect(await once.post('/v1/apps', { name: 'Dice bot' })).toEqual({ ...first, key: null });
    expect((await once.refused('post', '/v1/apps', { name: 'Other' })).code).toBe('idempotency-key-reused');

    const again = new Api(first.key).with({ 'idempotency-key': randomUUID() });
    const { key } = await again.post('/v1/apps/me/key', { overlapMinutes: 5 });
    expect((await again.post('/v1/apps/me/key', { overlapMinutes: 5 })).key).toBeNull();
    await new Api(key).get('/v1/apps');
  });

  it('leaves its campaigns to their members when it is deleted', async () => {
    const app = await newApp();
    const gm = await channelOf(app);
    const heir = new Api((await gm.post('/v1/members', { name: 'Sam', role: 'gm' })).key);
    await app.delete('/v1/apps/me');

    expect(await codeOf(gm)).toBe('wrong-key');
    await heir.delete('/v1/members/Game master');
  });
});

it('refuses a member’s key with the name of another campaign', async () => {
  const { gm, id } = await newTable({ externalId: 'ours' });
  for (const campaign of [id, 'ours']) await gm.with({ campaign }).get('/v1/me');
  expect(await codeOf(gm.with({ campaign: 'theirs' }))).toBe('no-such-campaign');
});

describe.each([
  ['a member’s', async () => ({ old: (await newTable()).player, path: '/v1/members/Ash/key' })],
  ['an app’s', async () => ({ old: await channelOf(await newApp()), path: '/v1/apps/me/key' })],
])('replacing %s key', (_, setUp) => {
  const works = async (api: Api) => [
    (await api.send('post', '/v1/rolls', { dice: '3D' })).ok,
    (await api.send('get', '/v1/me')).ok,
  ];

  it('with an overlap survives a lost answer, and one without ends the overlap', async () => {
    const { old, path } = await setUp();
    const replace = async (api: Api, body?: object) =>
      new Api((await api.post(path, body)).key).with(old.headers);

    const lost = await replace(old, { overlapMinutes: 10 });
    const kept = await replace(old, { overlapMinutes: 10 });
    expect([await works(old), await works(lost), await works(kept)].flat()).toEqual(
      [true, false, true].flatMap((one) => [one, one]),
    );

    const last = await replace(kept);
    expect([await works(old), await works(kept), await works(last)].flat()).toEqual(
      [false, false, true].flatMap((one) => [one, one]),
    );
  });
});

describe('with an admin key and a rate limit', () => {
  let service: Service;
  let admin: Api;
  beforeAll(async () => {
    service = await startService({ ADMIN_KEY: 'admin', RATE_LIMIT: '10' });
    admin = new Api('admin', service.url);
  });
  afterAll(() => service.stop());

  it('lets an app create campaigns, but neither apps nor a look at the metrics', async () => {
    const app = await newApp(admin);
    await channelOf(app);
    expect((await app.refused('post', '/v1/apps', { name: 'Spawn' })).code).toBe('admin-only');
    expect(await codeOf(app, '/metrics')).toBe('admin-only');

    const { key } = await admin.post(`/v1/apps/${app.id}/key`);
    expect(await codeOf(app, '/v1/apps')).toBe('wrong-key');
    await new Api(key, service.url).get('/v1/apps');
  });

  it('counts for each member acted as, and says so in headers', async () => {
    const gm = await channelOf(await newApp(admin));
    for (const id of ['1', '2']) await gm.send('put', `/v1/members/external/${id}`, { name: 'Sam' });
    const roll = (id: string) =>
      gm.with({ 'act-as': `external:${id}` }).send('post', '/v1/rolls', { dice: '3D' });
    const seen = [];
    for (let sent = 0; sent < 11; sent++) seen.push(await roll('1'));
    seen.push(await roll('2'));

    expect(seen.map(({ status, headers }) => [status, headers['ratelimit-remaining']]).slice(8)).toEqual([
      [201, '1'],
      [201, '0'],
      [429, '0'],
      [201, '9'],
    ]);
    expect(seen[10].headers).toMatchObject({
      'ratelimit-limit': '10',
      'ratelimit-reset': expect.stringMatching(/^\d+$/),
    });
  });
});
