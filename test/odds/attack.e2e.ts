import { newTable } from '../support/api';
import { skirmish } from './skirmish';

const ODDS = '/v1/encounters/current/odds';

it('gives the game master the odds that the dice on the two sheets have', async () => {
  const table = await newTable();
  await skirmish(table);
  const { gm } = table;

  const odds = await gm.get(`${ODDS}?target=brute&range=medium`);

  const hit = (await gm.get('/v1/odds?dice=5D&difficulty=15')).probability;
  const blow = await gm.get('/v1/odds/damage?damage=3D+2&resistance=6D');
  const doubled = (await gm.get('/v1/odds?dice=5D&difficulty=15&fatePoint=true')).probability;
  expect(odds).toMatchObject({
    roll: { code: '5D' },
    targetNumber: 15,
    hit: expect.closeTo(hit, 12),
    hidden: false,
  });
  expect(odds.outcomes[1]).toEqual({
    wound: 'stunned',
    probability: expect.closeTo(hit * blow.outcomes[1].probability, 12),
  });
  expect(odds.alternatives).toMatchObject([
    { change: 'character-point' },
    { change: 'fate-point', hit: expect.closeTo(doubled, 12) },
    { change: 'dodge', combatant: odds.target },
    { change: 'full-dodge' },
  ]);
  expect(odds.text).toMatch(
    /^Ada attacking Brute \(pistol\): [\d.]+% to hit \(.* with 1 fate point, .* against a dodge/,
  );
  expect(odds.publicText).not.toMatch(/\d/);
});

it('gives a player the same answer whatever the hidden sheet says', async () => {
  const answers = [];
  for (const brute of [{}, { template: 'thug', scale: 6, freeform: true }]) {
    const table = await newTable();
    await skirmish(table, {}, brute);
    const { encounter, attacker, target, alternatives, ...odds } = await table.player.get(
      `${ODDS}?target=Brute`,
    );
    answers.push({ ...odds, hits: alternatives.map(({ hit }: { hit: number }) => hit) });
  }

  expect(answers[0]).toMatchObject({ hidden: true, outcomes: null, out: null, targetNumber: 10 });
  expect(answers[1]).toEqual(answers[0]);
});

it('refuses what only a hidden sheet could answer', async () => {
  const table = await newTable();
  await skirmish(table);
  const { player, otherPlayer, spectator, gm } = table;

  for (const [api, query] of [
    [player, 'target=Brute&defense=dodge'],
    [player, 'attacker=Brute&target=Ada'],
    [otherPlayer, 'target=Brute'],
    [spectator, 'target=Brute'],
    [gm.with({ 'act-as': 'Birch' }), 'target=Brute'],
  ] as const)
    expect(await api.refused('get', `${ODDS}?${query}`)).toMatchObject({ status: 403, code: 'sheet-hidden' });
});

it('uses a secret dodge for the game master alone', async () => {
  const table = await newTable();
  await skirmish(table, {}, { open: true });
  const { gm, player } = table;
  await gm.post('/v1/encounters/current/adjust', { combatant: 'Brute', secret: true, reason: 'in the dark' });
  await gm.post('/v1/encounters/current/end-turn');
  const entered = [{ purpose: 'defense', faces: [5, 4, 4, 4] }];
  await gm.post('/v1/encounters/current/defend', { defense: 'dodge', entered });
  const question = `${ODDS}?attacker=Ada&target=Brute`;

  expect((await gm.get(question)).targetNumber).toBe(17);
  expect(await player.get(question)).toMatchObject({ hidden: true, targetNumber: null, hit: null });
  expect((await gm.post('/v1/simulations', { encounter: 'current', fights: 5 })).fights).toBe(5);
});

it('answers alike over GraphQL, and changes nothing', async () => {
  const table = await newTable();
  const { encounter } = await skirmish(table);
  const { gm } = table;

  const { attackOdds } = await gm.query(`{
    attackOdds(id: "current", target: "Brute", defense: "dodge", characterPoints: 1) { hit out text outcomes { wound probability } }
  }`);

  expect(await gm.get(`${ODDS}?target=Brute&defense=dodge&characterPoints=1`)).toMatchObject(attackOdds);
  expect((await gm.get('/v1/encounters/current')).version).toBe(encounter.version);
});

it('has nothing to say of an encounter that is over', async () => {
  const table = await newTable();
  const { encounter } = await skirmish(table);
  await table.gm.post('/v1/encounters/current/end');

  const problem = await table.gm.refused('get', `/v1/encounters/${encounter.id}/odds?target=Brute`);

  expect(problem).toMatchObject({ status: 409, code: 'encounter-ended' });
});
