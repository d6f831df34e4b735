import { Api, newTable } from '../support/api';

const post = (path: string, body: object) => new Api().post(path, body);

it('checks a roll against a name on the ladder, by each game’s tie rule', async () => {
  const body = { dice: '3D', difficulty: 'moderate', faces: [5, 5, 5] };

  expect(await post('/v1/checks', body)).toMatchObject({
    roll: { total: 15 },
    difficulty: 15,
    success: true,
    margin: 0,
  });
  expect(await post('/v1/checks', { ...body, ruleset: 'quick' })).toMatchObject({
    success: false,
    margin: 0,
  });
});

it('takes a number or a name for a difficulty in GraphQL', async () => {
  const check = (difficulty: string) =>
    `check(input: {dice: "1D", faces: [5], difficulty: ${difficulty}}) { difficulty success }`;

  expect(await new Api().query(`mutation { a: ${check('6')} b: ${check('"Very Easy"')} }`)).toEqual({
    a: { difficulty: 6, success: false },
    b: { difficulty: 5, success: true },
  });
});

it('settles a contest, with real dice on one side only', async () => {
  const contest = await post('/v1/contests', {
    first: { dice: 'd20+30', faces: [7] },
    second: { dice: 'd20' },
  });

  expect(contest).toMatchObject({
    first: { source: 'entered', total: 37 },
    second: { source: 'committed' },
    winner: 'first',
    margin: 37 - contest.second.total,
  });
});

it('gives a blow’s own level and the level afterwards', async () => {
  const body = { damage: { dice: '3D', faces: [4, 4, 4] }, resistance: { total: 8 }, wound: 'Wounded' };

  expect(await post('/v1/damage', body)).toMatchObject({
    margin: 4,
    severity: 'wounded',
    wound: 'severely-wounded',
    rolls: [{ purpose: 'damage', total: 12 }],
  });
});

it('gives the hit points lost after armor in d4', async () => {
  const body = { ruleset: 'd4', damage: { dice: 'd8', faces: [7] }, resistance: { total: 2 } };

  expect(await post('/v1/damage', body)).toMatchObject({ hitPointsLost: 5, margin: 5 });
});

it.each([
  ['/v1/checks', { dice: '3D', difficulty: 10 }, { success: null, roll: { total: null, success: null } }],
  [
    '/v1/contests',
    { first: { dice: '3D' }, second: { dice: '3D' } },
    { winner: null, second: { total: null } },
  ],
  ['/v1/damage', { damage: { dice: '3D' } }, { severity: null, wound: null, rolls: [{ total: null }] }],
])('keeps the outcome of a blind %s from its sender', async (path, body, unseen) => {
  const { gm, player } = await newTable();

  const blind = await player.post(path, { ...body, visibility: 'blind' });
  const seen = await gm.post(path, { ...body, visibility: 'blind' });

  expect(blind).toMatchObject({ ...unseen, margin: null, hidden: true });
  expect(JSON.stringify(blind)).not.toContain('=');
  expect(seen).toMatchObject({ margin: expect.any(Number), publicText: 'Game master rolls in secret.' });
});

it('names every bad field of a request at once', async () => {
  const { errors } = await new Api().refused('post', '/v1/checks', { dice: '4D2', difficulty: 'Tricky' });

  expect(errors).toMatchObject([{ pointer: '/dice' }, { pointer: '/difficulty' }]);
});

it('gives an amended side of a contest the new winner, against the latest form of the other', async () => {
  const { gm } = await newTable();
  const { first, second } = await gm.post('/v1/contests', {
    first: { dice: '2D', faces: [3, 3] },
    second: { dice: '2D', faces: [4, 4] },
  });
  const buy = async ({ id }: { id: string }, face: number) =>
    (await gm.post(`/v1/rolls/${id}/amend`, { characterPoints: 1, faces: [face] })).outcome;

  expect(first.outcome).toBeNull();
  expect(await buy(first, 5)).toMatchObject({ winner: 'first', margin: 3, wound: null });
  expect(await buy(second, 4)).toMatchObject({ winner: 'second', margin: 1 });
});
