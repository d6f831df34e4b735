import { lineUp, send } from '../encounters/fight';
import { Api, newTable } from '../support/api';
import { verifiedLog } from '../support/log';
import { type Service, startService } from '../support/service';
import { newStorage, type Storage } from '../support/storage';
import { until } from '../support/wait';
import { follow } from './follow';
import { Load } from './load';

let storage: Storage;
let services: Service[];
let one: string;
let two: string;

// They start at once on an empty database, so they also race to migrate it and to make the signing key.
beforeAll(async () => {
  storage = await newStorage();
  services = await Promise.all([1, 2, 3].map(() => startService({}, storage)));
  [one, two] = [services[0]!.url, services[1]!.url];
});
afterAll(async () => {
  await Promise.all(services.map((service) => service.stop()));
  await storage.remove();
});

const table = (campaign = {}) => newTable(campaign, new Api(undefined, one));

it('share one signing key and one public log', async () => {
  const { gm, verifierKey } = await table();
  const { id } = await new Api(undefined, one).post('/v1/rolls', { dice: '2D' });

  for (const { url } of services) {
    expect((await gm.at(url).get('/v1/campaign')).verifierKey).toBe(verifierKey);
    expect((await new Api(undefined, url).get(`/v1/rolls/${id}`)).id).toBe(id);
  }
});

it('write one log with no gap and no seed used twice, and neither is starved', async () => {
  const tables = [await table(), await table(), await table()];
  const players = tables.map(({ player }) => player);
  const loads = [new Load(players), new Load(players.toReversed().map((player) => player.at(two)))];

  // Each must get its rolls in while the other is still going.
  await Promise.all(loads.map((load) => load.advance(600)));
  await Promise.all(loads.map((load) => load.stop()));

  expect(loads.map(({ retries }) => retries)).toEqual([0, 0]);
  for (const [seed, roll] of loads[1]!.acknowledged) loads[0]!.acknowledged.set(seed, roll);
  await loads[0]!.expectAllLoggedOnce(tables.map(({ gm }) => gm));
  expect((await new Api(undefined, two).send('get', '/metrics')).text).toMatch(
    /^wild_die_lost_swaps_total [1-9]/m,
  );
});

it('never spend one point twice', async () => {
  const { gm } = await table();
  const { id, points } = await gm.post('/v1/characters', {
    name: 'Kestrel',
    freeform: true,
    attributes: [{ name: 'Reflexes', rating: '3D' }],
  });
  const spend = (n: number) =>
    gm
      .at(n % 2 ? one : two)
      .send('post', `/v1/characters/${id}/checks`, { trait: 'Reflexes', difficulty: 10, characterPoints: 1 });

  const answers = await Promise.all(Array.from({ length: 30 }, (_, n) => spend(n)));

  expect(points.character).toBe(5);
  expect(answers.map(({ status }) => status).sort()).toEqual([...Array(5).fill(201), ...Array(25).fill(409)]);
  expect((await gm.get(`/v1/characters/${id}`)).points.character).toBe(0);
  await verifiedLog(gm, { replay: true });
});

it('make one entry of an idempotent request that reaches both', async () => {
  const { player } = await table();
  const once = player.with({ 'Idempotency-Key': 'k' });

  const rolls = await Promise.all(
    [one, two, one, two].map((url) => once.at(url).post('/v1/rolls', { dice: '4D' })),
  );

  expect(new Set(rolls.map(({ id }) => id)).size).toBe(1);
});

it('do not refuse on a stale cache', async () => {
  const { gm, player } = await table();
  await player.at(two).post('/v1/rolls', { dice: '2D' });

  await gm.patch('/v1/campaign', { allowSeeds: true });
  expect((await player.at(two).post('/v1/rolls', { dice: '2D', seed: 'mine' })).source).toBe('seed');
  await gm.patch('/v1/members/Ash', { role: 'gm' });
  expect((await player.at(two).post('/v1/members', { name: 'Cedar' })).name).toBe('Cedar');
});

describe('show a game master whom the other has demoted no more than a player sees', () => {
  /** Ash is a game master as far as the second instance knows, and Kestrel has a blind roll. */
  async function demoted(order: string[] | null = null) {
    const { gm, player } = await lineUp(await table(), { secret: true, prompts: 'never', order });
    await gm.post('/v1/characters/Kestrel/checks', { trait: 'search', visibility: 'blind' });
    await gm.patch('/v1/members/Ash', { role: 'gm' });
    await player.at(two).post('/v1/rolls', { dice: '2D' });
    await gm.patch('/v1/members/Ash', { role: 'player' });
    return player.at(two);
  }

  it.each([
    ['rolls', { dice: '3D' }],
    ['rolls/batch', { rolls: [{ dice: '3D' }] }],
    ['checks', { dice: '3D', difficulty: 10 }],
    ['contests', { first: { dice: '3D' }, second: { dice: '3D' } }],
    ['damage', { damage: { dice: '3D' }, resistance: { dice: '3D' } }],
    ['characters/Kestrel/checks', { trait: 'search' }],
    ['characters/Kestrel/damage', { damage: { dice: '3D' } }],
  ])('of blind %s', async (path, body) => {
    const answer = await (await demoted()).post(`/v1/${path}`, { ...body, visibility: 'blind' });

    expect(JSON.stringify(answer)).not.toMatch(/"face"|"total":\d/);
  });

  it('of a secret foe', async () => {
    const ash = await demoted(['Kestrel', 'Bandit']);

    expect(await send(ash, 'attack', { target: 'Bandit' })).toMatchObject({ hidden: true, rolls: [] });
  });

  it('of the rolls under a GraphQL mutation', async () => {
    const edit =
      'mutation { updateCharacter(id: "Kestrel", input: { notes: "" }) { rolls { nodes { total } } } }';

    expect((await (await demoted()).query(edit)).updateCharacter.rolls.nodes).toEqual([]);
  });
});

it('both refuse a key that one has revoked, and cut off its stream', async () => {
  const { gm, player } = await table();
  await player.at(two).post('/v1/rolls', { dice: '2D' });
  const stream = await follow(player.at(two));

  await gm.post('/v1/members/Ash/key');

  expect(await player.at(two).refused('post', '/v1/rolls', { dice: '2D' })).toMatchObject({ status: 401 });
  expect(await player.at(two).refused('get', '/v1/me')).toMatchObject({ status: 401 });
  await until(() => stream.ended);
});

it('do not let a revoked key delete the campaign', async () => {
  const { gm } = await table();
  await gm.at(two).post('/v1/rolls', { dice: '2D' });

  const { key } = await gm.post(`/v1/members/${gm.id}/key`);

  expect(await gm.at(two).refused('delete', '/v1/campaign')).toMatchObject({ status: 401 });
  expect((await new Api(key, two).get('/v1/me')).role).toBe('gm');
});

it('show a subscriber on one what happens on the other', async () => {
  const { player, spectator } = await table();
  const stream = await follow(spectator.at(two));

  for (let rolled = 0; rolled < 5; rolled++) await player.post('/v1/rolls', { dice: '2D' });

  await until(() => stream.indexes().includes(8));
  expect(stream.indexes().filter((index) => index > 3)).toEqual([4, 5, 6, 7, 8]);
  stream.leave();
});
