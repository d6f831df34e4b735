import { readSettings } from '../../src/platform/config/settings';
import { Database, type Sql } from '../../src/platform/database/database';
import { isDatabaseAway } from '../../src/platform/database/failures';
import { Api, newTable } from '../support/api';
import { verifiedLog } from '../support/log';
import { startService } from '../support/service';
import { administer, newStorage, type Storage } from '../support/storage';
import { until } from '../support/wait';
import { follow } from './follow';
import { type Relay, startRelay } from './relay';

let storage: Storage;
let relay: Relay;
beforeAll(async () => (storage = await newStorage()));
afterAll(() => storage.remove());
beforeEach(async () => (relay = await startRelay(storage.env.DATABASE_URL)));
afterEach(() => relay.close());

const withDeadline = (ms: number | string) => ({ DATABASE_URL: `${relay.url}?query_timeout=${ms}` });
const direct = (statement: string) => administer(storage.env.DATABASE_URL, statement);

describe('a query', () => {
  let database: Database;
  beforeEach(async () => (database = await Database.open(readSettings(withDeadline(400)))));
  afterEach(() => database.close());

  const afterSilence = (sql: Pick<Sql, 'query'>) => {
    relay.silence();
    return sql.query('SELECT 1');
  };

  it.each<[string, () => Promise<unknown>]>([
    ['on the pool', () => afterSilence(database)],
    ['through TypeORM', () => afterSilence(database.orm)],
    ['in a transaction', () => database.transaction(afterSilence)],
    ['in a transaction of TypeORM’s', () => database.orm.transaction(afterSilence)],
    ['in a long transaction', () => database.longTransaction(afterSilence)],
    ['that begins a transaction', () => (relay.silence(), database.transaction(() => Promise.resolve()))],
    ['that commits', () => database.transaction((sql) => sql.query('SELECT 1').then(relay.silence))],
  ])('%s gives up on a silent connection, which is not used again', async (_way, ask) => {
    expect(await ask().then(() => 'answered', isDatabaseAway)).toBe(true);
    expect(await database.query('SELECT 1 AS one')).toEqual([{ one: 1 }]);
  });

  it('that rolls back gives up too, and keeps the first error', async () => {
    const failing = database.transaction(() => {
      relay.silence();
      return Promise.reject(new Error('The work failed'));
    });

    await expect(failing).rejects.toThrow('The work failed');
  });

  it('is stopped on the server once it is given up', async () => {
    await expect(database.query('SELECT pg_sleep(600)')).rejects.toThrow('No answer to a query within 0.4 s');

    const running = `SELECT FROM pg_stat_activity WHERE datname = current_database() AND wait_event = 'PgSleep'`;
    await until(async () => (await direct(running)).length === 0);
  });

  it('may pass the deadline in a long transaction, and only there', async () => {
    await database.longTransaction((sql) => sql.query('SELECT pg_sleep(1.5)'));

    // The pool hands out the connection that it got back last.
    await expect(database.query('SELECT pg_sleep(1.5)')).rejects.toThrow('No answer');
  });
});

it('refuses a deadline that is not a number of milliseconds', async () => {
  await expect(Database.open(readSettings(withDeadline('10s')))).rejects.toThrow(
    'query_timeout in DATABASE_URL',
  );
});

it('answers 503 while its connections are silent, recovers with its streams, and still stops when asked', async () => {
  const service = await startService(withDeadline(1000), storage);
  const nobody = new Api(undefined, service.url);
  try {
    const { gm, player, spectator } = await newTable({}, nobody);
    const roll = (key: string) =>
      player.with({ 'Idempotency-Key': key }).send('post', '/v1/rolls', { dice: '2D' });
    const listeners = async () => {
      const latest = `SELECT pid FROM pg_stat_activity WHERE datname = current_database() AND query ~ '^(LISTEN|SELECT$)'`;
      return (await direct(latest)).length;
    };
    const watched = await newTable({}, nobody);
    const stream = await follow(watched.spectator);
    await until(listeners);

    relay.cut();
    const answers = await Promise.all([
      roll('first'),
      spectator.send('get', '/v1/members'),
      nobody.send('get', '/health/ready'),
    ]);
    expect(answers.map(({ status, body }) => [status, body.code])).toEqual(
      Array(3).fill([503, 'database-unavailable']),
    );

    relay.mend();
    await until(async () => (await roll('first')).ok);
    expect(await verifiedLog(gm)).toHaveLength(5);
    // The server still has the silent listener, so a second one shows that the service has noticed.
    await until(async () => (await listeners()) > 1);
    stream.leave();

    relay.silence();
    const last = roll('last');
    await until(async () =>
      /^wild_die_commands_waiting 1/m.test((await nobody.send('get', '/metrics')).text),
    );
    expect(await service.stop()).toBe(0);
    expect((await last).status).toBe(503);
  } finally {
    await service.stop('SIGKILL');
  }
});

it('exits with the reason when the shutdown misses its deadline', async () => {
  const service = await startService(withDeadline(1000), storage);
  const nobody = new Api(undefined, service.url);
  const { player } = await newTable({}, nobody);
  // Every query is answered, yet no commit ever wins its swap.
  await direct(`
    CREATE FUNCTION skip() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN PERFORM pg_sleep(0.1); RETURN NULL; END';
    CREATE TRIGGER skip BEFORE UPDATE ON campaigns FOR EACH ROW EXECUTE FUNCTION skip()`);
  const roll = player.send('post', '/v1/rolls', { dice: '2D' }).catch(() => 'cut off');
  await until(async () =>
    /^wild_die_lost_swaps_total [1-9]/m.test((await nobody.send('get', '/metrics')).text),
  );

  expect(await service.stop()).toBe(1);
  expect(service.lines.at(-1)).toContain(
    'missed its deadline of 6 s: the database had not committed 1 command',
  );
  expect(await roll).toBe('cut off');
});
