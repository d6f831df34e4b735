import { Api } from '../support/api';
import { verifiedLog } from '../support/log';
import { fixturePath, loadDump, readFixture, RELEASES } from '../support/releases';
import { startService, wildDie } from '../support/service';
import { newStorage, type Storage } from '../support/storage';

/** Prose may be reworded, and a later release may offer more commands. */
const facts = (json: string) =>
  JSON.parse(json, (key, value) => (['text', 'publicText', 'available'].includes(key) ? undefined : value));

describe.each(RELEASES)('what %s stored', (release) => {
  const { gmKey, playerKey, verifierKey, checkpoint, answers } = facts(readFixture(release, 'expected.json'));

  async function migrateDump(storage: Storage) {
    await loadDump(storage, readFixture(release, 'dump.sql'));
    expect(await wildDie(['migrate'], storage.env)).toMatchObject({ code: 0, stderr: '' });
  }

  async function restoreBackup({ env }: Storage) {
    expect(await wildDie(['restore', fixturePath(release, 'backup')], env)).toMatchObject({
      code: 0,
      stderr: '',
    });
  }

  it.each([
    ['a database dump', migrateDump],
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
