import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { readSettings } from '../../src/platform/config/settings';
import { Database } from '../../src/platform/database/database';
import { Api } from '../support/api';
import { verifiedLog } from '../support/log';
import { startService, wildDie } from '../support/service';
import { newStorage, type Storage } from '../support/storage';

const RELEASES = join(__dirname, '..', 'fixtures', 'releases');

/** Prose may be reworded, and a later release may offer more commands. */
const facts = (json: string) =>
  JSON.parse(json, (key, value) => (['text', 'publicText', 'available'].includes(key) ? undefined : value));

describe.each(readdirSync(RELEASES))('what %s stored', (release) => {
  const read = (file: string) => gunzipSync(readFileSync(join(RELEASES, release, `${file}.gz`))).toString();
  const { gmKey, playerKey, verifierKey, checkpoint, answers } = facts(read('expected.json'));

  async function loadDump({ env }: Storage) {
    const database = await Database.open(readSettings(env), []);
    await database.orm.query(`DROP TABLE migrations; ${read('dump.sql')}`).finally(() => database.close());
    expect(await wildDie(['migrate'], env)).toMatchObject({ code: 0, stderr: '' });
  }

  async function restoreBackup({ env }: Storage) {
    expect(await wildDie(['restore', join(RELEASES, release, 'backup.gz')], env)).toMatchObject({
      code: 0,
      stderr: '',
    });
  }

  it.each([
    ['a database dump', loadDump],
    ['a backup', restoreBackup],
  ])('opens whole from %s, plays on, and verifies', async (_source, load) => {
    const storage = await newStorage();
    await load(storage);
    const service = await startService({}, storage);
    try {
      for (const { key, path, answer } of answers)
        expect(await new Api(key, service.url).get(path)).toMatchObject(answer);

      const [gm, player] = [new Api(gmKey, service.url), new Api(playerKey, service.url)];
      await player.post('/v1/encounters/current/respond', { choice: 'dodge' });
      expect((await gm.get('/v1/campaign')).verifierKey).toBe(verifierKey);
      const log = await verifiedLog(gm, { since: checkpoint, replay: true });
      expect(log.at(-1)!.body.rolls[0]).toMatchObject({ purpose: 'defense', source: 'committed' });
    } finally {
      await service.stop();
      await storage.remove();
    }
  });
});
