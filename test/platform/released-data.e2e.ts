import { check } from '../audit/support';
import { Api } from '../support/api';
import { verifiedLog } from '../support/log';
import { fixturePath, loadDump, readFixture, RELEASES } from '../support/releases';
import { startService, wildDie } from '../support/service';
import { newStorage, type Storage } from '../support/storage';

/** Prose may be reworded, and a later release may offer more commands. */
const facts = (json: string) =>
  JSON.parse(json, (key, value) => (['text', 'publicText', 'available'].includes(key) ? undefined : value));

describe.each(RELEASES)('what %s stored', (release) => {
  const { appKey, gmKey, playerKey, verifierKey, checkpoint, answers } = facts(
    readFixture(release, 'expected.json'),
  );
  /** The first release had no apps, macros or backups of one campaign, and recorded no receipt. */
  const isFirst = release === '1.0.0';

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

  async function withService(
    load: (storage: Storage) => Promise<void>,
    test: (url: string) => Promise<void>,
  ) {
    const storage = await newStorage();
    await load(storage);
    const service = await startService({}, storage);
    try {
      await test(service.url);
    } finally {
      await service.stop();
      await storage.remove();
    }
  }

  it.each([
    ['a database dump', migrateDump],
    ['a backup', restoreBackup],
  ])('opens whole from %s, plays on, and verifies', (_source, load) =>
    withService(load, async (url) => {
      for (const { key, path, answer } of answers)
        expect(await new Api(key, url).get(path)).toMatchObject(answer);

      const [gm, player] = [new Api(gmKey, url), new Api(playerKey, url)];
      await player.post('/v1/encounters/current/respond', { choice: 'dodge' });
      expect((await gm.get('/v1/campaign')).verifierKey).toBe(verifierKey);
      const log = await verifiedLog(gm, { since: checkpoint, replay: true });
      expect(log.at(-1)!.body.rolls[0]).toMatchObject({ purpose: 'defense', source: 'committed' });

      if (isFirst) return;
      const bot = new Api(appKey, url, { campaign: 'table-1', 'act-as': 'external:user-1' });
      expect((await bot.post('/v1/chat', { line: 'lucky' })).text).toContain('Ash rolls 3D+1');
    }),
  );

  if (isFirst) return;

  async function restoreCampaign({ env }: Storage) {
    const args = ['restore', fixturePath(release, 'campaign-backup'), '--key', verifierKey];
    expect(await wildDie(args, env)).toMatchObject({ code: 0 });
  }

  it('opens from the backup of one campaign, plays on, and verifies', () =>
    withService(restoreCampaign, async (url) => {
      // Another service signs with another key, and webhooks stay behind.
      const newKey = (await new Api(gmKey, url).get('/v1/campaign')).verifierKey;
      const moved = JSON.parse(JSON.stringify(answers).replaceAll(verifierKey, newKey));
      for (const { key, path, answer } of moved.filter(({ path }) => path !== '/v1/webhooks'))
        expect(await new Api(key, url).get(path)).toMatchObject(answer);

      await new Api(playerKey, url).post('/v1/encounters/current/respond', { choice: 'dodge' });
      await verifiedLog(new Api(gmKey, url), { replay: true });
    }));

  it('verifies a receipt', async () => {
    expect(await check(readFixture(release, 'receipt.json'), { key: verifierKey })).toMatchObject({
      verdict: 'valid',
    });
  });
});
