import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { createServer } from 'node:https';
import { join } from 'node:path';
import { Api, newTable } from '../support/api';
import { startPgbouncer } from '../support/pgbouncer';
import { type Service, startService } from '../support/service';
import { administer, newStorage, type Storage, temporaryFolder } from '../support/storage';
import { until } from '../support/wait';
import { hook, indexesFrom, NO_ANSWER, Receiver, roll } from '../webhooks/receiver';

afterAll(() => Receiver.closeAll());

describe.each(['directly', 'through a pooler'])('two instances that reach Postgres %s', (way) => {
  let storage: Storage;
  let pooler: Awaited<ReturnType<typeof startPgbouncer>> | undefined;
  let services: Service[];
  const start = () => startService(pooler ? { DATABASE_URL: pooler.url } : {}, storage);
  const newGm = async () => (await newTable({}, new Api(undefined, services[0]!.url))).gm;

  beforeAll(async () => {
    storage = await newStorage();
    if (way !== 'directly') pooler = await startPgbouncer(storage.env.DATABASE_URL);
    services = await Promise.all([start(), start()]);
  });
  afterAll(async () => {
    await Promise.all(services.map((service) => service.stop()));
    await pooler?.stop();
    await storage.remove();
  });

  it('send each entry once and in order, whichever of them wrote it', async () => {
    const gms = [await newGm(), await newGm(), await newGm()];
    const hooks = await Promise.all([...gms, ...gms].map((gm) => hook(gm)));
    await Promise.all(
      gms.flatMap((gm) =>
        services.map(async ({ url }) => {
          for (let n = 0; n < 40; n++) await roll(gm.at(url));
        }),
      ),
    );

    for (const { receiver, caughtUp } of hooks) {
      await caughtUp();
      expect([receiver.indexes, receiver.mostAtOnce]).toEqual([indexesFrom(4, 80), 1]);
    }
  });

  it.each(['SIGTERM', 'SIGKILL'] as const)('take over from one that %s ends', async (signal) => {
    const gm = await newGm();
    const there = gm.at(services[1]!.url);
    const { id, receiver, caughtUp } = await hook(gm, {}, NO_ANSWER);
    const first = await roll(gm);
    await receiver.nth(1);
    receiver.answer = () => 204;
    const second = await roll(there);
    await (await hook(there, { after: first })).caughtUp();
    expect(receiver.indexes).toEqual([first]);

    await services[0]!.stop(signal);
    const leased = await administer(
      storage.env.DATABASE_URL,
      `UPDATE webhooks SET due_at = now() WHERE id = '${id}' AND lease IS NOT NULL RETURNING id`,
    );
    // Only a killed instance leaves a lease to run out.
    expect(leased).toHaveLength(signal === 'SIGKILL' ? 1 : 0);
    services[0] = await start();

    await caughtUp(there);
    expect(receiver.indexes).toEqual([first, first, second]);
  });

  it('save what was delivered once the database takes writes again', async () => {
    const gm = await newGm();
    const { receiver, caughtUp } = await hook(gm, {}, NO_ANSWER);
    const first = await roll(gm);
    const { response } = await receiver.nth(1);
    receiver.answer = () => 204;
    const run = (statement: string) => administer(storage.env.DATABASE_URL, statement);
    await run(`
      CREATE SEQUENCE refusals;
      ALTER TABLE webhooks ADD CONSTRAINT refuses CHECK (nextval('refusals') < 0) NOT VALID`);
    response.end();
    await until(async () => (await run('SELECT is_called FROM refusals'))[0].is_called);
    await run('ALTER TABLE webhooks DROP CONSTRAINT refuses');

    const second = await roll(gm);
    await caughtUp();
    expect(receiver.indexes).toEqual([first, second]);
  });
});

it('posts over TLS, but only to a receiver whose certificate has its name', async () => {
  const folder = await temporaryFolder();
  const [key, cert] = [join(folder, 'key.pem'), join(folder, 'cert.pem')];
  const request =
    'req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -addext subjectAltName=DNS:localhost';
  execFileSync('openssl', [...request.split(' '), '-keyout', key, '-out', cert], { stdio: 'ignore' });
  const server = createServer({ key: readFileSync(key), cert: readFileSync(cert) });
  const receiver = await Receiver.start(undefined, server);
  const service = await startService({ NODE_EXTRA_CA_CERTS: cert });
  try {
    const { gm } = await newTable({}, new Api(undefined, service.url));
    const named = await hook(gm, { url: `https://localhost:${receiver.port}/` });
    const unnamed = await hook(gm, { url: `https://127.0.0.1:${receiver.port}/` });
    await roll(gm);

    await named.caughtUp();
    expect((await unnamed.when(({ failures }) => failures > 0)).lastError).toContain('CERT_ALTNAME_INVALID');
    expect(receiver.bodies.map(({ webhook }) => webhook)).toEqual([named.id]);
  } finally {
    await service.stop();
    await rm(folder, { recursive: true });
  }
});
