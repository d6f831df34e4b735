import { randomUUID } from 'node:crypto';
import { writeFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { readSettings } from '../../src/platform/config/settings';
import { Database } from '../../src/platform/database/database';
import { OpenBackup } from '../../src/platform/operations/backup-file';
import { TABLES, travelOf } from '../../src/platform/operations/backup-format';
import { campaignBackup } from '../../src/platform/operations/campaign-backup';
import { restoreCampaign } from '../../src/platform/operations/campaign-restore';
import { SigningKey } from '../../src/platform/signing-key';
import type { Json } from '../contract/requests';
import { lineUp } from '../encounters/fight';
import { newTable, type Table } from '../support/api';
import { loadDump, readFixture, RELEASES } from '../support/releases';
import { newStorage, type Storage, temporaryFolder } from '../support/storage';
import { download, linesIn, resigned, rowsIn, textOf } from './campaign-files';

// The database is opened in this process, so that trying a file does not take the start of a command.

let folder: string;
let storage: Storage;
let database: Database;
let key: SigningKey;
let table: Table;
let file: Buffer;
let neighbor: string;
const recorded: Record<string, Json> = JSON.parse(readFixture(RELEASES[0]!, 'campaigns/expected.json'));

beforeAll(async () => {
  [folder, storage, table] = await Promise.all([temporaryFolder(), newStorage(), newTable()]);
  await loadDump(storage, readFixture(RELEASES[0]!, 'campaigns/dump.sql'));
  database = await Database.open(readSettings(storage.env));
  key = await SigningKey.read(database, {} as never);
  neighbor = await idOf('classic');
  await lineUp(table);
  await table.player.with({ 'Idempotency-Key': 'k' }).post('/v1/rolls', { dice: '4D', visibility: 'blind' });
  file = await download(table.gm);
});
afterAll(async () => {
  await database.close();
  await Promise.all([storage.remove(), rm(folder, { recursive: true })]);
});

async function idOf(name: string): Promise<string> {
  const hex = recorded[name].gmKey.split('_')[1];
  return (await database.query<{ id: string }>('SELECT $1::uuid AS id', [hex]))[0]!.id;
}

async function restore(content: string | Buffer, verifierKey?: string) {
  const path = join(folder, randomUUID());
  await writeFile(path, content);
  return restoreCampaign(database, await OpenBackup.of(path), verifierKey, () => undefined);
}

async function backUp(id: string, options = {}): Promise<string> {
  let text = '';
  for await (const piece of campaignBackup(database, key, id, options)) text += piece;
  return text;
}

/** A digest of each of these tables, in one campaign or in all. */
async function digests(tables: readonly string[], id?: string) {
  const one = (name: string) =>
    `(SELECT md5(string_agg(md5(t::text), '' ORDER BY md5(t::text))) FROM ${name} t ${id ? `WHERE campaign_id = '${id}'` : ''}) AS ${name}`;
  return (await database.query(`SELECT ${tables.map(one).join()}`))[0];
}

const remove = (id: string) => database.query('DELETE FROM campaigns WHERE id = $1', [id]);

it('knows how every table travels', async () => {
  const tables = await database.query<{ name: string; owned: boolean }>(
    `SELECT table_name AS name, bool_or(column_name = 'campaign_id') AS owned FROM information_schema.columns
     WHERE table_schema = current_schema() AND table_name NOT IN ('migrations', 'erasures') GROUP BY 1`,
  );
  expect(Object.fromEntries(tables.map(({ name, owned }) => [name, owned || name === 'campaigns']))).toEqual(
    Object.fromEntries(TABLES.map((name) => [name, travelOf(name).as !== 'service'])),
  );
});

describe('nothing is restored from a file that', () => {
  const editing = (edit: (lines: Json[]) => unknown) => () => resigned(file, edit);
  const changing = (name: string, change: (row: Json) => object, at = -1) =>
    editing((lines) => Object.assign(rowsIn(lines, name).at(at), change(rowsIn(lines, name).at(at))));
  const dropping = (name: string) =>
    editing((lines) =>
      lines.splice(
        lines.findLastIndex((line) => line[0] === name),
        1,
      ),
    );

  it.each<[string, () => string | Buffer, string]>([
    ['is cut short', () => file.subarray(0, -300), 'cut short'],
    ['has lost its last line', () => textOf(linesIn(file).slice(0, -1)), 'cut short'],
    ['goes on after it', () => Buffer.concat([file, file]), 'after its end'],
    [
      'has been edited',
      () => textOf(linesIn(file)).replace('Kestrel', 'Buzzard'),
      'do not match its signature',
    ],
    ['is of a newer release', editing((lines) => lines[0].migrations.push('Later1')), 'A newer Wild Die'],
    [
      'is of a newer format',
      editing((lines) => (lines[0].format = 'wild-die-campaign/2')),
      'A newer Wild Die',
    ],
    [
      'adds a member to another campaign',
      changing('members', () => ({ campaign_id: neighbor })),
      'another campaign',
    ],
    ['replaces another campaign’s head', changing('campaigns', () => ({ id: neighbor })), 'another campaign'],
    [
      'takes back another campaign’s row',
      editing((lines) => lines.push(['members', { campaign_id: neighbor, id: 'x' }, 'gone'])),
      'another campaign',
    ],
    [
      'takes back its own head',
      editing((lines) => lines.push(['campaigns', { id: table.id }, 'gone'])),
      'cannot be taken back',
    ],
    [
      'would have the ledger write to another campaign',
      changing('campaigns', ({ state }) => ({ state: state.replace(table.id, neighbor) })),
      'names another campaign',
    ],
    [
      'brings a signing key',
      editing((lines) => lines.push(['instance', { campaign_id: table.id, name: 'signing-key', value: '' }])),
      'no part of',
    ],
    ['brings an answer', changing('idempotency', () => ({ answer: '{}' })), 'leaves out'],
    ['has an unknown column', changing('members', () => ({ 'x"; --': 1 })), 'unknown column'],
    ['has a value of another type', changing('characters', () => ({ ordinal: 'first' })), 'invalid input'],
    ['has a sheet that is not JSON', changing('characters', () => ({ state: '{' })), 'cannot be read'],
    [
      'has other dice in an entry',
      changing('entries', ({ body }) => ({ body: body.replace('"4D"', '"5D"') })),
      'does not verify',
    ],
    ['lacks an entry', dropping('entries'), 'does not verify'],
    [
      'opens a hidden entry',
      changing('entries', () => ({ visibility: 'public' })),
      'does not match the entry',
    ],
    ['has a wrong tree node', changing('entries', () => ({ nodes: '\\x00' }), 1), 'does not match the entry'],
    ['tags an entry yet to come', changing('tags', () => ({ index: 999 })), 'past the end'],
    ['has a head short of its log', changing('campaigns', () => ({ size: 4, guarded_size: 4 })), 'its head'],
    ['has a seed of its own choice', changing('streams', () => ({ seed: '0'.repeat(64) })), 'seeds are not'],
    ['lacks a seed', dropping('streams'), 'seeds are not'],
  ])('%s', async (_, spoiled, message) => {
    const tables = ['campaigns', 'members', 'streams', 'instance', 'erasures'];
    const before = await digests(tables);

    await expect(restore(spoiled())).rejects.toThrow(message);

    expect(await digests(tables)).toEqual(before);
    expect(await digests(['entries', 'characters'], table.id)).toEqual({ entries: null, characters: null });
  });

  it('is signed by another key than the one given', async () => {
    const edited = resigned(file, () => undefined);
    await expect(restore(edited, table.verifierKey)).rejects.toThrow('not signed by the key that you gave');
  });
});

it('restores a file from before a column was added', async () => {
  const older = resigned(file, (lines) => {
    lines[0].migrations.length = 1;
    for (const row of rowsIn(lines, 'characters')) delete row.named_by_player;
  });
  expect(await restore(older)).toMatchObject({ id: table.id, seeds: 4 });
});

it('restores a campaign whose deletion is unfinished', async () => {
  await remove(table.id);
  expect(await restore(file, table.verifierKey)).toMatchObject({ id: table.id });
  expect(await database.query('SELECT FROM erasures')).toEqual([]);
});

const KEPT = ['members', 'characters', 'encounters', 'rulesets', 'tags', 'marks'];

it.each(['dnd6', 'space', 'oddities'])('brings back every row of what 1.0.0 stored for %s', async (name) => {
  const id = await idOf(name);
  const [before, text] = [await digests(KEPT, id), await backUp(id)];
  await remove(id);

  expect(await restore(text)).toMatchObject({ entries: recorded[name].size });
  expect(await digests(KEPT, id)).toEqual(before);
});

it('is of one moment, although rows change and go between its steps', async () => {
  const id = await idOf('fantasy');
  const lengthen = (name: string, rows: number, by: number) =>
    database.query(
      `UPDATE ${name} SET state = state || repeat(' ', ${by}) WHERE campaign_id = $1
       AND id IN (SELECT id FROM ${name} WHERE campaign_id = $1 ORDER BY id LIMIT ${rows})`,
      [id],
    );
  // The sheets are too large for one step, and the encounter for a statement that a restore shares among rows.
  await lengthen('characters', 4, 300_000);
  await lengthen('encounters', 1, 2_200_000);
  const states: unknown[] = [];
  let isDeleted = false;
  const step = async (work: () => Promise<Json>) => {
    const result = await work();
    if (result.moment) states.push(await digests(KEPT, id));
    if (states.length > 0) return result;
    await lengthen('characters', 4, 1);
    if (!isDeleted && result[0]?.[0] === 'characters') {
      await database.query('DELETE FROM characters WHERE campaign_id = $1 AND id = $2', [
        id,
        result[0][1].id,
      ]);
      isDeleted = true;
    }
    return result;
  };

  const text = await backUp(id, { step });
  await remove(id);
  await restore(text);

  const lines = linesIn(gzipSync(text));
  const sheets = rowsIn(lines, 'characters').map((row) => row.id);
  expect(lines.some((line) => line[2] === 'gone')).toBe(true);
  expect(new Set(sheets).size).toBeLessThan(sheets.length);
  expect([await digests(KEPT, id)]).toEqual(states);
});

it('is not finished for a campaign that is deleted meanwhile', async () => {
  const id = await idOf('quick');
  await expect(backUp(id, { progress: () => void remove(id) })).rejects.toThrow('may be gone');
});
