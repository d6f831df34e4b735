import { randomUUID } from 'node:crypto';
import { MIGRATIONS } from '../../migrations';
import { OperatorError } from '../../src/platform/config/operator-error';
import { readSettings } from '../../src/platform/config/settings';
import { Database } from '../../src/platform/database/database';
import { Api, newTable } from '../support/api';
import { verifiedLog } from '../support/log';
import { startService, wildDie } from '../support/service';
import { administer, postgresStorage, type Storage } from '../support/storage';
import { until } from '../support/wait';

const SERVER = process.env.TEST_DATABASE_URL!;
const RELEASED = MIGRATIONS.slice(0, 1);
const [owner, other] = ['owner', 'other'].map((name) => `${name}_${randomUUID().slice(0, 8)}`) as [
  string,
  string,
];

let storage: Storage;
beforeAll(() => administer(SERVER, `CREATE ROLE ${owner} LOGIN; CREATE ROLE ${other} LOGIN`));
afterAll(() => administer(SERVER, `DROP ROLE ${owner}, ${other}`));
beforeEach(async () => (storage = await postgresStorage(SERVER, `OWNER ${owner}`)));
afterEach(() => storage.remove());

const envOf = (username: string) => ({
  DATABASE_URL: Object.assign(new URL(storage.env.DATABASE_URL), { username }).href,
});
const run = (role: string, statement: string) => administer(envOf(role).DATABASE_URL, statement);
const migrate = async (env: Record<string, string>, migrations = MIGRATIONS) =>
  (await Database.open(readSettings(env), migrations)).close();
const tables = async (): Promise<string[]> =>
  (await run(owner, `SELECT tablename FROM pg_tables WHERE schemaname = 'public'`)).map(
    (row) => row.tablename,
  );

async function refusal(env: Record<string, string>): Promise<string> {
  const error = (await migrate(env).catch((thrown: unknown) => thrown)) as Error;
  expect(error).toBeInstanceOf(OperatorError);
  expect(error.message).not.toMatch(/\n|\. /);
  return error.message;
}

describe('a role with blanket grants', () => {
  beforeEach(async () => {
    await run(
      owner,
      `ALTER DEFAULT PRIVILEGES GRANT ALL ON TABLES TO ${other}, PUBLIC;
       ALTER DEFAULT PRIVILEGES GRANT ALL ON SEQUENCES TO ${other};
       ALTER DEFAULT PRIVILEGES GRANT ALL ON ROUTINES TO ${other}`,
    );
    await migrate(envOf(owner));
    await run(owner, `INSERT INTO instance VALUES ('signing-key', 'secret')`);
  });

  it('is left no right on any table, and cannot admit itself', async () => {
    const granted = await run(
      other,
      `SELECT relname FROM pg_class WHERE relnamespace = 'public'::regnamespace AND relkind IN ('r', 'p', 'v', 'm', 'S')
       AND has_table_privilege(oid, 'SELECT, INSERT, UPDATE, DELETE, TRUNCATE, REFERENCES, TRIGGER')`,
    );

    expect(granted).toEqual([]);
    await expect(run(other, `CALL admit_role('${other}')`)).rejects.toThrow(
      /permission denied|must be owner/,
    );
  });

  it('can neither read nor change a table when everything is granted again', async () => {
    await run(owner, `GRANT ALL ON ALL TABLES IN SCHEMA public TO ${other}`);

    expect(await tables()).toEqual(expect.arrayContaining(['streams', 'erasures', 'migrations']));
    for (const table of await tables()) {
      expect([table, await run(other, `SELECT row_security_active('${table}') AS on`)]).toEqual([
        table,
        [{ on: true }],
      ]);
      await expect(run(other, `TRUNCATE ${table} CASCADE`)).rejects.toThrow(/Only its owner|append-only/);
    }
    expect(await run(other, 'SELECT * FROM instance')).toEqual([]);
    expect(await run(other, 'DELETE FROM instance RETURNING 1')).toEqual([]);
    await expect(run(other, `INSERT INTO instance VALUES ('a', 'b')`)).rejects.toThrow('row-level security');
    expect(await refusal(envOf(other))).toContain('admit_role');
  });
});

it('tells a service role that does not own the tables what to do, and serves once that is done', async () => {
  await migrate(envOf(owner), RELEASED);
  await run(owner, `GRANT SELECT, INSERT, UPDATE, DELETE ON ALL TABLES IN SCHEMA public TO ${other}`);

  expect(await refusal(envOf(other))).toContain(`run "wild-die migrate" once as their owner, ${owner}`);
  await migrate(envOf(owner));
  // An older instance that still runs as this role gets errors, and not empty tables.
  await expect(run(other, 'SELECT FROM campaigns')).rejects.toThrow('permission denied');
  const remedy = /run: (.*)/.exec(await refusal(envOf(other)))![1]!;
  await run(owner, remedy);

  const service = await startService(envOf(other), storage);
  const nobody = new Api(undefined, service.url);
  const readiness = async () => (await nobody.send('get', '/health/ready')).body;
  try {
    const { gm, player } = await newTable({}, nobody);
    const roll = () => player.send('post', '/v1/rolls', { dice: '2D' });

    await run(owner, `REVOKE INSERT ON entries FROM ${other}`);
    for (const answer of [await readiness(), (await roll()).body])
      expect(answer).toMatchObject({ status: 503, detail: expect.stringContaining('lacks a right') });
    await run(owner, remedy);
    expect(await readiness()).toEqual({ status: 'ok' });

    await run(owner, `DROP POLICY "admits ${other}" ON members`);
    expect(await readiness()).toMatchObject({ status: 503 });
    await run(owner, remedy);

    expect((await roll()).status).toBe(201);
    expect(await verifiedLog(gm)).toHaveLength(5);
    await gm.delete('/v1/campaign');
  } finally {
    await service.stop();
  }
});

it('is not ready, and does not start, while the database is read-only', async () => {
  const service = await startService(envOf(owner), storage);
  const name = new URL(storage.env.DATABASE_URL).pathname.slice(1);
  const readiness = async () => (await new Api(undefined, service.url).send('get', '/health/ready')).body;
  try {
    await administer(SERVER, `ALTER DATABASE ${name} SET default_transaction_read_only = on`);
    await administer(
      SERVER,
      `SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = '${name}'`,
    );

    await until(async () => /read-only/.test((await readiness()).detail));
    expect(await wildDie(['serve'], { ...envOf(owner), PORT: '0' })).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/^The database is read-only: .*\n$/),
    });
    // A backup needs no more than this.
    await migrate(envOf(owner));

    await administer(SERVER, `ALTER DATABASE ${name} RESET ALL`);
    await until(async () => (await readiness()).status === 'ok');
  } finally {
    await service.stop();
  }
});

describe('refuses in one sentence, and writes nothing to,', () => {
  const TYPEORM =
    'CREATE TABLE migrations (id serial PRIMARY KEY, timestamp bigint NOT NULL, name varchar NOT NULL)';

  it.each([
    ['TypeORM’s', `${TYPEORM}; INSERT INTO migrations VALUES (1, 1700000000000, 'Shop1700000000000')`, 1],
    ['an empty', TYPEORM, 0],
    ['Laravel’s', 'CREATE TABLE migrations (id serial PRIMARY KEY, migration text, batch integer)', 0],
  ])('%s migrations table of another application', async (_kind, statement, rows) => {
    await run(owner, statement);

    expect(await refusal(envOf(owner))).toContain(
      '"migrations" in this database belongs to another application',
    );
    expect(await tables()).toEqual(['migrations']);
    expect(await run(owner, 'SELECT FROM migrations')).toHaveLength(rows);

    await run(owner, `CREATE SCHEMA AUTHORIZATION ${owner}`);
    await migrate(envOf(owner));
    expect(await run(owner, 'SELECT FROM public.migrations')).toHaveLength(rows);
  });

  it('a database where another application has a table of the same name', async () => {
    await run(owner, 'CREATE TABLE members (name text)');

    expect(await refusal(envOf(owner))).toContain('relation "members" already exists');
    expect(await tables()).toEqual(['members']);
  });

  it('a database of a later version', async () => {
    await migrate(envOf(owner), RELEASED);
    await run(owner, `INSERT INTO migrations (timestamp, name) VALUES (1900000000000, 'Later1900000000000')`);

    expect(await refusal(envOf(owner))).toContain('of a later version');
    expect(await run(owner, 'SELECT FROM migrations')).toHaveLength(2);
  });

  it('a database in which it may not create tables', async () => {
    expect(await refusal(envOf(other))).toContain(`${other} may not create tables in the schema public`);
    await run(owner, 'REVOKE ALL ON SCHEMA public FROM PUBLIC');
    expect(await refusal(envOf(other))).toContain('has no schema to create tables in');
    expect(await tables()).toEqual([]);
  });

  it.each(['LATIN1', 'SQL_ASCII'])('a database in %s', async (encoding) => {
    await storage.remove();
    storage = await postgresStorage(
      SERVER,
      `OWNER ${owner} ENCODING '${encoding}' LOCALE 'C' TEMPLATE template0`,
    );

    expect(await refusal(envOf(owner))).toContain(`encoded in ${encoding}, not UTF-8`);
    expect(await tables()).toEqual([]);
  });
});
