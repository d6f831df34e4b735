import { randomUUID } from 'node:crypto';
import fc from 'fast-check';
import { readSettings } from '../../src/platform/config/settings';
import { Database, type Sql } from '../../src/platform/database/database';
import { type EntryFilter, findEntries } from '../../src/platform/ledger/entry-search';
import { finishErasure, finishErasures } from '../../src/platform/ledger/erasure';
import { Api } from '../support/api';
import { verifiedLog } from '../support/log';
import { startService } from '../support/service';
import { newStorage, type Storage } from '../support/storage';

const SIZE = 10_000;
const timeAt = (second: number) => new Date(Date.UTC(2026, 0, 1, 0, 0, second)).toISOString();

/** The clock is set back now and then, so times do not rise with the index. */
const ENTRIES = Array.from({ length: SIZE }, (_, index) => ({
  index,
  at: timeAt(index % 1777 === 0 ? SIZE - index : index),
  actor: index % 2 ? 'odd' : index > 9000 ? 'late' : 'even',
  kind: index % 2500 === 7 ? 'rare' : index % 2 ? 'roll' : 'check',
  tags: [...(index % 3 ? [] : ['third']), ...(index > 4000 && index < 4200 ? ['fight'] : [])],
  rolls: index % 5 ? 1 : 0,
}));

let storage: Storage;
let database: Database;
let statements: number;
const counting: Sql = {
  query(text, values) {
    statements++;
    return database.query(text, values);
  },
};

async function newLog() {
  const id = randomUUID();
  await database.query(`INSERT INTO campaigns (id, size, last_leaf, state) VALUES ($1, $2, '', '{}')`, [
    id,
    SIZE,
  ]);
  await database.query(
    `WITH given AS (
       SELECT * FROM json_to_recordset($2) e (index bigint, at timestamptz, actor text, kind text, tags text[], rolls integer)
     ), tagged AS (INSERT INTO tags SELECT $1, unnest(tags), index FROM given)
     INSERT INTO entries SELECT $1, index, at, null, rolls, kind, actor, 'public', '', '', '0123456789' FROM given`,
    [id, JSON.stringify(ENTRIES)],
  );
  return id;
}

let log: string;

beforeAll(async () => {
  storage = await newStorage();
  database = await Database.open(readSettings(storage.env));
  log = await newLog();
});

afterAll(async () => {
  await database.close();
  await storage.remove();
});

describe('a search of a long log', () => {
  const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 2 });
  const place = fc.integer({ min: 0, max: SIZE + 100 }).map((n) => (n * 7919) % (SIZE + 100));
  const filters = fc.record({
    limit: fc.constantFrom(1, 50, 2000),
    newestFirst: fc.boolean(),
    after: maybe(place),
    before: maybe(place),
    from: maybe(place.map(timeAt)),
    to: maybe(place.map(timeAt)),
    actor: maybe(fc.constantFrom('odd', 'even', 'late')),
    kind: maybe(fc.constantFrom('rare', 'roll', 'check')),
    tags: fc.subarray(['third', 'fight']),
    withRolls: fc.boolean(),
  });

  it('finds what reading every entry would', () =>
    fc.assert(
      fc.asyncProperty(filters, async (filter) => {
        const {
          after = -1,
          before = Infinity,
          from = '',
          to = '9',
          actor,
          kind,
          tags,
          limit,
        } = filter as EntryFilter;
        const all = ENTRIES.filter(
          (entry) =>
            entry.index > after &&
            entry.index < before &&
            entry.at >= from &&
            entry.at <= to &&
            entry.actor === (actor ?? entry.actor) &&
            entry.kind === (kind ?? entry.kind) &&
            tags!.every((tag) => entry.tags.includes(tag)) &&
            (entry.rolls > 0 || !filter.withRolls),
        ).map(({ index }) => index);
        if (filter.newestFirst) all.reverse();

        expect(await findEntries(database, log, filter as EntryFilter)).toMatchObject({
          indexes: all.slice(0, limit),
          more: all.length > limit,
        });
      }),
      { seed: 1, numRuns: 400 },
    ));

  it.each([
    [{ kind: 'nothing' }, 1],
    [{ actor: 'odd', kind: 'nothing' }, 2],
    [{ from: timeAt(2 * SIZE) }, 2],
    [{ to: timeAt(-1), newestFirst: true }, 2],
  ])('learns from the indexes alone that nothing matches %j', async (filter, expected) => {
    statements = 0;
    const { indexes } = await findEntries(counting, log, { limit: 50, ...filter });
    expect([indexes, statements]).toEqual([[], expected]);
  });

  it('ends with the entry that takes it past its bytes', async () => {
    expect(await findEntries(database, log, { limit: 50, bytes: 25 })).toEqual({
      indexes: [0, 1, 2],
      bytes: 30,
      more: true,
    });
  });
});

it('erases a deleted log in steps, takes up an erasure that was interrupted, and spares a log that stands', async () => {
  const doomed = await newLog();
  const left = async (id: string) => {
    const [{ count }] = await database.query(
      `SELECT count(*)::integer FROM (SELECT campaign_id FROM entries UNION ALL SELECT campaign_id FROM tags
         UNION ALL SELECT campaign_id FROM erasures) owned WHERE campaign_id = $1`,
      [id],
    );
    return count;
  };
  const whole = await left(log);
  await database.query('DELETE FROM campaigns WHERE id = $1', [doomed]);

  statements = 0;
  await finishErasure(counting, doomed, () => statements < 10);
  expect(await left(doomed)).toBeGreaterThan(SIZE / 2);
  expect(await left(doomed)).toBeLessThan(whole);

  await finishErasures(database);
  await finishErasure(database, log);
  expect([await left(doomed), await left(log)]).toEqual([0, whole]);
});

it('founds a campaign afresh if its request is repeated while its first form is half erased', async () => {
  const service = await startService({}, storage);
  const founder = new Api(undefined, service.url, { 'idempotency-key': randomUUID() });
  const first = await founder.post('/v1/campaigns', { name: 'Twice' });
  await new Api(first.gmKey, service.url).post('/v1/rolls', { dice: '3D' });
  await database.query('DELETE FROM campaigns WHERE id = $1', [first.id]);

  try {
    const second = await founder.post('/v1/campaigns', { name: 'Twice' });
    const gm = new Api(second.gmKey, service.url);
    await gm.post('/v1/rolls', { dice: '3D' });
    expect([second.id, (await verifiedLog(gm)).length]).toEqual([first.id, 2]);
  } finally {
    await service.stop();
  }
});
