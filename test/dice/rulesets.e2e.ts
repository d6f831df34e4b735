import Ajv from 'ajv/dist/2020';
import { STARFALL } from '../../src/rules/rulesets/testing/manual';
import { entered, send } from '../encounters/fight';
import { Api, newTable } from '../support/api';

it('serves documents that fit the schema it serves', async () => {
  const anyone = new Api();
  const validate = new Ajv().compile(await anyone.get('/v1/rulesets/schema'));
  const { items } = await anyone.get('/v1/rulesets');

  expect(items).toHaveLength(12);
  for (const { id } of items)
    expect([id, validate(await anyone.get(`/v1/rulesets/${id}`))]).toEqual([id, true]);
  expect((await anyone.refused('get', '/v1/rulesets/constructor')).status).toBe(404);
});

it('serves the same document over GraphQL', async () => {
  const { ruleset } = await new Api().query('{ ruleset(id: "Single Die") { id dice ladder penaltyFree } }');

  expect(await new Api().get('/v1/rulesets/single-die')).toMatchObject(ruleset);
});

it('plays the manual’s space opera', async () => {
  const { gm, spectator } = await newTable(STARFALL.campaign);

  expect((await gm.post('/v1/checks', STARFALL.check)).text).toBe(`Game master ${STARFALL.text}`);
  expect(await spectator.get('/v1/campaign/ruleset')).toMatchObject({
    id: 'space',
    attributes: { agility: { name: 'Finesse' } },
  });
});

it('plays the manual’s perk, and its power that rolls two skills and stays up', async () => {
  const { gm } = await newTable(STARFALL.campaign);
  const rated = (ratings) => Object.entries(ratings).map(([name, rating]) => ({ name, rating }));
  const adept = (name) => ({
    name,
    kind: 'pc',
    freeform: true,
    attributes: rated({ Finesse: '3D', Grit: '3D', Perception: '2D', 'The Current': '1D' }),
    skills: rated({ sense: '2D', transform: '3D' }),
    gear: [{ name: 'plasma blade' }],
    options: ['Quick Draw'],
    powers: ['Blade Trance'],
  });
  for (const name of ['Vega', 'Rook']) await gm.post('/v1/characters', adept(name));
  const cast = (...faces) =>
    gm.post('/v1/characters/Vega/cast', {
      power: 'Blade Trance',
      entered: faces.map((shown) => ({ purpose: 'spell', faces: shown })),
    });

  expect((await cast([3, 3], [3, 3, 3])).outcome).toBe('failed');
  expect((await cast([3, 3], [3, 3, 4])).outcome).toBe('worked');

  await gm.post('/v1/encounters', {
    prompts: 'never',
    combatants: [{ character: 'Vega' }, { character: 'Rook' }],
  });
  const start = await send(gm, 'start', {
    entered: [
      { purpose: 'initiative', combatant: 'Vega', faces: [5, 5, 5] },
      { purpose: 'initiative', combatant: 'Rook', faces: [2, 2, 2] },
    ],
  });
  expect(start.text).toContain('+1D Quick Draw');
  const grazing = entered({
    attack: [5, 5, 5, 5, 5],
    damage: [2, 1, 1, 1, 1, 1, 1, 1],
    resistance: [5, 5, 5],
  });
  expect(
    (await send(gm, 'attack', { target: 'Rook', entered: grazing })).rolls.map(({ code }) => code),
  ).toEqual(['5D', '8D', '3D']);

  await send(gm, 'end-turn');
  const stunning = entered({ attack: [5, 5, 5], damage: [2, 2, 2, 2, 2], resistance: [3, 3, 3] });
  expect((await send(gm, 'attack', { target: 'Vega', entered: stunning })).text).toContain(
    '“Blade Trance” on Vega ends',
  );
});

it('applies house rules to the campaign’s own game only', async () => {
  const { gm } = await newTable({ houseRules: { dice: { wildDie: 'ignore' } } });
  const modeOf = async (ruleset?: string) =>
    (await gm.post('/v1/rolls', { dice: '1D', ruleset })).pool.wildDie;

  expect([await modeOf(), await modeOf('Classic'), await modeOf('space')]).toEqual([
    'ignore',
    'ignore',
    'cancel',
  ]);
});

it('tells an old roll in the words of the rules it was made under', async () => {
  const { gm } = await newTable(STARFALL.campaign);
  const before = await gm.post('/v1/rolls', { dice: '1D', fatePoint: true });

  await gm.patch('/v1/campaign', { houseRules: {} });

  expect((await gm.post('/v1/rolls', { dice: '1D', fatePoint: true })).text).toContain('fate point');
  expect((await gm.get(`/v1/rolls/${before.id}`)).text).toContain('force point');
});

it('points at each mistake in house rules, whether they are tried or set', async () => {
  const { gm } = await newTable();
  const houseRules = { dice: { wildDie: 'explode' }, ties: { draw: 'first' } };
  const problem = {
    status: 422,
    code: 'invalid-house-rules',
    errors: [{ pointer: '/houseRules/dice/wildDie' }, { pointer: '/houseRules/ties/draw' }],
  };

  expect(await gm.refused('post', '/v1/rulesets/validate', { houseRules })).toMatchObject(problem);
  expect(await gm.refused('patch', '/v1/campaign', { houseRules })).toMatchObject(problem);
  expect((await gm.post('/v1/rulesets/validate', { houseRules: { name: 'Ours' } })).name).toBe('Ours');
  expect((await gm.get('/v1/campaign/ruleset')).name).toBe('Classic');
});
