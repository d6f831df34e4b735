import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { EDITION } from '../../src/rules/rulesets';
import { Api, newTable } from '../support/api';
import { verifiedLog } from '../support/log';
import { loadDump, readFixture } from '../support/releases';
import { type Service, startService, wildDie } from '../support/service';
import { newStorage } from '../support/storage';

const UPGRADE = '/v1/campaign/upgrade';
const NEWEST = { edition: EDITION, upgradeAvailable: false };
const FIRST = { edition: 1, upgradeAvailable: true };

it('gives a new campaign the newest edition, and nothing to upgrade', async () => {
  const { gm } = await newTable();

  expect(await gm.get('/v1/campaign')).toMatchObject(NEWEST);
  expect(await gm.refused('post', UPGRADE)).toMatchObject({ status: 409, code: 'already-upgraded' });
});

it('keeps the edition, and what it brings to a sheet, through a backup', async () => {
  const [source, target] = [await newStorage(), await newStorage()];
  const folder = mkdtempSync(join(tmpdir(), 'wild-die-'));
  const file = join(folder, 'backup.gz');
  let service = await startService({}, source);
  try {
    const { gm } = await newTable({}, new Api(undefined, service.url));
    const { id } = await gm.post('/v1/characters', {
      name: 'Kestrel',
      template: 'explorer',
      freeform: true,
      options: ['Hardiness'],
      powers: ['Aid'],
    });
    const blessing = { name: 'Blessing', modifiers: [{ on: 'roll', add: '+1D' }] };
    const { character } = await gm.post(`/v1/characters/${id}/effects`, blessing);
    await service.stop();

    expect((await wildDie(['backup', file], source.env)).code).toBe(0);
    expect((await wildDie(['restore', file], target.env)).code).toBe(0);

    service = await startService({}, target);
    const restored = gm.at(service.url);
    expect(await restored.get('/v1/campaign')).toMatchObject(NEWEST);
    expect(await restored.get(`/v1/characters/${id}`)).toEqual(character);
    await verifiedLog(restored, { replay: true });
  } finally {
    await service.stop();
    await Promise.all([source.remove(), target.remove()]);
    rmSync(folder, { recursive: true });
  }
});

describe('a campaign of 1.0.0', () => {
  const recorded = JSON.parse(readFixture('1.0.0', 'campaigns/expected.json'));
  let service: Service;

  beforeAll(async () => {
    const storage = await newStorage();
    await loadDump(storage, readFixture('1.0.0', 'campaigns/dump.sql'));
    service = await startService({}, storage);
  });
  afterAll(async () => {
    await service.stop();
    await service.storage.remove();
  });

  /** Its game master, once the fights that were left running have ended. */
  async function atPeace(name: string) {
    const gm = new Api(recorded[name].gmKey, service.url);
    for (const { id } of (await gm.get('/v1/encounters?status=running')).items)
      await gm.post(`/v1/encounters/${id}/end`);
    return gm;
  }

  const sheetsOf = async (gm: Api) =>
    (await gm.get('/v1/characters?limit=200')).items.map(({ derived, ...sheet }) => sheet);

  it('keeps its rules until one request takes up the new ones', async () => {
    const busy = new Api(recorded.classic.gmKey, service.url);
    expect((await busy.refused('post', UPGRADE)).code).toBe('in-encounter');
    const gm = await atPeace('classic');
    const before = await gm.get('/v1/campaign');
    expect(before).toMatchObject(FIRST);
    expect(await gm.patch('/v1/campaign', { ruleset: 'Classic' })).toEqual(before);

    const houseRules = { ...before.houseRules, points: { fate: { name: 'force point' } } };
    expect(await gm.post('/v1/rulesets/validate', { houseRules })).not.toHaveProperty('options');
    expect(await gm.post('/v1/rulesets/validate', { houseRules: {}, ruleset: 'space' })).toHaveProperty(
      'options',
    );
    expect(await gm.patch('/v1/campaign', { houseRules })).toMatchObject(FIRST);
    expect((await gm.get('/v1/options')).items).toEqual([]);
    const [{ id }] = await sheetsOf(gm);
    const hardy = { options: ['Hardiness'] };
    expect((await gm.refused('patch', `/v1/characters/${id}`, hardy)).detail).toContain('upgraded');

    const once = gm.with({ 'idempotency-key': randomUUID() });
    const upgraded = await once.post(UPGRADE);
    expect(upgraded).toMatchObject({ ...NEWEST, houseRules });
    expect(await once.post(UPGRADE)).toEqual(upgraded);
    expect(await gm.get('/v1/campaign')).toEqual(upgraded);
    expect((await gm.refused('post', UPGRADE)).code).toBe('already-upgraded');
    expect((await gm.get('/v1/campaign/ruleset')).points.fate.name).toBe('force point');
    expect((await gm.patch(`/v1/characters/${id}`, hardy)).options).toMatchObject([{ name: 'Hardiness' }]);
    await verifiedLog(gm, { replay: true, since: recorded.classic.checkpoint });
  });

  it.each(Object.keys(recorded).filter((name) => !['classic', 'adventure'].includes(name)))(
    'is upgraded in %s over GraphQL, with its house rules and sheets as they were',
    async (name) => {
      const gm = await atPeace(name);
      const { ruleset, houseRules, rulesetHash } = await gm.get('/v1/campaign');
      expect(await gm.patch('/v1/campaign', { houseRules })).toMatchObject({ ...FIRST, rulesetHash });
      const sheets = await sheetsOf(gm);

      const { upgradeCampaign } = await gm.query(
        'mutation { upgradeCampaign { ruleset houseRules edition upgradeAvailable } }',
      );

      expect(upgradeCampaign).toEqual({ ...NEWEST, ruleset, houseRules });
      // The newer edition shows its list's prices, and works out the Funds of those who have none written.
      const shown = (await sheetsOf(gm)).map(({ gear, ...sheet }, at) => ({
        ...sheet,
        gear: gear.map(({ price, cost, ...item }) => item),
        funds: sheets[at].funds === null ? null : sheet.funds,
      }));
      expect(shown).toEqual(sheets);
    },
  );

  it('takes the newest edition of another game', async () => {
    const gm = await atPeace('adventure');

    expect(await gm.patch('/v1/campaign', { ruleset: 'classic' })).toMatchObject(NEWEST);
  });
});
