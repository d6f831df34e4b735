import { randomUUID } from 'node:crypto';
import { Housekeeping } from '../../src/modules/operators/housekeeping';
import { readSettings } from '../../src/platform/config/settings';
import { CampaignCache } from '../../src/platform/ledger/campaign-cache';
import { deleteExpiredIdempotencyRecords, dropOldAnswers } from '../../src/platform/ledger/idempotency';
import type { Ledger } from '../../src/platform/ledger/ledger';
import { LogReader } from '../../src/platform/ledger/log-reader';
import { hashRuleset } from '../../src/platform/ledger/rulesets';
import type { WriteOutcome } from '../../src/platform/ledger/write-request';
import { finishErasures } from '../../src/platform/ledger/erasure';
import { TABLES } from '../../src/platform/operations/backup-format';
import { Platform } from '../../src/platform/platform';
import { SERVICE_LIMITS } from '../../src/platform/runtime/limits';
import { emptyCampaign, FOUND_CAMPAIGN } from '../../src/rules/commands/campaign/founding';
import type { Rule } from '../../src/rules/commands/rule';
import { SHEETS } from '../../src/rules/kernel/log';
import { ENGINE } from '../../src/rules/kernel/revisions';
import { builtInRuleset } from '../../src/rules/rulesets';
import { newStorage, type Storage } from '../support/storage';

// What no request can bring about: rules that fail, and hands on the database itself.

let storage: Storage;
let platform: Platform;

beforeAll(async () => {
  storage = await newStorage();
  platform = await Platform.open(readSettings(storage.env));
});
afterAll(async () => {
  await platform.close();
  await storage.remove();
});

async function found() {
  const adopts = hashRuleset(builtInRuleset('classic')!);
  const caller = { campaignId: randomUUID(), actor: { id: 'gm', name: 'GM', role: 'gm' as const } };
  const campaign = { ...emptyCampaign(caller.campaignId), ruleset: 'classic', rulesetHash: adopts.hash };
  const command = { campaign, gm: { id: 'gm', name: 'GM', externalId: null } };
  await platform.ledger.execute(caller, {
    rule: FOUND_CAMPAIGN,
    command,
    adopts,
    founds: true,
    unlogged: { key: { keyHash: 'hash' } },
    present: () => null,
  });
  return caller;
}

const pool = { dice: 3, sides: 6, wildDie: 'none', scoring: 'sum', bought: 0, boughtExplode: false } as const;

function request({
  kind = 'test',
  before = () => undefined,
  after = () => undefined,
}: { kind?: string; before?: () => void; after?: () => void } = {}) {
  const rule: Rule = {
    kind,
    needs: () => [],
    check: () => null,
    play(_scene, _plan, dice) {
      before();
      dice.roll({ ruleset: 'classic', purpose: 'roll', code: '3D', pool, bonus: 0 });
      after();
      return [];
    },
    tell: () => '',
  };
  return { rule, command: {}, present: ({ entry }: WriteOutcome) => entry.index };
}

const fail = () => {
  throw new Error('A bug.');
};
const entriesOf = async (campaignId: string) =>
  (await new LogReader(platform.database).search(campaignId, { limit: 50 })).entries;
const outcomes = async (commands: Promise<unknown>[]) =>
  (await Promise.allSettled(commands)).map(({ status }) => status);

describe('when the code fails', () => {
  it.each([
    ['in a rule', () => request({ after: fail })],
    ['in making the answer', () => ({ ...request(), present: fail })],
  ])('%s after drawing, the seed is retired and its neighbors go through', async (_where, failing) => {
    const caller = await found();

    const results = await outcomes(
      [request(), failing(), request()].map((next) => platform.ledger.execute(caller, next)),
    );

    expect(results).toEqual(['fulfilled', 'rejected', 'fulfilled']);
    const [, first, retired, last] = await entriesOf(caller.campaignId);
    expect(retired).toMatchObject({
      body: { kind: 'retire', rolls: [], visibility: 'public' },
      leaf: { commitment: first!.leaf.nextCommitment },
    });
    expect(last!.leaf.commitment).toBe(retired!.leaf.nextCommitment);
  });

  it('before drawing, nothing is written', async () => {
    const caller = await found();
    await expect(platform.ledger.execute(caller, request({ before: fail }))).rejects.toThrow('A bug.');
    expect(await entriesOf(caller.campaignId)).toHaveLength(1);
  });
});

it('does not let one campaign’s failed commit fail another’s', async () => {
  const callers = [await found(), await found(), await found(), await found()];
  // Postgres refuses a NUL in text.
  const commands = callers.map((caller, n) =>
    platform.ledger.execute(caller, request({ kind: n === 2 ? '\0' : 'test' })),
  );

  expect(await outcomes(commands)).toEqual(['fulfilled', 'fulfilled', 'rejected', 'fulfilled']);
  expect(await platform.ledger.execute(callers[2]!, request())).toBe(1);
});

it('decides again when the head has the same size but another last leaf', async () => {
  const caller = await found();
  let plays = 0;
  platform.cache.get(caller.campaignId)!.lastLeaf = new Uint8Array(32);

  expect(
    await platform.ledger.execute(
      caller,
      request({
        before: () => {
          plays++;
        },
      }),
    ),
  ).toBe(1);
  expect(plays).toBe(2);
});

it('turns away a campaign’s 513th waiting command, and still serves other campaigns', async () => {
  const [busy, quiet] = [await found(), await found()];
  // Two commits can be in flight and return in either order, so the test looks at the order of deciding.
  const decided: string[] = [];
  const noted = (name: string) => request({ before: () => void decided.push(name) });
  const flood = Array.from({ length: 512 }, () => platform.ledger.execute(busy, noted('busy')));

  await expect(platform.ledger.execute(busy, request())).rejects.toMatchObject({
    status: 429,
    retryAfter: 1,
  });
  expect(await platform.ledger.execute(quiet, noted('quiet'))).toBe(1);
  await Promise.all(flood);
  expect(decided).toHaveLength(513);
  expect(decided.indexOf('quiet')).toBeLessThanOrEqual(256);
});

it('answers 503 when too many commands wait in all, but lets an idle campaign in', async () => {
  const busy = await Promise.all(Array.from({ length: 16 }, found));
  const idle = await found();
  const flood = busy.flatMap((caller) =>
    Array.from({ length: 256 }, () => platform.ledger.execute(caller, request())),
  );

  const [refused, admitted] = [
    platform.ledger.execute(busy[0]!, request()),
    platform.ledger.execute(idle, request()),
  ];

  await expect(refused).rejects.toMatchObject({ status: 503, code: 'overloaded', retryAfter: 1 });
  expect(await admitted).toBe(1);
  await Promise.all(flood);
});

it('forgets an idempotency key after 24 hours', async () => {
  const caller = { ...(await found()), idempotency: { key: 'k', request: 'r' } };
  const age = (hours: number) =>
    platform.database.query(`UPDATE idempotency SET at = now() - interval '${hours} hours'`);
  await platform.ledger.execute(caller, request());

  await age(23);
  await deleteExpiredIdempotencyRecords(platform.database, () => true);
  expect(await platform.ledger.execute(caller, request())).toBe(1);
  await age(25);
  expect(await platform.ledger.execute(caller, request())).toBe(2);
  await age(25);
  await deleteExpiredIdempotencyRecords(platform.database, () => true);
  expect(await platform.database.query('SELECT FROM idempotency')).toEqual([]);
});

it('keeps each campaign’s newest answers, and never runs a request whose answer it has dropped', async () => {
  const [wordy, other] = [await found(), await found()];
  const send = (caller: typeof wordy, key: string) =>
    platform.ledger.execute(
      { ...caller, idempotency: { key, request: 'r' } },
      { ...request(), present: ({ entry }) => `${entry.index}`.repeat(10_000) },
    );
  const kept = await send(other, 'a');
  await send(wordy, 'a');
  await platform.database.query(`UPDATE idempotency SET at = at - interval '1 hour'`);
  const newest = await send(wordy, 'b');

  expect(await dropOldAnswers(platform.database, 15_000)).toBe(1);

  await expect(send(wordy, 'a')).rejects.toMatchObject({ code: 'answer-not-kept' });
  expect([await send(wordy, 'b'), await send(other, 'a')]).toEqual([newest, kept]);
  expect(await entriesOf(wordy.campaignId)).toHaveLength(3);
});

it('is tidied of expired records, and of answers past a campaign’s bound', async () => {
  const { campaignId } = await found();
  const kept = SERVICE_LIMITS.answerBytes / 1e6;
  await platform.database.query(
    `INSERT INTO idempotency SELECT $1, n, now() - n * interval '20 minutes', n, 'r', repeat('x', 1000000)
     FROM generate_series(0, 73) n WHERE n <> 72`,
    [campaignId],
  );
  const housekeeping = new Housekeeping(platform.database);

  housekeeping.onModuleInit();
  await housekeeping.tidy().finally(() => housekeeping.onModuleDestroy());

  const records = await platform.database.query(
    `SELECT octet_length(answer) > 0 AS kept FROM idempotency WHERE campaign_id = $1 ORDER BY index`,
    [campaignId],
  );
  expect(records).toEqual(Array.from({ length: 72 }, (_, n) => ({ kept: n < kept })));
});

it('gives the same verdict on a command’s size whatever the waiting seed would roll', async () => {
  const caller = await found();
  const coin = {
    ruleset: 'classic',
    purpose: 'roll',
    code: '1d2',
    pool: { ...pool, dice: 1, sides: 2 },
    bonus: 0,
  };
  const verdicts = async (largeOn: number) => {
    const rule: Rule = {
      ...request().rule,
      needs: () => [SHEETS],
      play(_scene, _plan, dice) {
        const isLarge = dice.roll(coin).total === largeOn;
        dice.roll({ ...coin, label: isLarge ? 'x'.repeat(SERVICE_LIMITS.entryBytes) : '' });
        return [];
      },
    };
    const sent = Array.from({ length: 8 }, (_, n) => ({
      ...request(),
      rule,
      rolling: { clientSeed: `${n}` },
    }));
    return [...new Set(await outcomes(sent.map((next) => platform.ledger.execute(caller, next))))].join();
  };

  expect([await verdicts(1), await verdicts(2)].sort()).toEqual(['fulfilled', 'rejected']);
});

it('lets another campaign in between the slow commands of one', async () => {
  const [slow, quiet] = [await found(), await found()];
  const decided: string[] = [];
  const dawdle = () => {
    decided.push('slow');
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 25);
  };

  await Promise.all([
    ...Array.from({ length: 4 }, () => platform.ledger.execute(slow, request({ before: dawdle }))),
    platform.ledger.execute(quiet, request({ before: () => void decided.push('quiet') })),
  ]);

  expect(decided.indexOf('quiet')).toBeLessThanOrEqual(1);
});

/** The write path of a release whose rules are one revision on, over the same database. */
function laterLedger(): Ledger {
  let ledger;
  jest.isolateModules(() => {
    const revisions = '../../src/rules/kernel/revisions';
    jest.doMock(revisions, () => ({ ...jest.requireActual<object>(revisions), ENGINE: ENGINE + 1 }));
    const later = jest.requireActual('../../src/platform/ledger/ledger');
    // Each copy of the code numbers its own prepared statements, so this one prepares none.
    const query = (text: string, values: unknown[]) => platform.database.query(text, values);
    ledger = new later.Ledger(
      Object.assign(Object.create(platform.database), { query }),
      new CampaignCache(),
      platform.feed,
      platform.publicLog,
    );
  });
  return ledger!;
}

it('refuses to write to a log that a later release has upgraded, and to no other', async () => {
  const [upgraded, other] = [await found(), await found()];

  expect(await laterLedger().execute(upgraded, request())).toBe(2);

  await expect(platform.ledger.execute(upgraded, request())).rejects.toMatchObject({
    status: 503,
    code: 'log-is-ahead',
  });
  expect((await entriesOf(upgraded.campaignId)).map(({ body }) => [body.kind, body.engine])).toEqual([
    ['campaign-create', ENGINE],
    ['engine-upgrade', ENGINE + 1],
    ['test', ENGINE + 1],
  ]);
  expect(await platform.ledger.execute(other, request())).toBe(1);
});

describe('the database', () => {
  it('refuses to move the head of a log as 1.0.0 does, without checking its revision', async () => {
    const { campaignId } = await found();

    await expect(
      platform.database.query('UPDATE campaigns SET size = size + 1 WHERE id = $1', [campaignId]),
    ).rejects.toThrow('log_is_ahead');
  });

  it.each([
    `UPDATE entries SET body = '{}'`,
    'DELETE FROM entries',
    'TRUNCATE entries',
    'TRUNCATE campaigns CASCADE',
    'UPDATE campaigns SET id = gen_random_uuid()',
  ])('refuses %s', async (statement) => {
    await found();
    await expect(platform.database.query(statement)).rejects.toThrow('append-only');
  });

  it('deletes every row of a campaign with it, and none of another', async () => {
    const [doomed, kept] = [await found(), await found()];

    await platform.database.query('DELETE FROM campaigns WHERE id = $1', [doomed.campaignId]);
    await finishErasures(platform.database);

    const tables = await platform.database.query(
      `SELECT table_name FROM information_schema.columns WHERE column_name = 'campaign_id'`,
    );
    expect(
      tables
        .map(({ table_name }) => table_name)
        .concat('apps', 'campaigns', 'instance')
        .sort(),
    ).toEqual([...TABLES, 'erasures'].sort());
    for (const { table_name } of tables) {
      expect(
        await platform.database.query(`SELECT FROM ${table_name} WHERE campaign_id = $1`, [
          doomed.campaignId,
        ]),
      ).toEqual([]);
    }
    expect(await entriesOf(kept.campaignId)).toHaveLength(1);
  });
});
