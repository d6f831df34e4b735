import request from 'supertest';
import { Api, newTable } from '../support/api';
import { sharedUrl } from '../support/contract';
import { verifiedLog } from '../support/log';
import { startService, wildDie } from '../support/service';
import { newStorage, type Storage } from '../support/storage';
import { until } from '../support/wait';

let storage: Storage;
beforeAll(async () => (storage = await newStorage()));
afterAll(() => storage.remove());

it('finishes its commits when asked to stop, and has every answered roll after a restart', async () => {
  const before = await startService({}, storage);
  const { gm, player, verifierKey } = await newTable({}, new Api(undefined, before.url));
  const anonymous = await new Api(undefined, before.url).post('/v1/rolls', { dice: '4D+2' });

  const inFlight = Array.from({ length: 100 }, () =>
    player.send('post', '/v1/rolls', { dice: '4D' }).catch(() => undefined),
  );
  await Promise.race(inFlight);
  expect(await before.stop()).toBe(0);
  const answered = (await Promise.all(inFlight))
    .filter((answer) => answer?.status === 201)
    .map((answer) => answer!.body);

  const after = await startService({}, storage);
  try {
    expect(await new Api(undefined, after.url).get(`/v1/rolls/${anonymous.id}`)).toEqual(anonymous);
    expect(await player.at(after.url).get(`/v1/rolls/${answered[0].id}`)).toEqual(answered[0]);
    // No roll was committed without being answered.
    expect(await verifiedLog(gm.at(after.url))).toHaveLength(4 + answered.length);
    expect((await gm.at(after.url).get('/v1/campaign')).verifierKey).toBe(verifierKey);
  } finally {
    await after.stop();
  }
});

it('refuses another signing key unless the operator means it', async () => {
  const SIGNING_KEY = 'ab'.repeat(32);
  const verifierKeyUnder = async (env: Record<string, string>) => {
    const service = await startService(env, storage);
    const { verifierKey } = await new Api(undefined, service.url).post('/v1/campaigns', { name: 'Signed' });
    await service.stop();
    return verifierKey.slice(-44);
  };
  const made = await verifierKeyUnder({});

  await expect(startService({ SIGNING_KEY }, storage)).rejects.toThrow('ROTATE_SIGNING_KEY=true');
  expect(await verifierKeyUnder({ SIGNING_KEY, ROTATE_SIGNING_KEY: 'true' })).not.toBe(made);
  await expect(startService({}, storage)).rejects.toThrow('SIGNING_KEY is not set');
});

it.each([
  [{ PORT: 'eighty' }, 'PORT must be a whole number'],
  [{ DATABASE_URL: 'mysql://localhost/dice' }, 'DATABASE_URL must look like'],
  [{ HOST: '0.0.0.0' }, 'Set ADMIN_KEY, or OPEN_SIGNUP=true'],
])('does not start with %j', async (env, message) => {
  expect(await wildDie(['serve'], env)).toMatchObject({ code: 1, stderr: expect.stringContaining(message) });
});

describe('with an operator’s settings', () => {
  const ADMIN_KEY = 'the-admin-key';
  let service: Awaited<ReturnType<typeof startService>>;
  let admin: Api;

  beforeAll(async () => {
    service = await startService({
      ADMIN_KEY,
      PUBLIC_ROLLS: 'false',
      RATE_LIMIT: '20',
      CORS_ORIGINS: 'https://table.example/',
      LOG_LEVEL: 'trace',
    });
    admin = new Api(ADMIN_KEY, service.url);
  });
  afterAll(() => service.stop());

  it('rolls for members only', async () => {
    expect(await new Api(undefined, service.url).refused('post', '/v1/rolls', { dice: '4D' })).toMatchObject({
      code: 'key-required',
    });
  });

  it('finds a campaign by its external id, and replaces its lost key', async () => {
    const { id, gm } = await newTable({ externalId: 'guild-9' }, admin);

    expect((await admin.get('/v1/campaigns?externalId=guild-9')).items).toMatchObject([{ id }]);
    const { gmKey } = await admin.post(`/v1/campaigns/${id}/gm-key`);

    expect((await new Api(gmKey, service.url).get('/v1/me')).id).toBe(gm.id);
    expect(await gm.refused('get', '/v1/me')).toMatchObject({ code: 'wrong-key' });
  });

  it('limits each key apart, and says when to come back', async () => {
    const { player, otherPlayer } = await newTable({}, admin);
    for (let sent = 0; sent < 20; sent++) await player.post('/v1/rolls', { dice: '1D' });

    const refused = await player.send('post', '/v1/rolls', { dice: '1D' });

    expect([refused.status, refused.body.code]).toEqual([429, 'rate-limited']);
    expect(Number(refused.headers['retry-after'])).toBeGreaterThan(0);
    expect((await player.graphql('{ me { id } }')).errors[0].extensions.code).toBe('rate-limited');
    await otherPlayer.post('/v1/rolls', { dice: '1D' });
  });

  it('lets the named origins in, and no others', async () => {
    const allowed = async (origin: string) =>
      (
        await request(service.url)
          .options('/v1/rolls')
          .set({ origin, 'access-control-request-method': 'POST' })
      ).headers['access-control-allow-origin'];

    expect(await allowed('https://table.example')).toBe('https://table.example');
    expect(await allowed('https://other.example')).toBeUndefined();
  });

  it('logs each request with its id, and never a key, a seed or a label', async () => {
    const { gm, player } = await newTable({}, admin);
    const { proof } = await player
      .with({ 'X-Request-Id': 'trace-7' })
      .post('/v1/rolls', { dice: '4D', label: 'my secret plan' });

    const line = await until(() => service.lines.find((text) => text.includes('trace-7')));

    expect(JSON.parse(line)).toMatchObject({
      level: 'info',
      requestId: 'trace-7',
      route: 'POST /v1/rolls',
      status: 201,
    });
    for (const secret of [ADMIN_KEY, gm.key!, player.key!, proof.serverSeed, 'my secret plan'])
      expect(service.lines.join()).not.toContain(secret);
  });

  it('counts its entries for Prometheus', async () => {
    const entries = async () =>
      Number(/^wild_die_entries_total (\d+)$/m.exec((await admin.send('get', '/metrics')).text)![1]);
    const before = await entries();
    await newTable({}, admin);
    expect(await entries()).toBe(before + 4);
  });
});

it.each([
  '/',
  '/docs',
  '/graphiql',
  '/verify',
  '/health/live',
  '/health/ready',
  '/openapi.json',
  '/v1/rulesets',
])('serves %s with security headers', async (path) => {
  const { status, headers } = await request(sharedUrl()).get(path);

  expect(status).toBe(200);
  expect(headers).toMatchObject({
    'x-content-type-options': 'nosniff',
    'referrer-policy': 'no-referrer',
    'cache-control': 'no-store',
    'cross-origin-opener-policy': 'same-origin',
    'cross-origin-resource-policy': 'cross-origin',
  });
  expect(headers['content-security-policy']).toMatch(/default-src '(self|none)'.*frame-ancestors 'none'/);
  // Each of these two defaults of Helmet's would break a service on plain HTTP.
  expect(headers['content-security-policy']).not.toContain('upgrade-insecure-requests');
  expect(headers['strict-transport-security']).toBeUndefined();
});

it.each([
  ['/', /^text\/html; charset=utf-8$/],
  ['/graphiql/app.css', /^text\/css; charset=utf-8$/],
  ['/docs-tour.js', /\/javascript; charset=utf-8$/],
])('serves %s as a file of known type and length', async (path, type) => {
  await request(sharedUrl())
    .head(path)
    .expect(200)
    .expect('content-type', type)
    .expect('content-length', /^[1-9]/);
});

it.each(['/verify/policy.json', '/home/index.html'])('has no page at %s', async (path) => {
  expect((await request(sharedUrl()).get(path).expect(404)).body.code).toBe('no-such-route');
});
