import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { readSettings } from '../../src/platform/config/settings';
import { Database } from '../../src/platform/database/database';
import { Api, newTable } from '../support/api';
import { Postgres } from '../support/postgres';
import { startService } from '../support/service';
import { administer, temporaryFolder } from '../support/storage';
import { until } from '../support/wait';
import { follow } from './follow';

const PGPASSWORD = 'a/b%c@d';

let folder: string;
let postgres: Postgres;
let admin: string;

const urlWith = (parameters: string, server = 'postgres@localhost') =>
  `postgres://${server}:${postgres.port}/postgres?${parameters.replace('CA', join(folder, 'server.crt'))}`;

beforeAll(async () => {
  folder = await temporaryFolder();
  const request = 'req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -keyout server.key -out server.crt';
  execFileSync('openssl', request.split(' '), { cwd: folder, stdio: 'ignore' });
  postgres = await Postgres.create({
    'server.key': readFileSync(join(folder, 'server.key'), 'utf8'),
    'server.crt': readFileSync(join(folder, 'server.crt'), 'utf8'),
    'postgresql.auto.conf': 'ssl = on',
    'pg_hba.conf': 'hostssl all postgres all trust\nhostssl all all all scram-sha-256',
  });
  admin = urlWith('sslmode=no-verify');
  await administer(admin, `CREATE ROLE dice LOGIN SUPERUSER PASSWORD '${PGPASSWORD}'`);
});
afterAll(() => Promise.all([postgres.remove(), rm(folder, { recursive: true })]));

const open = async (DATABASE_URL: string) => (await Database.open(readSettings({ DATABASE_URL }))).close();

it.each([
  ['', 'postgres@localhost', 'no encryption'],
  ['sslmode=verify-full', 'postgres@localhost', 'self-signed certificate'],
  ['sslmode=require', 'postgres@localhost', 'self-signed certificate'],
  ['sslmode=verify-full&sslrootcert=CA', 'postgres@127.0.0.1', 'does not match'],
  ['sslmode=verify-full&sslrootcert=CA.gone', 'postgres@localhost', 'no such file'],
])('does not connect with "%s" as %s', async (parameters, server, reason) => {
  await expect(open(urlWith(parameters, server))).rejects.toThrow(
    new RegExp(`cannot be reached: .*${reason}`),
  );
});

it.each(['sslmode=no-verify', 'uselibpqcompat=true&sslmode=verify-ca&sslrootcert=CA'])(
  'connects with "%s" to a host that the certificate does not name',
  (parameters) => open(urlWith(parameters, 'postgres@127.0.0.1')),
);

it('gives up on a query over TLS, and stops it on the server', async () => {
  const database = await Database.open(
    readSettings({ DATABASE_URL: urlWith('query_timeout=500&sslmode=no-verify') }),
  );

  await expect(database.query('SELECT pg_sleep(600)')).rejects.toThrow('No answer');

  await database.close();
  const running = `SELECT FROM pg_stat_activity WHERE wait_event = 'PgSleep'`;
  await until(async () => (await administer(admin, running)).length === 0);
});

it('uses the certificate and PGPASSWORD for the pool and for the listener', async () => {
  const DATABASE_URL = urlWith('sslmode=verify-full&sslrootcert=CA', 'dice@localhost');
  const storage = { env: { DATABASE_URL, DATA_DIR: '' }, remove: () => Promise.resolve() };
  const service = await startService({ PGPASSWORD }, storage);
  try {
    const stream = await follow((await newTable({}, new Api(undefined, service.url))).spectator);

    const listener = `SELECT ssl FROM pg_stat_ssl JOIN pg_stat_activity USING (pid) WHERE query LIKE 'LISTEN%'`;
    expect(await until(async () => (await administer(admin, listener))[0])).toEqual({ ssl: true });
    stream.leave();
  } finally {
    await service.stop();
  }
});
