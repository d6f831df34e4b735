import { newTable } from '../support/api';

const ids = (page: { items: { id: string }[] }) => page.items.map(({ id }) => id);

async function withExplorer() {
  const table = await newTable({ allowRealDice: true });
  const { id } = await table.player.post('/v1/characters', { template: 'Explorer', name: 'Kestrel' });
  const path = `/v1/characters/${id}`;
  const check = async (more = {}) =>
    (await table.player.post(`${path}/checks`, { trait: 'Physique', difficulty: 10, ...more })).roll;
  return { ...table, path, check };
}

it('spends the sheet’s points in the entry that amends its roll', async () => {
  const { player, path, check } = await withExplorer();
  const roll = await check();

  const amended = await player.post(`/v1/rolls/${roll.id}/amend`, { characterPoints: 2, faces: [5, 5] });

  expect(amended).toMatchObject({ character: roll.character, total: roll.total + 10, success: true });
  expect(await player.get(path)).toMatchObject({ points: { character: 3 }, logIndex: amended.proof.index });
});

it('refuses an amendment that the sheet cannot pay for', async () => {
  const { gm, player, path, check } = await withExplorer();
  await check({ characterPoints: 2 });
  await check({ characterPoints: 2 });
  const amend = `/v1/rolls/${(await check()).id}/amend`;

  expect(await player.refused('post', amend, { characterPoints: 2 })).toMatchObject({
    status: 409,
    code: 'not-enough-points',
  });
  await gm.delete(path);
  expect((await player.refused('post', amend, { characterPoints: 1 })).code).toBe('character-deleted');
});

it('does not amend a roll that has already changed a sheet', async () => {
  const { gm, path } = await withExplorer();
  const { rolls } = await gm.post(`${path}/damage`, { damage: { dice: '1D' } });

  expect((await gm.refused('post', `/v1/rolls/${rolls[0].id}/amend`, { characterPoints: 1 })).code).toBe(
    'roll-settled',
  );
});

it('lists a character’s rolls by name, and by id even once it is deleted', async () => {
  const { gm, player, path, check } = await withExplorer();
  const roll = await check();
  await player.post('/v1/rolls', { dice: '1D' });

  expect(ids(await gm.get('/v1/rolls?character=kestrel'))).toEqual([roll.id]);
  await gm.delete(path);
  expect(ids(await gm.get(`/v1/rolls?character=${roll.character}`))).toEqual([roll.id]);
});

it('does not tell a player which characters exist', async () => {
  const { gm, player } = await newTable();
  await gm.post('/v1/characters', { template: 'Thug', name: 'Traitor' });

  expect(await player.get('/v1/rolls?character=Traitor')).toEqual(
    await player.get('/v1/rolls?character=Nobody'),
  );
  expect((await gm.refused('get', '/v1/rolls?character=Nobody')).status).toBe(404);
});

it('pages through a character’s recent rolls, leaving out those hidden from the viewer', async () => {
  const { gm, player, otherPlayer, path, check } = await withExplorer();
  await gm.patch(path, { open: true });
  const made = [
    await check(),
    await check({ visibility: 'private' }),
    await check({ visibility: 'blind' }),
    await check(),
  ];
  const [first, secret, blind, last] = made.map(({ id }) => id);
  const query = `query ($after: String) {
    character(id: "Kestrel") { rolls(first: 2, after: $after) { nodes { id hidden } pageInfo { hasNextPage endCursor } } }
  }`;

  const { rolls } = (await player.query(query)).character;
  const older = (await player.query(query, { after: rolls.pageInfo.endCursor })).character.rolls;

  expect(rolls).toMatchObject({
    nodes: [{ id: last }, { id: blind, hidden: true }],
    pageInfo: { hasNextPage: true },
  });
  expect(older).toMatchObject({ nodes: [{ id: secret }, { id: first }], pageInfo: { hasNextPage: false } });
  expect((await otherPlayer.query(query)).character.rolls).toMatchObject({
    nodes: [{ id: last }, { id: first }],
    pageInfo: { hasNextPage: false },
  });
});

it('lists a fight’s rolls, and leaves amending them to the fight', async () => {
  const { gm, check } = await withExplorer();
  await gm.post('/v1/characters', { template: 'Thug', name: 'Bandit' });
  await gm.post('/v1/encounters', {
    name: 'Ambush',
    combatants: [{ character: 'Kestrel' }, { character: 'Bandit' }],
  });
  await check();
  const { rolls } = await gm.post('/v1/encounters/current/start');

  expect(rolls).toHaveLength(2);
  expect(ids(await gm.get('/v1/rolls?encounter=current'))).toEqual(ids({ items: rolls }).reverse());
  expect((await gm.refused('post', `/v1/rolls/${rolls[0].id}/amend`, { characterPoints: 1 })).code).toBe(
    'roll-in-encounter',
  );
});
