import { newTable, type Table } from '../support/api';

const ODDS = '/v1/encounters/current/odds';
const attributes = ['Agility', 'Strength', 'Mechanical'].map((name) => ({ name, rating: '4D' }));
const crewOf = (vehicle: string, crew: Record<string, string>, more: object = {}) => ({
  vehicle,
  crew: Object.entries(crew).map(([character, station]) => ({ character, station })),
  ...more,
});
const HAWK = crewOf('Hawk', { Ada: 'gunner', Ben: 'pilot' });

/** The player's Ada and Ben and their freighter, and the game master's Brute and his fighter. */
async function hangar(raider: object = {}, brute: object = {}): Promise<Table> {
  const table = await newTable({ ruleset: 'space' });
  const { gm, player } = table;
  for (const name of ['Ada', 'Ben'])
    await gm.post('/v1/characters', { name, freeform: true, attributes, owner: player.id });
  await gm.post('/v1/characters', { name: 'Brute', kind: 'npc', freeform: true, attributes, ...brute });
  await gm.post('/v1/vehicles', { name: 'Hawk', template: 'light freighter', owner: player.id });
  await gm.post('/v1/vehicles', {
    name: 'Raider',
    template: 'in-system defender',
    arcs: { fore: '1D' },
    ...raider,
  });
  return table;
}

async function dogfight(raider?: object, brute?: object): Promise<Table> {
  const table = await hangar(raider, brute);
  const combatants = [HAWK, crewOf('Raider', { Brute: 'pilot' })];
  await table.gm.post('/v1/encounters', { prompts: 'never', combatants });
  await table.gm.post('/v1/encounters/current/start', { order: ['Ada', 'Ben', 'Brute'] });
  return table;
}

it('gives the odds of a shot at a quarter of a ship, alike over GraphQL', async () => {
  const { gm } = await dogfight();

  const [fore, aft] = [await gm.get(`${ODDS}?target=Raider`), await gm.get(`${ODDS}?target=Raider&arc=aft`)];
  const { attackOdds } = await gm.query(`{
    attackOdds(id: "current", target: "Raider", arc: "fore") { hit out from damaged shieldsDrop caught linked keepsControl text }
  }`);

  const hit = (await gm.get('/v1/odds?dice=4D+1&difficulty=10')).probability;
  const contest = await gm.get('/v1/odds/contest?first=3D&second=1D');
  const leads = 1 - contest.secondWins - contest.equalTotals;
  expect(aft).toMatchObject({
    hit: expect.closeTo(hit, 12),
    damaged: expect.closeTo(hit * leads, 12),
    shieldsDrop: null,
  });
  expect(fore.damaged).toBeLessThan(aft.damaged);
  expect(fore).toMatchObject(attackOdds);
  expect(fore.text).toMatch(
    /^Ada attacking Raider \(Hawk’s small blaster cannon\): .* that its shields drop\.$/,
  );
});

it('gives a player the same answer whatever a closed ship and its pilot are like', async () => {
  const answers = [];
  const ace = { skills: [{ name: 'piloting', rating: '9D' }] };
  for (const table of [
    await dogfight(),
    await dogfight({ scale: 30, toughness: '9D', maneuverability: '-2D' }, ace),
  ]) {
    const { encounter, attacker, target, from, alternatives, ...odds } = await table.player.get(
      `${ODDS}?target=Raider`,
    );
    answers.push({ ...odds, hits: alternatives.map(({ hit }: { hit: number }) => hit) });
    expect(await table.player.refused('get', `${ODDS}?target=Raider&defense=dodge`)).toMatchObject({
      code: 'sheet-hidden',
    });
  }

  expect(answers[0]).toMatchObject({ hidden: true, targetNumber: 10, outcomes: null, shieldsDrop: null });
  expect(answers[1]).toEqual(answers[0]);
});

it('simulates a line-up of ships with copies of their crews, the same for the same seed', async () => {
  const { gm } = await hangar();
  const combatants = [HAWK, crewOf('Raider', { Brute: 'pilot' }, { count: 2, speed: 'cruising' })];
  const request = { combatants, fights: 20, seed: 'ambush', tactics: 'plain' };

  const report = await gm.post('/v1/simulations', request);

  expect(report).toMatchObject({ fights: 20, unfinished: 0, text: expect.stringContaining('Destroyed: ') });
  expect(report.combatants).toMatchObject([
    { name: 'Hawk', side: 'party', isVehicle: true },
    { name: 'Raider 1', side: 'enemies' },
    { name: 'Raider 2' },
    { name: 'Ada', isVehicle: false, aboard: { station: 'gunner' } },
    { name: 'Ben' },
    { name: 'Brute 1' },
    { name: 'Brute 2', aboard: { carrier: report.combatants[2].id, station: 'pilot' } },
  ]);
  expect(await gm.post('/v1/simulations', request)).toEqual(report);
});

it('simulates a dogfight from where it stands, and changes nothing', async () => {
  const { gm } = await dogfight();
  await gm.post('/v1/encounters/current/adjust', {
    combatant: 'Raider',
    wound: 'severe',
    reason: 'a lucky shot',
  });
  const before = await gm.get('/v1/encounters/current');

  const { combatants } = await gm.post('/v1/simulations', { encounter: 'current', fights: 20, seed: 'on' });

  for (const { wound } of combatants[1].outcomes) expect(['severe', 'destroyed']).toContain(wound);
  expect(combatants[1].dead).toBeGreaterThan(0.5);
  expect(await gm.get('/v1/encounters/current')).toEqual(before);
});

it('takes mounts, teams and craft that are carried', async () => {
  const { gm } = await hangar();
  for (const name of ['Horse', 'Ox']) await gm.post('/v1/characters', { name, kind: 'npc', freeform: true });
  await gm.post('/v1/vehicles', { name: 'Cart', toughness: '3D', drawn: 0.5 });
  const combatants = [
    { character: 'Ada', mount: 'Horse' },
    crewOf('Cart', { Brute: 'pilot' }, { team: ['Ox'] }),
    crewOf('Hawk', { Ben: 'pilot', Raider: 'passenger' }),
  ];

  const report = await gm.post('/v1/simulations', { combatants, fights: 2, maxRounds: 2 });

  const stations = report.combatants.flatMap(
    ({ name, aboard }: { name: string; aboard: { station: string } | null }) =>
      aboard ? `${name} ${aboard.station}` : [],
  );
  expect(stations).toEqual(['Ada rider', 'Brute pilot', 'Ox draft', 'Ben pilot', 'Raider passenger']);
});

it('refuses a line-up as an encounter would', async () => {
  const { gm } = await hangar();

  for (const [raider, code] of [
    [crewOf('Raider', { Brute: 'pilot' }, { speed: 'warp' }), 'unknown-speed'],
    [crewOf('Raider', { Ada: 'pilot' }), 'station-taken'],
    [crewOf('Raider', {}), 'no-opponents'],
    [crewOf('Raider', {}, { team: Array.from({ length: 200 }, (_, n) => `Ox ${n}`) }), 'too-many-combatants'],
  ] as const)
    expect(await gm.refused('post', '/v1/simulations', { combatants: [HAWK, raider] })).toMatchObject({
      status: 422,
      code,
    });
});
