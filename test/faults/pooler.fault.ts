import { readSettings } from '../../src/platform/config/settings';
import { Database } from '../../src/platform/database/database';
import { Platform } from '../../src/platform/platform';
import { Api, newTable } from '../support/api';
import { startPgbouncer } from '../support/pgbouncer';
import { startService } from '../support/service';
import { administer, newStorage, type Storage } from '../support/storage';
import { until } from '../support/wait';
import { Load } from './load';

let storage: Storage;
let pooler: Awaited<ReturnType<typeof startPgbouncer>>;
let DATABASE_URL: string;

beforeAll(async () => {
  storage = await newStorage();
  pooler = await startPgbouncer(storage.env.DATABASE_URL);
  DATABASE_URL = pooler.url;
});
afterAll(() => Promise.all([pooler.stop(), storage.remove()]));

it('migrates, plays and tells other instances through a transaction pooler', async () => {
  const [service, other] = await Promise.all([
    startService({ DATABASE_URL }, storage),
    Platform.open(readSettings({ DATABASE_URL })),
  ]);
  try {
    const nobody = new Api(undefined, service.url);
    const tables = await Promise.all([1, 2, 3, 4].map(() => newTable({}, nobody)));
    const load = new Load(tables.map(({ player }) => player));
    await load.advance(200);
    await load.stop();
    expect(load.retries).toBe(0);
    await load.expectAllLoggedOnce(tables.map(({ gm }) => gm));

    // A campaign's watchers are woken for its own commits. Waking everyone now and then would not tell them apart.
    const wakes = [0, 0];
    wakes.forEach((_, at) => other.feed.watch(tables[at]!.id, () => wakes[at]!++));
    await until(() => wakes[0]);
    await tables[0]!.player.post('/v1/rolls', { dice: '2D' });
    await until(() => wakes[0]! > wakes[1]!);
  } finally {
    await Promise.all([service.stop(), other.close()]);
  }
});

it('stops a query that it has given up on behind the pooler', async () => {
  const database = await Database.open(readSettings({ DATABASE_URL: `${DATABASE_URL}?query_timeout=500` }));

  await expect(database.query('SELECT pg_sleep(600)')).rejects.toThrow('No answer');

  await database.close();
  const running = `SELECT FROM pg_stat_activity WHERE datname = current_database() AND wait_event = 'PgSleep'`;
  await until(async () => (await administer(storage.env.DATABASE_URL, running)).length === 0);
});

it('takes a direct connection for what it is', async () => {
  const database = await Database.open(readSettings(storage.env));
  await database.close();

  expect(database.throughPooler).toBe(false);
});
