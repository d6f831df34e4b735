import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { delimiter, dirname } from 'node:path';
import { load } from 'js-yaml';
import { Client } from 'pg';
import type { Json } from '../contract/requests';
import { Api, newTable } from '../support/api';
import { Postgres, program } from '../support/postgres';
import { startService } from '../support/service';
import { until } from '../support/wait';

// This needs no Docker. It runs the file's health check and environment on a Postgres that is set up as the image is.

const { services }: Json = load(readFileSync('docker-compose.yml', 'utf8'));
let postgres: Postgres;
let admin: Client;
let socketFolder: string;

beforeAll(async () => {
  postgres = await Postgres.create();
  admin = new Client({ connectionString: postgres.url });
  await admin.connect();
  await admin.query(`CREATE ROLE wild_die SUPERUSER LOGIN PASSWORD 'wild-die'`);
  await admin.query('CREATE DATABASE wild_die');
  const { rows } = await admin.query(
    `SELECT current_setting('hba_file') AS hba, current_setting('unix_socket_directories') AS sockets`,
  );
  socketFolder = rows[0].sockets;
  writeFileSync(rows[0].hba, 'local all all trust\nhost all all all scram-sha-256\n');
  await admin.query('SELECT pg_reload_conf()');
});
afterAll(async () => {
  await admin.end();
  await postgres.remove();
});

/** Fills in a container's environment as Compose does, given a `.env` with only the password. */
function environmentOf(container: string, password: string): Record<string, string> {
  const fill = (text: string) =>
    text.replace(/\$\{(\w+):-(.*?)\}/g, (_, name, fallback) =>
      name === 'POSTGRES_PASSWORD' ? password : fallback,
    );
  return Object.fromEntries(
    Object.entries<string>(services[container].environment).map(([name, value]) => [name, fill(value)]),
  );
}

function isHealthy(password: string): boolean {
  const script = services.postgres.healthcheck.test[1]
    .replaceAll('$$', '$')
    .replace('-h postgres', '-h 127.0.0.1');
  const here = {
    PATH: dirname(program('psql')) + delimiter + process.env.PATH,
    PGHOST: socketFolder,
    PGPORT: String(postgres.port),
  };
  return (
    spawnSync('sh', ['-c', script], { env: { ...environmentOf('postgres', password), ...here } }).status === 0
  );
}

it('takes up a changed password of any characters, for queries and for notifications', async () => {
  const password = String.raw`-a/b%zz$c @#:?'"\ é`;
  expect(isHealthy('wild-die')).toBe(true);
  expect([isHealthy(password), isHealthy(password)]).toEqual([false, true]);

  const { DATABASE_URL, ...others } = environmentOf('wild-die', password);
  const service = await startService(
    { ...others, HOST: '127.0.0.1', PORT: '0' },
    {
      env: { DATA_DIR: '', DATABASE_URL: DATABASE_URL!.replace('@postgres', `@127.0.0.1:${postgres.port}`) },
      remove: () => Promise.resolve(),
    },
  );
  try {
    const { gm } = await newTable({}, new Api(undefined, service.url));
    const stream = await fetch(`${service.url}/v1/events`, {
      headers: { authorization: `Bearer ${gm.key}` },
    });
    const listening = `SELECT FROM pg_stat_activity WHERE usename = 'wild_die' AND query LIKE 'LISTEN%'`;
    await until(async () => (await admin.query(listening)).rowCount === 1);
    await stream.body?.cancel();
  } finally {
    await service.stop();
  }
});
