import { readFile, rm, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { Api, newTable, type Table } from '../support/api';
import { verifiedLog } from '../support/log';
import { startService, wildDie } from '../support/service';
import { embeddedStorage, newStorage, type Storage, temporaryFolder } from '../support/storage';

// The source is always embedded, so the run on Postgres moves a table from one to the other.

let folder: string;
let file: string;
let source: Storage;
let target: Storage;
let table: Table;
let saved: { roll: { id: string }; party: unknown; checkpoint: string; commitment: string };

beforeAll(async () => {
  [folder, source, target] = await Promise.all([temporaryFolder(), embeddedStorage(), newStorage()]);
  file = join(folder, 'table.backup.gz');
  const service = await startService({}, source);
  table = await newTable({ ruleset: 'space' }, new Api(undefined, service.url));
  const { gm, player } = table;
  await gm.post('/v1/characters', {
    name: 'Zoë "\\ 🎲',
    freeform: true,
    attributes: [{ name: 'Agility', rating: '3D' }],
  });
  saved = {
    roll: await player
      .with({ 'Idempotency-Key': 'k' })
      .post('/v1/rolls', { dice: '4D+2', label: 'línea\nnueva' }),
    party: await gm.get('/v1/characters'),
    checkpoint: (await gm.get('/v1/log/checkpoint')).checkpoint,
    commitment: (await player.get('/v1/log/commitment')).commitment,
  };
  await service.stop();
  expect(await wildDie(['backup', file], source.env)).toMatchObject({ code: 0 });
});
afterAll(() => Promise.all([source.remove(), target.remove(), rm(folder, { recursive: true })]));

it('writes a backup that only its owner can read, and never over another file', async () => {
  // Windows has no permission bits.
  if (process.platform !== 'win32') expect((await stat(file)).mode & 0o077).toBe(0);
  expect(await wildDie(['backup', file], source.env)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('exists already'),
  });
});

it('does not back up a folder that has no database', async () => {
  expect(await wildDie(['backup', join(folder, 'x.gz')], { DATA_DIR: join(folder, 'typo') })).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('There is no database'),
  });
});

it.each([
  ['is cut short', (bytes: Buffer) => bytes.subarray(0, -200), 'cut short'],
  [
    'has lost its last line',
    (bytes: Buffer) =>
      gunzipSync(bytes)
        .toString()
        .replace(/\{"sha256.*\n$/, ''),
    'cut short',
  ],
  [
    'has been edited',
    (bytes: Buffer) => gunzipSync(bytes).toString().replace('Onlooker', 'Intruder'),
    'checksum',
  ],
  ['is something else', () => '{"format":"wild-die-log/1"}', 'not a Wild Die backup'],
])('restores nothing from a file that %s', async (_how, spoil, message) => {
  const spoiled = join(folder, 'spoiled');
  await writeFile(spoiled, spoil(await readFile(file)));
  expect(await wildDie(['restore', spoiled], target.env)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining(message),
  });
});

it('restores everything, keeps the log’s history, and retires the waiting seeds', async () => {
  expect(await wildDie(['restore', file], target.env)).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('Retired 5 waiting seeds'),
  });

  const service = await startService({}, target);
  const [gm, player] = [table.gm.at(service.url), table.player.at(service.url)];
  try {
    expect(await player.get(`/v1/rolls/${saved.roll.id}`)).toEqual(saved.roll);
    expect(
      await player
        .with({ 'Idempotency-Key': 'k' })
        .post('/v1/rolls', { dice: '4D+2', label: 'línea\nnueva' }),
    ).toEqual(saved.roll);
    expect(await gm.get('/v1/characters')).toEqual(saved.party);
    expect(
      await player.refused('post', '/v1/rolls', { dice: '1D', commitment: saved.commitment }),
    ).toMatchObject({ code: 'stale-commitment' });
    await player.post('/v1/rolls', { dice: '1D' });
    const log = await verifiedLog(gm, { since: saved.checkpoint, replay: true });
    expect(log.slice(-5).map(({ body }) => body.kind)).toEqual([
      'retire',
      'retire',
      'retire',
      'retire',
      'roll',
    ]);
  } finally {
    await service.stop();
  }
  expect(await wildDie(['restore', file], target.env)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('already has campaigns'),
  });
});

it('refuses a database that has only an app, and does not blame the backup for it', async () => {
  const storage = await newStorage();
  const service = await startService({}, storage);
  await new Api(undefined, service.url).post('/v1/apps', { name: 'Bot' }).finally(() => service.stop());
  const withApp = join(folder, 'app.backup.gz');
  await wildDie(['backup', withApp], storage.env);

  const restored = await wildDie(['restore', withApp], storage.env).finally(() => storage.remove());

  expect(restored).toMatchObject({ code: 1, stderr: expect.stringContaining('Restore into a new database') });
});

it('retires every seed on request', async () => {
  expect(await wildDie(['retire-seeds'], source.env)).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('Retired 5 waiting seeds'),
  });

  const service = await startService({}, source);
  const log = await verifiedLog(table.gm.at(service.url)).finally(() => service.stop());
  expect(log.find(({ leaf }) => leaf.commitment === saved.commitment)!.body).toMatchObject({
    kind: 'retire',
    actor: table.player.id,
  });
});
