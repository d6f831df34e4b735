import { NEW_CHARACTERS } from '../../src/modules/characters/examples';
import { Api, newTable } from '../support/api';

const KESTREL = NEW_CHARACTERS['A player character'];
const PATH = '/v1/characters/Kestrel';
const names = (page) => page.items.map(({ name }) => name);

it('creates a character, and reads it back by id, name and external id', async () => {
  const { player } = await newTable();
  const created = await player.send('post', '/v1/characters', { ...KESTREL, externalId: 'token-7' });
  const { text, publicText, remarks, roll, ...sheet } = created.body;

  expect([created.status, created.headers.etag]).toEqual([201, '"1"']);
  expect(sheet).toMatchObject({
    owner: player.id,
    attributes: KESTREL.attributes,
    specializations: [{ skill: 'marksmanship', name: 'pistol', rating: '6D+2' }],
    gear: [{ name: 'pistol', damage: '3D+2', equipped: true }, { damage: '+1D' }, { armor: '+1D+1' }],
    inHand: 'pistol',
    derived: { strengthDamage: '2D', armor: '+1D+1', move: 10 },
    points: { character: 5, fate: 1, evil: 0, luck: 0, magic: 0 },
    health: { wound: 'healthy', penalty: '0D', conditions: [], canAct: true, hitPoints: null },
  });
  expect([text, publicText, remarks, roll]).toEqual([
    'Ash creates Kestrel.',
    'Kestrel joins the campaign.',
    ['0D+2 of the 7D for skills is not spent.'],
    null,
  ]);
  for (const id of [sheet.id, 'KESTREL', 'token-7'])
    expect(await player.get(`/v1/characters/${id}`)).toEqual({
      ...sheet,
      text: 'Kestrel is healthy, and has 5 character points and 1 fate point.',
      publicText: 'That sheet is not open to the table.',
    });
});

it.each(Object.entries(NEW_CHARACTERS))('accepts the example "%s"', async (title, body) => {
  const { gm } = await newTable({ ruleset: /^(\w+):/.exec(title)?.[1] ?? 'classic' });
  expect((await gm.post('/v1/characters', body)).inHand).not.toBeNull();
});

it('lists every broken limit, in a refusal and in a review that needs no key', async () => {
  const { player } = await newTable();
  const greedy = { ...KESTREL, skills: [{ name: 'dodge', rating: '11D' }], stats: { move: 12 } };
  const problem = await player.refused('post', '/v1/characters', greedy);
  const review = await new Api().post('/v1/characters/validate', greedy);

  expect(problem).toMatchObject({ status: 422, code: 'invalid-character' });
  expect(problem.errors.map(({ pointer }) => pointer)).toEqual([
    '/skills/0/rating',
    '/skills',
    '/stats/move',
  ]);
  expect(review).toMatchObject({
    valid: false,
    errors: problem.errors,
    remaining: { attributes: '0D', skills: '-2' },
  });
});

it('rolls Body Points at creation where the campaign uses them', async () => {
  const { gm } = await newTable({ houseRules: { injury: { kind: 'body-points' } } });
  const entered = [{ purpose: 'body-points', faces: [1, 4, 6] }];
  expect(await gm.post('/v1/characters', { ...KESTREL, entered })).toMatchObject({
    health: { hitPoints: 31, maxHitPoints: 31 },
    roll: { total: 11 },
  });
});

it('hides a sheet from other members until it is open', async () => {
  const { gm, player, otherPlayer, spectator } = await newTable();
  await player.post('/v1/characters', KESTREL);
  await gm.post('/v1/characters', { name: 'Assassin', template: 'thug' });

  for (const path of [PATH, `${PATH}/advancements`, `${PATH}/advancements/options`])
    expect(await otherPlayer.refused('get', path)).toMatchObject({ status: 403, code: 'sheet-hidden' });
  const lists = async () =>
    (await Promise.all([gm, player, spectator].map((one) => one.get('/v1/characters')))).map(names);
  expect(await lists()).toEqual([['Kestrel', 'Assassin'], ['Kestrel'], []]);

  await player.patch(PATH, { open: true });
  expect(await lists()).toEqual([['Kestrel', 'Assassin'], ['Kestrel'], ['Kestrel']]);
  expect(await otherPlayer.refused('post', `${PATH}/checks`, { trait: 'dodge' })).toMatchObject({
    status: 403,
  });
});

it('finds a player’s own character by name although a hidden one shares it', async () => {
  const { gm, player } = await newTable();
  const hidden = await gm.post('/v1/characters', { name: 'Kestrel', template: 'thug' });
  const { id } = await player.post('/v1/characters', KESTREL);

  expect((await player.get(PATH)).id).toBe(id);
  expect((await player.post(`${PATH}/checks`, { trait: 'dodge' })).character.id).toBe(id);
  expect((await gm.get(PATH)).id).toBe(hidden.id);
});

it('holds a player’s own gear to the game’s list until the game master allows any', async () => {
  const { gm, player } = await newTable();
  const armed = { ...KESTREL, gear: [{ name: 'spoon', damage: '100D' }] };
  const errors = [{ pointer: '/gear/0' }];

  expect(await player.refused('post', '/v1/characters', armed)).toMatchObject({ status: 422, errors });
  expect(await player.post('/v1/characters/validate', armed)).toMatchObject({ valid: false, errors });
  expect(await gm.patch('/v1/campaign', { allowAnyGear: true })).toMatchObject({ allowAnyGear: true });
  expect(await player.post('/v1/characters/validate', armed)).toMatchObject({ valid: true });
  expect((await player.post('/v1/characters', armed)).gear).toMatchObject([{ damage: '100D' }]);
});

it('pages and filters the list', async () => {
  const { gm } = await newTable();
  for (const name of ['A', 'B', 'C']) await gm.post('/v1/characters', { name, template: 'thug' });
  await gm.post('/v1/characters', { ...KESTREL, owner: 'Ash', externalId: 'x' });

  const first = await gm.get('/v1/characters?kind=npc&limit=2');
  const second = await gm.get(`/v1/characters?kind=npc&limit=2&cursor=${first.nextCursor}`);
  expect([names(first), names(second), second.nextCursor]).toEqual([['A', 'B'], ['C'], null]);
  for (const filter of ['owner=ash', 'name=kestrel', 'externalId=x'])
    expect(names(await gm.get(`/v1/characters?${filter}`))).toEqual(['Kestrel']);
  expect((await gm.refused('post', '/v1/characters', { ...KESTREL, externalId: 'x' })).code).toBe(
    'external-id-taken',
  );
});

it('takes back the lists that it gave, unchanged', async () => {
  const { gm } = await newTable();
  const { attributes, skills, specializations, gear, stats, points } = await gm.post(
    '/v1/characters',
    KESTREL,
  );
  const { text } = await gm.patch(PATH, { attributes, skills, specializations, gear, stats, points });
  expect(text).toMatch(/no change\.$/);
});

it('honors If-Match, and keeps free edits for the game master', async () => {
  const { gm, player } = await newTable();
  await player.post('/v1/characters', KESTREL);

  expect((await player.refused('patch', PATH, { points: { fate: 9 } })).status).toBe(403);
  expect((await gm.with({ 'if-match': '"1"' }).patch(PATH, { points: { fate: 9 } })).version).toBe(2);
  expect((await gm.with({ 'if-match': '"1"' }).refused('delete', PATH)).status).toBe(412);
  await gm.delete(PATH);
  expect((await gm.refused('get', PATH)).status).toBe(404);
});

it('lets house rules rename an attribute on every sheet, but not strand a character', async () => {
  const { gm } = await newTable();
  await gm.post('/v1/characters', KESTREL);

  await gm.patch('/v1/campaign', { houseRules: { attributes: { reflexes: { name: 'Speed' } } } });
  expect((await gm.get(PATH)).skills[0]).toEqual({ name: 'dodge', attribute: 'Speed', rating: '5D+1' });
  expect(
    await gm.refused('patch', '/v1/campaign', { houseRules: { skills: { dodge: null } } }),
  ).toMatchObject({
    status: 409,
    detail: expect.stringContaining('Kestrel has dice in dodge'),
  });
});

it('lists a campaign’s templates, its own among them', async () => {
  const rat = { name: 'Rat', kind: 'npc', attributes: { reflexes: '3D' } };
  const { gm } = await newTable({ houseRules: { templates: { rat, medic: null } } });
  expect(names(await gm.get('/v1/templates'))).toEqual([
    'Assassin',
    'Attack Dog',
    'Bog Hulk',
    'Cat Burglar',
    'Crocodile',
    'Cultist',
    'Enforcer',
    'Explorer',
    'Gangster',
    'Grifter',
    'Mastermind',
    'Mechanic',
    'Night Stalker',
    'Night Watchman',
    'Occultist',
    'Private Eye',
    'Prizefighter',
    'Psychic',
    'Rat',
    'Soldier',
    'Thug',
    'Veteran',
    'Wilderness Guide',
  ]);
  expect((await gm.post('/v1/characters', { name: 'Nibbles', template: 'rat' })).attributes[0].rating).toBe(
    '3D',
  );
});

it.each(['%00', '__proto__', 'x'.repeat(99), '%F0%9F%8E%B2'])(
  'answers a strange id (%#) with a refusal',
  async (id) => {
    const { gm } = await newTable();
    expect([404, 422]).toContain((await gm.refused('get', `/v1/characters/${id}`)).status);
    expect([404, 422]).toContain((await gm.refused('post', `/v1/characters/${id}/rest`, { days: 1 })).status);
  },
);
