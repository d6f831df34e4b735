import Ajv from 'ajv/dist/2020';
import { STARFALL } from '../../src/rules/rulesets/testing/manual';
import { Api, newTable } from '../support/api';

it('serves ten documents that fit the schema it serves', async () => {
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
