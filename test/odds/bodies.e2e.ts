import { queryString } from '../../src/client/query-string';
import { FIGHT, newFight } from '../encounters/fight';

const modifiers = [{ value: '-1D', reason: 'darkness' }, { value: '+2' }];

let table: Awaited<ReturnType<typeof newFight>>;
beforeAll(async () => {
  table = await newFight({ secret: true });
});

it.each<[string, Record<string, unknown>, number]>([
  ['/v1/odds', { dice: '4D+2', difficulty: 'Moderate', modifiers }, 200],
  ['/v1/odds', { character: 'Kestrel', trait: 'dodge', difficulty: 15 }, 200],
  ['/v1/odds', { character: 'Bandit', trait: 'dodge' }, 403],
  ['/v1/odds', { dice: '4D', modifiers: [{ amount: 1 }] }, 422],
  [
    '/v1/odds/contest',
    { firstSheet: { character: 'Kestrel', trait: 'dodge' }, second: '3D', secondOptions: { modifiers } },
    200,
  ],
  ['/v1/odds/damage', { damage: '5D', resistance: '3D', damageOptions: { modifiers }, stun: true }, 200],
  ['/v1/odds/chart.svg', { dice: ['3D', '4D+2 dodge'], modifiers }, 200],
  [`${FIGHT}/odds`, { target: 'Bandit', modifiers, damageModifiers: modifiers }, 200],
  [`${FIGHT}/odds`, { attacker: 'Bandit', target: 'Kestrel' }, 403],
])('%s answers a player’s body of %j as it does the query', async (path, question, status) => {
  const asked = await table.player.send('get', `${path}?${queryString(question)}`);
  const posted = await table.player.send('post', path, question);

  expect([posted.status, posted.type, posted.body]).toEqual([status, asked.type, asked.body]);
});

it('logs nothing', async () => {
  const { size } = await table.gm.get('/v1/log/checkpoint');
  await table.gm.post(`${FIGHT}/odds`, { target: 'Bandit' });

  expect(await table.gm.get('/v1/log/checkpoint')).toMatchObject({ size });
});
