import { exportOf } from '../audit/support';
import { Api, newTable } from '../support/api';
import { verifiedLog } from '../support/log';
import { newApp } from './support';

const metadata = { message: 'kept-aside', nested: { pins: [1, 2] } };

it.each([
  ['members', 'member', { name: 'Cedar' }],
  ['characters', 'character', { name: 'Kestrel', template: 'explorer' }],
  ['vehicles', 'vehicle', { name: 'Runabout', template: 'sports car' }],
  ['encounters', 'encounter', { name: 'Ford' }],
])('keeps metadata on %s, outside the log', async (things, field, body) => {
  const { gm } = await newTable();
  const made = await gm.post(`/v1/${things}`, { ...body, metadata });
  const path = `/v1/${things}/${made.id}`;
  const overGraphql = async () =>
    (await gm.query(`{ ${field}(id: "${made.id}") { metadata } }`))[field].metadata;
  const renamed = await gm.patch(path, { name: 'Renamed' });
  const listed = (await gm.get(`/v1/${things}`)).items.find(({ id }) => id === made.id);

  expect([made, renamed, listed, await gm.get(path)].map((one) => one.metadata)).toEqual(
    Array(4).fill(metadata),
  );
  expect(await overGraphql()).toEqual(metadata);
  expect((await gm.patch(path, { metadata: { other: 'kept-aside' } })).metadata).toEqual({
    other: 'kept-aside',
  });
  expect(await exportOf(gm)).not.toContain('kept-aside');

  expect(await gm.patch(path, { metadata: null })).not.toHaveProperty('metadata');
  expect(await overGraphql()).toBeNull();
  await verifiedLog(gm, { replay: true });
});

it('leaves a fight’s moves good when its metadata is replaced', async () => {
  const { gm } = await newTable();
  await gm.post('/v1/characters', { name: 'Kestrel', template: 'explorer' });
  await gm.post('/v1/encounters', { name: 'Ford', combatants: [{ character: 'Kestrel' }] });
  await gm.post('/v1/encounters/current/start');
  const { available } = await gm.get('/v1/encounters/current');
  const { id } = available.find(({ command }) => command === 'end-turn');

  await gm.patch('/v1/encounters/current', { name: 'Ford', metadata });

  expect((await gm.post('/v1/encounters/current/do', { move: id })).encounter.round).toBe(2);
});

it('keeps metadata on a campaign, and shows it in the app’s list', async () => {
  const app = await newApp();
  const { id, ...made } = await app.post('/v1/campaigns', { name: 'Fridays', metadata });
  const gm = app.with({ campaign: id });
  const seen = [made, (await gm.get('/v1/me')).campaign, ...(await app.get('/v1/campaigns')).items];

  expect(seen.map((one) => one.metadata)).toEqual([metadata, metadata, metadata]);
  expect(await app.query('{ campaigns { nodes { metadata } } }')).toEqual({
    campaigns: { nodes: [{ metadata }] },
  });
  expect((await gm.patch('/v1/campaign', { metadata: { a: 1 } })).metadata).toEqual({ a: 1 });
  expect(await exportOf(gm)).not.toContain('kept-aside');
});

it('stores no metadata of a refused command, and none that is too large', async () => {
  const { gm, player, otherPlayer } = await newTable();
  await player.post('/v1/characters', { name: 'Kestrel', template: 'explorer', open: true, metadata });
  await otherPlayer.refused('patch', '/v1/characters/Kestrel', { metadata: {} });
  const large = { metadata: { text: 'é'.repeat(1020) } };

  expect((await player.refused('patch', '/v1/characters/Kestrel', large)).detail).toMatch(/2048 bytes/);
  expect((await new Api().refused('post', '/v1/campaigns', { name: 'A', metadata: [] })).status).toBe(422);
  expect((await gm.get('/v1/characters/Kestrel')).metadata).toEqual(metadata);
});
