import { playFight, startFight } from '../audit/play';
import { type Api, newTable } from '../support/api';
import { hook, NO_ANSWER, Receiver, roll } from './receiver';

afterAll(() => Receiver.closeAll());

const setRole = (gm: Api, { id }: { id: string }, role: string) => gm.patch(`/v1/members/${id}`, { role });
const isDisabled = ({ status }: { status: string }) => status === 'disabled';

it('sends exactly what its member reads in the log, and by default what a spectator reads', async () => {
  const table = await newTable();
  const { gm, player, otherPlayer, spectator } = table;
  const hooks = [
    { reader: spectator, ...(await hook(gm)) },
    { reader: player, ...(await hook(gm, { member: 'ash' })) },
    { reader: gm, ...(await hook(gm, { member: gm.id })) },
  ];
  await roll(gm, { visibility: 'blind', label: 'zzblind' });
  await roll(player, { visibility: 'private', label: 'zzash' });
  await roll(otherPlayer, { visibility: 'private', label: 'zzbirch' });
  const fight = await startFight(table);
  await gm.patch('/v1/characters/Shade', { notes: 'zznotes' });
  await gm.post('/v1/characters', { name: 'zzunseen', template: 'explorer', kind: 'npc' });
  await gm.post(`/v1/encounters/${fight}/join`, { character: 'zzunseen', unseen: true });
  for (let turn = 0; turn < 5; turn++) await gm.post(`/v1/encounters/${fight}/end-turn`);
  await gm.post(`/v1/encounters/${fight}/leave`, { combatant: 'zzunseen' });
  await playFight(table, fight, 8);

  // An undo or an amendment marks an entry after it has been sent.
  const lasting = ({ index, text, hidden, kind, events, body }: Record<string, unknown>) => [
    index,
    text,
    hidden,
    kind,
    events,
    body,
  ];
  const markers = [];
  for (const { reader, receiver, caughtUp } of hooks) {
    await caughtUp();
    const { items } = await reader.get('/v1/log/entries?after=3&limit=200');
    expect(receiver.bodies.map(({ data }) => lasting(data))).toEqual(items.map(lasting));
    markers.push([...new Set(JSON.stringify(receiver.bodies).match(/zz[a-z]{3,}/g))].sort());
  }
  expect(markers).toEqual([[], ['zzash'], ['zzash', 'zzbirch', 'zzblind', 'zznotes', 'zzunseen']]);
});

it('keeps secrets from a member who was demoted while their receiver took its time', async () => {
  const { gm, player } = await newTable();
  await setRole(gm, player, 'gm');
  const before = await roll(gm);
  const secret = await roll(gm, { visibility: 'blind', label: 'the trap' });
  const { receiver, caughtUp } = await hook(gm, { member: player.id, after: before - 1 }, NO_ANSWER);
  const { response } = await receiver.nth(1);
  await setRole(gm, player, 'player');
  receiver.answer = () => 204;
  response.end();

  await caughtUp();
  expect(receiver.bodies[1]).toMatchObject({ type: 'hidden', data: { index: secret, hidden: true } });
  expect(JSON.stringify(receiver.bodies)).not.toContain('the trap');
});

it('sends nothing once its member has left, and cannot be resumed', async () => {
  const { gm, player } = await newTable();
  const { receiver, path, when } = await hook(gm, { member: player.id });
  await gm.delete(`/v1/members/${player.id}`);
  await roll(gm);

  expect((await when(isDisabled)).disabledReason).toBe('member-left');
  expect(receiver.messages).toEqual([]);
  expect((await gm.refused('post', `${path}/resume`)).code).toBe('webhook-member-left');
});

it('does not let a former game master keep another’s view, until a game master takes it over', async () => {
  const { gm, player } = await newTable();
  await setRole(gm, player, 'gm');
  const borrowed = await hook(player.with({ 'act-as': gm.id }), { member: gm.id });
  const [own, open] = [await hook(player, { member: player.id }), await hook(player)];
  await setRole(gm, player, 'player');
  await roll(gm, { visibility: 'blind' });

  expect((await borrowed.when(isDisabled, gm)).disabledReason).toBe('owner-lost-access');
  expect(borrowed.receiver.messages).toEqual([]);
  for (const { caughtUp, receiver } of [own, open]) {
    await caughtUp(gm);
    expect(receiver.bodies.map(({ data }) => data.hidden)).toEqual([false, true]);
  }

  await gm.delete(`/v1/members/${player.id}`);
  expect((await open.when(isDisabled, gm)).disabledReason).toBe('owner-lost-access');
  expect((await gm.post(`${borrowed.path}/resume`)).owner).toBe(gm.id);
  await borrowed.caughtUp(gm);
  expect(borrowed.receiver.bodies.map(({ data }) => data.hidden)).toEqual([false, false, false]);
});
