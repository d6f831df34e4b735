import { socketOf } from '../audit/support';
import { newFight, send, SHEETS, WOUNDING } from '../encounters/fight';
import { type Api, newTable } from '../support/api';

const CHANGES = `
  index hidden refetch removed { type id }
  characters { name health { wound } } vehicles { name } members { name } campaign { name }
  encounter { name combatants { name health { wound } } } encounters { name }
  entries { index hidden undone }`;

const sockets: ReturnType<typeof socketOf>[] = [];
afterEach(async () => {
  for (const socket of sockets.splice(0)) await socket.dispose();
});

/** Subscribes from now on. The function that it gives sends one command, and waits for that command's entry. */
async function watch(viewer: Api, selection = CHANGES) {
  const { size } = await viewer.get('/v1/log/checkpoint');
  const socket = socketOf(viewer);
  sockets.push(socket);
  const results = socket.iterate({ query: `subscription { events(after: ${size - 1}) { ${selection} } }` });
  return async (command?: Promise<unknown>) => {
    await command;
    const { data, errors } = (await results.next()).value;
    if (errors) throw new Error(errors[0].extensions.code);
    return data.events;
  };
}

const NOTHING = { characters: [], vehicles: [], members: [], campaign: null, removed: [], refetch: false };
const wounds = ({ combatants }) => combatants.map(({ name, health }) => `${name} ${health.wound}`);
const npc = (name: string, more = {}) => ({ ...SHEETS.classic, name, kind: 'npc', open: false, ...more });

it('carries the sheets and the encounter that an attack changed, as each member may see them', async () => {
  const { gm, player } = await newFight({ prompts: 'never' });
  const [forGm, forPlayer] = [await watch(gm), await watch(player)];
  const ofGm = await forGm(send(gm, 'attack', { target: 'Bandit', entered: WOUNDING }));
  const ofPlayer = await forPlayer();

  expect(ofGm.characters).toContainEqual({ name: 'Bandit', health: { wound: 'wounded' } });
  expect(ofPlayer.characters.map(({ name }) => name)).not.toContain('Bandit');
  for (const { encounter } of [ofGm, ofPlayer])
    expect(wounds(encounter)).toEqual(['Kestrel healthy', 'Bandit wounded']);

  const undone = await forGm(send(gm, 'undo'));
  expect(undone.entries).toEqual([{ index: ofGm.index, hidden: false, undone: true }]);
  expect(wounds(undone.encounter)).toEqual(['Kestrel healthy', 'Bandit healthy']);
});

it('carries what a hidden undo took back', async () => {
  const { gm, player } = await newFight();
  const next = await watch(player);
  const ruling = { combatant: 'Bandit', reason: 'a windfall', points: { character: 40 } };
  const { index } = await next(send(gm, 'adjust', ruling));

  expect(await next(send(gm, 'undo'))).toMatchObject({
    hidden: true,
    entries: [{ index, hidden: true, undone: true }],
  });
});

it('carries an encounter whose combatant changed outside it, and nothing for a plain roll', async () => {
  const { gm } = await newFight();
  const next = await watch(gm);
  const renamed = await next(gm.patch('/v1/characters/Kestrel', { name: 'Kite' }));
  expect(wounds(renamed.encounter)).toEqual(['Kite healthy', 'Bandit healthy']);
  expect(await next(gm.post('/v1/rolls', { dice: '2D' }))).toMatchObject({ ...NOTHING, encounter: null });
  expect(await next(gm.post('/v1/characters', npc('Rat')))).toMatchObject({ encounter: null, refetch: true });
});

it('carries vehicles, members, the campaign and what a reveal opened', async () => {
  const { gm, player, otherPlayer } = await newTable({ ruleset: 'space' });
  const [{ id: template }] = (await gm.get('/v1/vehicle-templates')).items;
  const next = await watch(player);
  const made = gm.post('/v1/vehicles', { name: 'Moth', template, open: true });
  expect(await next(made)).toMatchObject({ characters: [], vehicles: [{ name: 'Moth' }], refetch: true });
  expect((await next(gm.delete('/v1/vehicles/Moth'))).removed).toEqual([
    { type: 'Vehicle', id: (await made).id },
  ]);

  expect(await next(gm.patch('/v1/members/Birch', { name: 'Elm' }))).toMatchObject({
    members: [{ name: 'Elm' }],
    refetch: false,
  });
  expect((await next(gm.delete('/v1/members/Elm'))).removed).toEqual([
    { type: 'Member', id: otherPlayer.id },
  ]);
  expect((await next(gm.patch('/v1/members/Ash', { role: 'spectator' }))).refetch).toBe(true);

  expect(await next(gm.patch('/v1/campaign', { name: 'Sundays' }))).toMatchObject({
    campaign: { name: 'Sundays' },
    refetch: false,
  });
  expect((await next(gm.patch('/v1/campaign', { houseRules: { name: 'Ours' } }))).refetch).toBe(true);

  const { index } = await next(gm.post('/v1/rolls', { dice: '2D', visibility: 'blind' }));
  const { entries } = await next(gm.post(`/v1/log/entries/${index}/reveal`));
  expect(entries).toEqual([{ index, hidden: false, undone: false }]);
});

it('tells that a sheet is gone to those who could see it, and to nobody else', async () => {
  const { gm, player, otherPlayer, spectator } = await newTable();
  const { id } = await gm.post('/v1/characters', npc('Hound', { open: true, owner: player.id }));
  const watchers = await Promise.all([gm, player, otherPlayer, spectator].map((one) => watch(one)));
  const after = async (command: Promise<unknown>) => {
    await command;
    const entries = await Promise.all(watchers.map((next) => next()));
    return entries.map(({ characters, removed }) =>
      removed[0]?.id === id ? 'gone' : (characters[0]?.name ?? removed[0] ?? '-'),
    );
  };
  const hound = '/v1/characters/Hound';
  expect(await after(gm.patch(hound, { open: false }))).toEqual(['Hound', 'Hound', 'gone', 'gone']);
  expect(await after(gm.patch(hound, { owner: 'Birch' }))).toEqual(['Hound', 'gone', 'Hound', '-']);
  expect(await after(gm.delete(hound))).toEqual(['gone', '-', 'gone', '-']);
});

it('tells players nothing of a draft, but that an encounter they knew has become one', async () => {
  const { gm, player } = await newTable();
  const next = await watch(player);
  const silent = { ...NOTHING, encounter: null, encounters: [] };
  expect(await next(gm.post('/v1/encounters', { name: 'Ambush', draft: true }))).toMatchObject(silent);
  expect(await next(gm.patch('/v1/encounters/current', { draft: true }))).toMatchObject(silent);
  expect(await next(gm.delete('/v1/encounters/current'))).toMatchObject(silent);

  const made = gm.post('/v1/encounters', { name: 'Parley' });
  expect(await next(made)).toMatchObject({ encounter: { name: 'Parley' }, refetch: true });
  expect(await next(gm.patch('/v1/encounters/current', { draft: true }))).toMatchObject({
    encounter: null,
    removed: [{ type: 'Encounter', id: (await made).id }],
  });
});

it('shows the same for a hidden entry whether or not it was about an unseen combatant', async () => {
  const { gm, player } = await newFight();
  for (const name of ['Lurker', 'Bystander']) await gm.post('/v1/characters', npc(name));
  await send(gm, 'join', { character: 'Lurker', unseen: true });
  const next = await watch(player);
  const lurker = await next(gm.patch('/v1/characters/Lurker', { notes: 'Waits.' }));
  const bystander = await next(gm.patch('/v1/characters/Bystander', { notes: 'Waits.' }));
  expect(lurker).toMatchObject({ ...NOTHING, hidden: true });
  expect(lurker).toEqual({ ...bystander, index: lurker.index });
});

it('does not tell whom an old hidden entry was about once the sheet is opened', async () => {
  const { gm, player } = await newTable();
  const { logIndex } = await gm.post('/v1/characters', npc('Spy'));
  await gm.patch('/v1/characters/Spy', { open: true });
  const named = (index: number) => `logEntry(index: ${index}) { characters { name } refetch }`;
  expect(await player.query(`{ made: ${named(logIndex)} opened: ${named(logIndex + 1)} }`)).toEqual({
    made: { characters: [], refetch: false },
    opened: { characters: [{ name: 'Spy' }], refetch: true },
  });
});

it('follows links with the role that the subscriber has now', async () => {
  const { gm } = await newTable();
  const { key } = await gm.post('/v1/members', { name: 'Deputy', role: 'gm' });
  await gm.post('/v1/characters', npc('Spy'));
  await gm.post('/v1/characters', npc('Guard', { open: true }));
  await gm.post('/v1/characters/Guard/checks', { trait: 'dodge', visibility: 'private' });
  const deputy = Object.assign(gm.with({}), { key });
  const next = await watch(deputy, 'characters { name rolls { nodes { hidden } } }');
  const edit = async (name: string, notes: string) =>
    (await next(gm.patch(`/v1/characters/${name}`, { notes }))).characters;

  expect(await edit('Spy', 'One')).toMatchObject([{ name: 'Spy' }]);
  expect((await edit('Guard', 'One'))[0].rolls.nodes).toEqual([{ hidden: false }]);
  await next(gm.patch('/v1/members/Deputy', { role: 'player' }));
  expect(await edit('Spy', 'Two')).toEqual([]);
  expect((await edit('Guard', 'Two'))[0].rolls.nodes).toEqual([]);
});
