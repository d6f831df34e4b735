import { exportOf } from '../audit/support';
import { Api, newTable } from '../support/api';
import { verifiedLog } from '../support/log';

async function withParty(campaign = {}) {
  const table = await newTable({ ruleset: 'adventure', ...campaign });
  await table.player.post('/v1/characters', { name: 'Kestrel', template: 'explorer' });
  await table.gm.post('/v1/characters', { name: 'Bandit', template: 'thug' });
  return table;
}

it('passes a year for 500 closed sheets in one entry that shows none of them', async () => {
  const { gm, player } = await newTable({ ruleset: 'adventure' });
  const wounds = ['wounded', 'severely-wounded', 'incapacitated', 'mortally-wounded'];
  const characters = Array.from({ length: 500 }, (_, n) => ({
    name: `Sleeper ${n}`,
    kind: n % 2 ? 'npc' : 'pc',
    attributes: [{ name: 'Physique', rating: '3D' }],
    health: { wound: wounds[n % 4] },
  }));
  await gm.post('/v1/characters/import', { json: { format: 'wild-die-characters/1', characters } });

  const year = await gm.post('/v1/campaign/time', { days: 365, seed: 'winter' });

  expect(year).toMatchObject({ clock: 365 * 24 * 60, behind: 0, publicText: '52 weeks and 1 day pass.' });
  expect(year.changes).toHaveLength(500);
  expect(new Set(year.changes.map(({ outcome }) => outcome))).toEqual(new Set(['healed', 'died']));
  expect([year.rolls.length, year.rollCount > 1000, year.text.length < 500]).toEqual([100, true, true]);
  const seen = [
    await exportOf(player),
    await player.get('/v1/log/entries?limit=200'),
    await player.get('/v1/rolls?limit=200'),
  ];
  expect(JSON.stringify(seen)).not.toMatch(new RegExp(`Sleeper|${year.changes[0].character}`));
  expect((await verifiedLog(gm, { replay: true })).at(-1).body.kind).toBe('campaign-time');
});

describe('odds from sheets', () => {
  const side = (character, trait) => encodeURIComponent(JSON.stringify({ character, trait }));

  it('are those of the dice that the sheets would roll', async () => {
    const { gm } = await withParty();
    await gm.patch('/v1/characters/Kestrel', {
      attributes: [{ name: 'Physique', rating: '4D' }],
      health: { wound: 'wounded' },
    });
    await gm.patch('/v1/characters/Bandit', { attributes: [{ name: 'Physique', rating: '2D+1' }] });

    const check = await gm.get(
      '/v1/odds?character=Kestrel&trait=Physique&difficulty=5&situations=rushing-quarter',
    );
    expect(check.probability).toBe((await gm.get('/v1/odds?dice=3D&difficulty=10')).probability);
    expect(check).toMatchObject({
      text: expect.stringContaining('Kestrel’s Physique 3D'),
      publicText: expect.not.stringContaining('3D'),
    });

    const { probability } = await gm.get('/v1/odds/contest?first=3D&second=2D%2B1');
    const [first, second] = [side('Kestrel', 'Physique'), side('Bandit', 'Physique')];
    expect((await gm.get(`/v1/odds/contest?first=${first}&second=${second}`)).probability).toBe(probability);
    const { contestOdds } = await gm.query(
      '{ contestOdds(firstSheet: {character: "Kestrel", trait: "Physique"}, second: "2D+1") { probability } }',
    );
    expect(contestOdds.probability).toBe(probability);
  });

  it('are for those who may read them', async () => {
    const { player } = await withParty();
    const asked = [
      '/v1/odds?character=Bandit&trait=dodge',
      `/v1/odds/contest?first=3D&second=${side('Bandit', 'dodge')}`,
    ];
    for (const path of asked) {
      expect((await player.refused('get', path)).code).toBe('sheet-hidden');
      expect((await new Api().refused('get', path)).code).toBe('dice-or-sheet');
    }
    expect((await player.refused('get', '/v1/odds/contest?first=3D&second={oops')).errors[0].pointer).toBe(
      '/second',
    );
  });
});

it('keeps a blind helper’s dice out of the roll that they helped', async () => {
  const { gm, player } = await withParty();
  const body = { trait: 'sneak', difficulty: 10, helpers: [{ trait: 'search' }], visibility: 'blind' };

  const blind = await player.post('/v1/characters/Kestrel/checks', body);
  expect(blind).toMatchObject({
    hidden: true,
    success: null,
    roll: { code: null, bonus: null, modifiers: [] },
  });
  expect(await gm.get(`/v1/rolls/${blind.roll.id}`)).toMatchObject({ modifiers: [{ reason: 'search' }] });
});

it('shows Funds, and says that a player’s own rating is not the one rolled', async () => {
  const { player } = await withParty();
  expect(await player.get('/v1/characters/Kestrel')).toMatchObject({
    funds: '3D',
    derived: { funds: '3D' },
    cash: 0,
  });
  expect(
    await player.post('/v1/characters', { name: 'Rich', template: 'explorer', funds: '30D' }),
  ).toMatchObject({
    funds: '30D',
    derived: { funds: '3D' },
    remarks: expect.arrayContaining([expect.stringContaining('Funds are rolled at 3D')]),
  });
});

it('carries cash, raised Funds and a poison through an export', async () => {
  const { gm } = await withParty({ houseRules: { money: { counted: true } } });
  await gm.post('/v1/characters/Kestrel/awards', { points: { character: 30 }, cash: 50 });
  await gm.post('/v1/characters/Kestrel/advancements', { trait: 'Funds' });
  await gm.post('/v1/characters/Kestrel/effects', { name: 'botulism' });
  const json = await gm.get('/v1/characters/Kestrel/export?format=json');

  const { gm: other } = await newTable({ ruleset: 'adventure' });
  await other.post('/v1/characters/import', { json });
  expect(await other.get('/v1/characters/Kestrel')).toMatchObject({ cash: 500, derived: { funds: '3D+1' } });
  expect((await other.post('/v1/campaign/time', { days: 1 })).rolls[0].purpose).toBe('endurance');
});

it('turns strict on and off', async () => {
  const { gm, player } = await withParty();
  const rest = () => player.send('post', '/v1/characters/Kestrel/rest', { weeks: 4 });
  expect(await gm.patch('/v1/campaign', { strict: true })).toMatchObject({ strict: true });
  expect((await rest()).status).toBe(403);
  await gm.patch('/v1/campaign', { strict: false });
  expect((await rest()).status).toBe(201);
});
