import { randomBytes } from 'node:crypto';
import { readFile, rm, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { exportOf } from '../audit/support';
import { FIGHT, lineUp, send, SHEETS } from '../encounters/fight';
import { Api, newTable, type Table } from '../support/api';
import { logSize, verifiedLog } from '../support/log';
import { type Service, startService, wildDie } from '../support/service';
import { newStorage, type Storage, temporaryFolder } from '../support/storage';
import { download, linesIn, requestBackup, rowsIn } from './campaign-files';

// A campaign leaves the shared service for another one. On Postgres, that one keeps running throughout.

const ADMIN_KEY = 'the-admin-key-of-this-test';
const SIGNING_KEY = '5a'.repeat(32);
const ONCE = { 'Idempotency-Key': 'k' };

let folder: string;
let storage: Storage;
let service: Service;
const admin = () => new Api(ADMIN_KEY, service.url);

beforeAll(async () => {
  [folder, storage] = await Promise.all([temporaryFolder(), newStorage()]);
  service = await startService({ ADMIN_KEY, SIGNING_KEY }, storage);
});
afterAll(async () => {
  await service.stop();
  await Promise.all([storage.remove(), rm(folder, { recursive: true })]);
});

/** Runs the operator's commands. Only one process can have the embedded database. */
async function operate(work: (run: typeof wildDie) => Promise<void>) {
  const isEmbedded = !storage.env.DATABASE_URL;
  if (isEmbedded) await service.stop();
  try {
    await work((args, env) => wildDie(args, { ...storage.env, ...env }));
  } finally {
    if (isEmbedded) service = await startService({ ADMIN_KEY, SIGNING_KEY }, storage);
  }
}

/** A table with an amended roll, a revealed one and a hidden one, and a fight that waits for an answer. */
async function playedTable(founder?: Api) {
  const table = await newTable({ name: 'Zoë’s "table"', allowRealDice: true }, founder);
  const { gm, player } = table;
  const first = await player.with(ONCE).post('/v1/rolls', { dice: '4D', label: 'línea\nnueva' });
  await player.post(`/v1/rolls/${first.id}/amend`, { characterPoints: 1 });
  const blind = await player.post('/v1/rolls', { dice: '2D', visibility: 'blind' });
  await gm.post(`/v1/rolls/${blind.id}/reveal`);
  await player.post('/v1/rolls', { dice: '3D', visibility: 'blind' });
  await lineUp(table, { prompts: 'ask' });
  await send(player, 'attack', { target: 'Bandit' });
  return table;
}

const VIEWS = ['/v1/characters', '/v1/members', '/v1/rolls', '/v1/rolls?label=línea nueva', FIGHT];
const viewsOf = ({ gm, player, spectator }: Table, url = gm.url) =>
  Promise.all(
    [gm, player, spectator].flatMap((api) => VIEWS.map((path) => api.at(url).get(encodeURI(path)))),
  );

describe('a game master’s download', () => {
  it('holds no seed that still waits, no key, no kept answer, and nothing of another campaign', async () => {
    const [table, other] = await Promise.all([playedTable(admin()), newTable({}, admin())]);
    const { gm, player, otherPlayer, spectator } = table;
    const file = await download(gm);
    const [text, lines] = [gunzipSync(file).toString(), linesIn(file)];

    const nextRolls = await Promise.all(
      [gm, player, otherPlayer].map((api) => api.post('/v1/rolls', { dice: '1D' })),
    );
    const secrets = [
      ...nextRolls.map(({ proof }) => proof.serverSeed),
      ...[gm, player, spectator].map(({ key }) => key),
      SIGNING_KEY,
      other.id,
    ];
    expect(secrets.filter((secret) => text.includes(secret))).toEqual([]);
    expect(rowsIn(lines, 'instance')).toEqual([]);
    expect(rowsIn(lines, 'idempotency')).toMatchObject([{ answer: '' }]);

    const retired = (await verifiedLog(gm, { replay: true })).filter(({ body }) => body.kind === 'retire');
    expect(retired.map(({ body }) => body.serverSeed).sort()).toEqual(
      rowsIn(lines, 'streams')
        .map(({ seed }) => seed)
        .sort(),
    );
    expect(retired.map(({ body }) => body.via ?? body.actor)).toEqual(Array(4).fill(gm.id));
    expect((await spectator.get(`/v1/log/entries/${retired[0]!.leaf.index}`)).text).toContain('backup');
  });

  it('is refused to a game master who acts as a player', async () => {
    const { gm } = await newTable();
    const problem = await gm.with({ 'Act-As': 'Ash' }).refused('post', '/v1/campaign/backup');
    expect([problem.code, await logSize(gm)]).toEqual(['gm-only', 4]);
  });

  describe('that is not read', () => {
    /** Notes that do not compress, and more of them than the connection's buffers hold. */
    async function largeTable() {
      const table = await newTable();
      const add = (name: string) =>
        table.gm.post('/v1/characters', {
          ...SHEETS.classic,
          name,
          notes: randomBytes(15_000).toString('base64'),
        });
      for (let n = 0; n < 20; n++)
        await Promise.all(Array.from({ length: 20 }, (_, at) => add(`Scribe ${n}.${at}`)));
      return table;
    }

    it('holds nobody up, counts toward a limit, and ends without seeds once its key is gone', async () => {
      const { gm, player } = await largeTable();
      const stop = new AbortController();
      const open = await Promise.all([1, 2, 3, 4].map(() => requestBackup(gm, stop.signal)));

      expect(await gm.refused('post', '/v1/campaign/backup')).toMatchObject({ code: 'too-many-streams' });
      await player.post('/v1/rolls', { dice: '1D' });
      await gm.post(`/v1/members/${gm.id}/key`);

      await expect(open[0]!.arrayBuffer()).rejects.toThrow();
      stop.abort();
      expect((await player.get('/v1/log/entries?kind=retire')).items).toEqual([]);
    });
  });
});

describe('a campaign that moves to a service with others', () => {
  let table: Table;
  let neighbor: Table;
  let file: string;
  let before: { views: unknown; entries: string[]; checkpoint: string; size: number; neighbor: string };
  let restored: Awaited<ReturnType<typeof wildDie>>;
  let again: typeof restored;

  beforeAll(async () => {
    [table, neighbor] = await Promise.all([playedTable(), playedTable(admin())]);
    before = {
      ...(await table.gm.get('/v1/log/checkpoint')),
      views: await viewsOf(table),
      entries: (await exportOf(table.gm)).trim().split('\n').slice(1),
      neighbor: await exportOf(neighbor.gm),
    };
    file = join(folder, 'moved.gz');
    await writeFile(file, await download(table.gm));
    await operate(async (run) => {
      restored = await run(['restore', file, '--key', table.verifierKey]);
      again = await run(['restore', file]);
    });
  });

  it('is whole, for each member with their own key, and leaves the others as they were', async () => {
    expect(restored).toMatchObject({ code: 0, stderr: '' });
    expect(await viewsOf(table, service.url)).toEqual(before.views);
    expect(await exportOf(neighbor.gm.at(service.url))).toBe(before.neighbor);
  });

  it('has the same log, under the verifier key that the operator is told', async () => {
    const gm = table.gm.at(service.url);
    const { verifierKey } = await gm.get('/v1/campaign');
    const { size } = before;
    const { checkpoint } = await gm.get(`/v1/log/consistency?from=${size}&to=${size}`);

    expect(restored.stdout).toContain(`Before: ${table.verifierKey}\n  Now:    ${verifierKey}`);
    expect(verifierKey).not.toBe(table.verifierKey);
    expect(checkpoint.split('\n', 3)).toEqual(before.checkpoint.split('\n', 3));
    expect((await exportOf(gm)).split('\n').slice(1, size + 1)).toEqual(before.entries);
  });

  it('has its seeds retired, plays on, and replays', async () => {
    const gm = table.gm.at(service.url);
    await send(gm, 'respond', { choice: 'dodge' });

    const since = (await verifiedLog(gm, { replay: true })).slice(before.size);
    expect(
      since
        .slice(0, 4)
        .map(({ body }) => body.serverSeed)
        .sort(),
    ).toEqual(
      rowsIn(linesIn(await readFile(file)), 'streams')
        .map(({ seed }) => seed)
        .sort(),
    );
    expect(since[4]!.body.rolls[0]).toMatchObject({ purpose: 'defense', source: 'committed' });
  });

  it('does not run a repeated request again', async () => {
    const player = table.player.at(service.url).with(ONCE);
    expect(await player.refused('post', '/v1/rolls', { dice: '4D', label: 'línea\nnueva' })).toMatchObject({
      code: 'answer-not-kept',
    });
  });

  it('is not restored over itself', () => {
    expect(again).toMatchObject({ code: 1, stderr: expect.stringContaining('already in this database') });
  });
});

describe('the operator', () => {
  it('backs one campaign up without a write, deletes it, and brings it back under the same key', async () => {
    const table = await playedTable(admin());
    const gm = () => table.gm.at(service.url);
    const [views, { checkpoint, size }] = [await viewsOf(table), await gm().get('/v1/log/checkpoint')];
    const file = join(folder, 'kept.gz');
    await operate(async (run) => {
      const backUp = (id: string, env = {}) => run(['backup', '--campaign', id, file], env);
      expect((await backUp('Fridays')).stderr).toContain('no campaign with the id "Fridays"');
      expect((await backUp(table.id)).stderr).toContain('Set SIGNING_KEY');
      expect(await backUp(table.id.toUpperCase(), { SIGNING_KEY })).toMatchObject({ code: 0, stderr: '' });
    });
    if (process.platform !== 'win32') expect((await stat(file)).mode & 0o077).toBe(0);
    expect(await logSize(gm())).toBe(size);
    await gm().post('/v1/rolls', { dice: '1D' });

    await admin().delete(`/v1/campaigns/${table.id}`);
    expect(await gm().refused('post', '/v1/rolls', { dice: '1D' })).toMatchObject({ code: 'wrong-key' });
    await operate(async (run) => {
      expect((await run(['restore', file])).stdout).toContain('verifier key is the same');
      expect((await run(['retire-seeds', '--campaign', table.id])).stdout).toContain('Retired 4 waiting');
    });

    expect(await viewsOf(table, service.url)).toEqual(views);
    expect(await verifiedLog(gm(), { since: checkpoint, replay: true })).toHaveLength(size + 8);
  });

  it('deletes one campaign only, over either API, and ends its streams', async () => {
    const [one, two, kept] = await Promise.all([1, 2, 3].map(() => newTable({}, admin())));
    const stream = await fetch(`${service.url}/v1/events`, {
      headers: { authorization: `Bearer ${one!.gm.key}` },
    });

    await admin().delete(`/v1/campaigns/${one!.id.toUpperCase()}`);
    expect(await admin().query(`mutation { deleteCampaignById(id: "${two!.id}") }`)).toEqual({
      deleteCampaignById: true,
    });

    await stream.text();
    const statuses = [one, two, kept].map(async (table) => (await table!.gm.send('get', '/v1/me')).status);
    expect(await Promise.all(statuses)).toEqual([401, 401, 200]);
    expect((await admin().refused('delete', `/v1/campaigns/${one!.id}`)).code).toBe('no-such-campaign');
  });

  it('cannot delete the public log that way', async () => {
    const anyone = new Api(undefined, service.url);
    const roll = await anyone.post('/v1/rolls', { dice: '1D' });
    const { verifierKey } = await anyone.get(`/v1/rolls/${roll.id}/receipt`);

    for (const id of [/\/([^+]+)/.exec(verifierKey)![1], 'nonsense'])
      expect((await admin().refused('delete', `/v1/campaigns/${id}`)).code).toBe('no-such-campaign');
    expect(await anyone.get(`/v1/rolls/${roll.id}`)).toEqual(roll);
  });
});
