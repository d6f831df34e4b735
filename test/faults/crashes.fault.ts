import { Api, newTable } from '../support/api';
import { freePort, Postgres } from '../support/postgres';
import { startService, wildDie } from '../support/service';
import { embeddedStorage, newStorage, postgresStorage } from '../support/storage';
import { until } from '../support/wait';
import { follow } from './follow';
import { Load } from './load';

it.each([
  ['Postgres', newStorage],
  ['the embedded database', embeddedStorage],
])(
  'loses nothing acknowledged on %s when the service is killed under load, again and again',
  async (_name, makeStorage) => {
    const storage = await makeStorage();
    const env = { PORT: String(await freePort()) };
    let service = await startService(env, storage);
    const tables = [
      await newTable({}, new Api(undefined, service.url)),
      await newTable({}, new Api(undefined, service.url)),
    ];
    const load = new Load(tables.flatMap(({ player, otherPlayer }) => [player, otherPlayer]));
    try {
      for (let kills = 0; kills < 4; kills++) {
        await load.advance();
        await service.stop('SIGKILL');
        service = await startService(env, storage);
      }
      await load.stop();

      expect(load.retries).toBeGreaterThan(0);
      await load.expectAllLoggedOnce(tables.map(({ gm }) => gm));
    } finally {
      await service.stop();
      await storage.remove();
    }
  },
);

it('answers 503 while Postgres is away, and recovers by itself with nothing lost', async () => {
  const postgres = await Postgres.create();
  const storage = await postgresStorage(postgres.url);
  const [service, other] = await Promise.all([startService({}, storage), startService({}, storage)]);
  const nobody = new Api(undefined, service.url);
  const [table, watched] = [await newTable({}, nobody), await newTable({}, nobody)];
  let stream = await follow(watched.spectator.at(other.url));
  const load = new Load([table.player, table.otherPlayer]);
  try {
    for (let crashes = 0; crashes < 2; crashes++) {
      await load.advance();
      await postgres.crash();

      for (const response of [
        await watched.player.send('post', '/v1/rolls', { dice: '2D' }),
        await watched.player.send('get', '/v1/members'),
        await nobody.send('get', '/health/ready'),
      ]) {
        expect([response.status, response.body.code, response.headers['retry-after']]).toEqual([
          503,
          'database-unavailable',
          '1',
        ]);
      }
      expect((await nobody.send('get', '/health/live')).status).toBe(200);

      await postgres.start();
      await until(async () => (await nobody.send('get', '/health/ready')).ok);
      const { proof } = await watched.player.post('/v1/rolls', { dice: '2D' });
      await until(async () => {
        // A stream that happens to read during the outage ends, and its client comes back for what it missed.
        if (stream.ended) stream = await follow(watched.spectator.at(other.url), proof.index - 1);
        return stream.indexes().includes(proof.index);
      });
    }
    await load.advance();
    await load.stop();

    await load.expectAllLoggedOnce([table.gm]);
    expect(service.lines.join()).not.toContain('"status":500');
  } finally {
    stream.leave();
    await Promise.all([service.stop(), other.stop()]);
    await postgres.remove();
  }
});

it('keeps a second process out of an embedded database’s folder, even while the first is suspended', async () => {
  const storage = await embeddedStorage();
  const service = await startService({}, storage);
  const refusal = { code: 1, stderr: expect.stringContaining('Another Wild Die process is using') };
  try {
    expect(await wildDie(['serve'], { ...storage.env, PORT: '0' })).toMatchObject(refusal);
    process.kill(service.pid, 'SIGSTOP');
    const whileSuspended = await wildDie(['migrate'], storage.env);
    process.kill(service.pid, 'SIGCONT');

    expect(whileSuspended).toMatchObject(refusal);
    await new Api(undefined, service.url).post('/v1/rolls', { dice: '2D' });
  } finally {
    await service.stop();
    await storage.remove();
  }
});
