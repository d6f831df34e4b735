import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmod, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { readSettings } from '../../src/platform/config/settings';
import { Database } from '../../src/platform/database/database';
import { Platform } from '../../src/platform/platform';
import { Api, newTable } from '../support/api';
import { freePort } from '../support/postgres';
import { startService } from '../support/service';
import { administer, newStorage, type Storage, temporaryFolder } from '../support/storage';
import { until } from '../support/wait';
import { Load } from './load';

let storage: Storage;
let folder: string;
let pgbouncer: ChildProcess;
let DATABASE_URL: string;

beforeAll(async () => {
  [storage, folder] = [await newStorage(), await temporaryFolder()];
  const url = new URL(storage.env.DATABASE_URL);
  const port = await freePort();
  const settings = join(folder, 'pgbouncer.ini');
  await writeFile(
    settings,
    `[databases]
* = host=${url.hostname} port=${url.port || 5432} user=${url.username}
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = ${port}
unix_socket_dir =
auth_type = any
pool_mode = transaction
default_pool_size = 3
`,
  );
  await chmod(folder, 0o755);
  // PgBouncer refuses to run as root, and Debian keeps it off other users' PATH.
  pgbouncer = spawn('pgbouncer', [...(process.getuid?.() === 0 ? ['--user', 'nobody'] : []), settings], {
    env: { PATH: `${process.env.PATH}:/usr/sbin` },
    stdio: 'ignore',
  });
  await once(pgbouncer, 'spawn');
  url.host = `127.0.0.1:${port}`;
  DATABASE_URL = url.href;
  await until(() => administer(DATABASE_URL, 'SELECT').catch(() => undefined));
});
afterAll(async () => {
  pgbouncer.kill();
  await Promise.all([storage.remove(), rm(folder, { recursive: true })]);
});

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
