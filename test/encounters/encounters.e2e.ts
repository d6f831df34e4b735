import { Api, newTable } from '../support/api';
import { logSize, verifiedLog } from '../support/log';
import { startService } from '../support/service';
import { newStorage } from '../support/storage';
import { entered, FIGHT, newFight, refused, send, WOUNDING } from './fight';

const target = 'Bandit';
const types = (events: { type: string }[]) => events.map(({ type }) => type);

it('lets a game master alone resolve an attack in one call, with the wound on the sheet at once', async () => {
  const { gm, bandit, kestrel } = await newFight({ prompts: 'never' });
  const { encounter, events, rolls, text, notes } = await send(gm, 'attack', {
    target: 'bandit',
    entered: [...WOUNDING, ...entered({ block: [1] })],
  });

  expect(encounter).toMatchObject({ status: 'running', round: 1, active: kestrel.id, pending: null });
  expect(encounter.combatants).toMatchObject([
    { side: 'party', actionsLeft: 0 },
    { side: 'enemies', health: { wound: 'wounded' } },
  ]);
  expect(rolls).toMatchObject(
    ['attack', 'damage', 'resistance'].map((purpose) => ({ purpose, encounter: encounter.id })),
  );
  expect(types(events)).toEqual([
    'attack-made',
    'dice-rolled',
    'attack-hit',
    'dice-rolled',
    'dice-rolled',
    'wound-changed',
    'damage-taken',
  ]);
  expect(text).toContain('Bandit is wounded (12 against 6)');
  expect(notes).toEqual(['The block dice entered were not needed.']);
  expect((await gm.get(`/v1/characters/${bandit.id}`)).health.wound).toBe('wounded');
  expect(await gm.get(FIGHT)).toEqual(encounter);
});

it('lists for each member only what they may do, and refuses the rest with whose turn it is', async () => {
  const { gm, player, otherPlayer, spectator, bandit } = await newFight();
  expect((await player.get(FIGHT)).available).toContainEqual({
    id: expect.any(String),
    command: 'attack',
    body: expect.objectContaining({ target: bandit.id }),
    actions: 1,
    text: 'Attack Bandit with pistol',
  });
  for (const onlooker of [otherPlayer, spectator]) expect((await onlooker.get(FIGHT)).available).toEqual([]);
  await send(player, 'end-turn');
  expect(await refused(player, 'attack', { attacker: 'Kestrel', target })).toMatchObject({
    status: 409,
    code: 'not-your-turn',
    detail: expect.stringContaining("It is Bandit's turn"),
  });
  expect(await refused(gm, 'attack', { target: 'Nobody', cover: 101 })).toMatchObject({
    status: 422,
    errors: [{ pointer: '/cover' }],
  });
});

it('gives one success and one 409 to two commands for the same last action, even on two instances', async () => {
  const shared = await newStorage();
  const one = await startService({}, shared);
  const two = shared.env.DATABASE_URL ? await startService({}, shared) : one;
  try {
    const { gm, player } = await newFight({ prompts: 'never' }, new Api(undefined, one.url));
    const answers = await Promise.all(
      [gm, player.at(two.url)].map((api) => api.send('post', `${FIGHT}/attack`, { target })),
    );
    expect(answers.map(({ status }) => status).sort()).toEqual([201, 409]);
  } finally {
    for (const service of new Set([one, two])) await service.stop();
    await shared.remove();
  }
});

it('keeps a pause across a restart, with no die thrown until its member answers', async () => {
  const storage = await newStorage();
  let service = await startService({}, storage);
  try {
    const { gm, player, otherPlayer, kestrel } = await newFight(
      { order: ['Bandit'] },
      new Api(undefined, service.url),
    );
    const { encounter, rolls } = await send(gm, 'attack', { target: 'Kestrel' });
    expect(rolls).toEqual([]);
    expect(encounter.pending).toMatchObject({
      combatant: kestrel.id,
      member: player.id,
      kind: 'defense',
      options: ['dodge', 'full-dodge', 'none'],
    });

    await service.stop();
    service = await startService({}, storage);
    const answer = { pending: encounter.pending.id, choice: 'dodge' };
    expect((await refused(otherPlayer.at(service.url), 'respond', answer)).status).toBe(403);
    const resumed = await send(player.at(service.url), 'respond', answer);
    expect(resumed.rolls.slice(0, 2)).toMatchObject([{ purpose: 'defense' }, { purpose: 'attack' }]);
  } finally {
    await service.stop();
    await storage.remove();
  }
});

it('links a boost to the roll that it amends, and undoes both, leaving the dice in the log', async () => {
  const { gm, player, kestrel } = await newFight();
  const points = async () => (await player.get(`/v1/characters/${kestrel.id}`)).points.character;
  const [first] = (
    await send(gm, 'attack', { target, range: 'long', entered: entered({ attack: [2, 2, 2] }) })
  ).rolls;
  const [second] = (await send(player, 'respond', { choice: 'character-point' })).rolls;
  expect([second.amends, (await gm.get(`/v1/rolls/${first.id}`)).amendedBy, await points()]).toEqual([
    first.id,
    second.id,
    4,
  ]);

  const { encounter } = await send(gm, 'undo');
  expect([encounter.pending, await points()]).toEqual([null, 5]);
  expect(encounter.available.map(({ command }: { command: string }) => command)).toContain('undo');
  expect(await player.get(`/v1/rolls/${second.id}`)).toMatchObject({ undone: true, total: second.total });
  const [again] = (await send(player, 'attack', { target })).rolls;
  expect(again.proof.serverSeed).not.toBe(second.proof.serverSeed);
  await verifiedLog(gm, { replay: true });
});

it('hides a secret combatant’s dice from players until the game master reveals them', async () => {
  const { gm, player, encounter } = await newFight({ prompts: 'never', secret: true });
  const told = await send(gm, 'attack', { target, entered: WOUNDING });
  expect(told.publicText).toContain('Bandit rolls resistance in secret. Bandit is wounded.');
  await send(gm, 'undo');

  const seen = await send(player, 'attack', { target });
  expect(seen).toMatchObject({ hidden: true, rolls: [], text: seen.publicText });
  const resistance = () =>
    player.send('get', `/v1/rolls/${told.rolls[2].id}`).then(({ body }) => body.total ?? null);
  expect(await resistance()).toBeNull();
  await send(gm, 'end');
  await gm.post(`/v1/encounters/${encounter}/reveal`);
  expect(await resistance()).toBe(6);
});

it('shows players the wounds of a closed sheet, but not its hit points', async () => {
  const { gm, player } = await newTable({ ruleset: 'd4' });
  const [template] = Object.keys((await gm.get('/v1/rulesets/d4')).templates);
  await gm.post('/v1/characters', { name: 'Troll', template, kind: 'npc' });
  const { combatants } = await gm.post('/v1/encounters', { combatants: [{ character: 'Troll', count: 2 }] });
  expect(combatants).toMatchObject(
    [1, 2].map((number) => ({ name: `Troll ${number}`, health: { hitPoints: expect.any(Number) } })),
  );
  expect((await player.get(FIGHT)).combatants[0].health).toMatchObject({ wound: 'healthy', hitPoints: null });
});

it('keeps a fighter from advancing, from a second fight and from a change of rules', async () => {
  const { gm, kestrel, encounter } = await newFight();
  expect(
    (await gm.refused('post', `/v1/characters/${kestrel.id}/advancements`, { trait: 'dodge' })).status,
  ).toBe(409);
  expect((await gm.refused('patch', '/v1/campaign', { houseRules: { name: 'Ours' } })).status).toBe(409);
  const other = await gm.post('/v1/encounters', { combatants: [{ character: 'Kestrel' }] });
  expect(other.available.map(({ command }: { command: string }) => command)).toEqual(['end']);
  expect((await gm.refused('post', `/v1/encounters/${other.id}/start`)).code).toBe('in-encounter');
  expect((await gm.refused('get', FIGHT)).code).toBe('several-encounters');

  await gm.post(`/v1/encounters/${encounter}/end`);
  expect((await send(gm, 'start')).encounter.id).toBe(other.id);
});

it('keeps an ended encounter readable and listed, even once its characters are gone', async () => {
  const { gm, player, bandit, encounter } = await newFight();
  await send(gm, 'end');
  await gm.delete(`/v1/characters/${bandit.id}`);
  const newer = await gm.post('/v1/encounters', {});
  expect((await gm.refused('post', `/v1/encounters/${encounter}/undo`)).code).toBe('encounter-ended');

  const page = await player.get('/v1/encounters?limit=1');
  expect(page.items).toMatchObject([{ id: newer.id }]);
  const rest = await player.get(`/v1/encounters?cursor=${page.nextCursor}`);
  expect(rest.items).toMatchObject([
    { status: 'ended', combatants: [{ name: 'Kestrel' }, { name: 'Bandit', health: null }] },
  ]);
  expect((await player.get('/v1/encounters?status=ended')).items).toEqual(rest.items);
});

it('honours If-Match and Idempotency-Key', async () => {
  const { gm } = await newFight();
  const { headers } = await gm.send('get', FIGHT);
  const once = gm.with({ 'if-match': headers.etag!, 'idempotency-key': 'turn-1' });
  const first = await send(once, 'end-turn');
  const size = await logSize(gm);
  expect([await send(once, 'end-turn'), await logSize(gm)]).toEqual([first, size]);
  expect((await refused(gm.with({ 'if-match': headers.etag! }), 'end-turn')).status).toBe(412);
});

it.each([true, 'Party', ['Kestrel']])('reads a surprise of %j', async (surprised) => {
  const { gm, bandit } = await newFight({ ruleset: 'dnd6', order: null });
  expect((await send(gm, 'start', { surprised })).encounter.active).toBe(bandit.id);
});

it.each([
  ['classic', 5],
  ['dnd6', 10],
] as const)('counts a round of %s as %d seconds', async (ruleset, elapsedSeconds) => {
  const { gm } = await newFight({ ruleset });
  await send(gm, 'end-turn');
  expect((await send(gm, 'end-turn')).encounter).toMatchObject({ round: 2, elapsedSeconds });
});

it('runs a fight over GraphQL', async () => {
  const { gm, player, bandit } = await newFight({ prompts: 'never' });
  const mutation = `mutation ($input: AttackInput!) {
    attack(id: "current", input: $input) { rolls { total } }
    endTurn(id: "current") { encounter { active combatants { health { wound } } } }
  }`;
  expect(await gm.query(mutation, { input: { target, entered: WOUNDING } })).toEqual({
    attack: { rolls: [{ total: 15 }, { total: 12 }, { total: 6 }] },
    endTurn: {
      encounter: {
        active: bandit.id,
        combatants: [{ health: { wound: 'healthy' } }, { health: { wound: 'wounded' } }],
      },
    },
  });
  const { errors } = await player.graphql('mutation { endTurn(id: "current") { text } }');
  expect(errors[0].extensions.code).toBe('not-your-turn');
});

it.each(['classic', 'legend', 'miniatures', 'quick', 'dnd6', 'd4'])(
  'plays a fight of %s by what is available, and the log replays',
  async (ruleset) => {
    const { gm } = await newTable({ ruleset });
    const templates = Object.keys((await gm.get(`/v1/rulesets/${ruleset}`)).templates);
    await gm.post('/v1/characters', { name: 'Hero', template: templates[0], kind: 'pc', freeform: true });
    await gm.post('/v1/characters', { name: 'Foe', template: templates.at(-1), kind: 'npc', freeform: true });
    let encounter = await gm.post('/v1/encounters', {
      prompts: 'ask',
      combatants: [{ character: 'Hero' }, { character: 'Foe', count: 2, secret: true }],
    });
    for (let move = 0; move < 60; move++) {
      const offered = encounter.available.slice(0, -1);
      const { command, body } = offered[move % 3 === 0 ? (move * 7) % offered.length : 0];
      ({ encounter } = await send(gm, command, {
        ...body,
        ...(command !== 'undo' && { seed: `move ${move}` }),
      }));
    }
    expect(await gm.get(FIGHT)).toEqual(encounter);
    expect((await verifiedLog(gm, { replay: true })).length).toBeGreaterThan(60);
  },
);

it('keeps a secret dodge from the table after its roller has stepped into the open', async () => {
  const { gm, player } = await newFight({ secret: true, order: ['Bandit', 'Kestrel'] });
  await send(gm, 'defend', { defense: 'dodge', entered: entered({ defense: [5, 5, 5] }) });
  await send(gm, 'adjust', { secret: false, reason: 'He steps into the light' });
  await send(gm, 'end-turn');

  const { encounter } = await send(gm, 'attack', {
    target: 'Bandit',
    entered: entered({ attack: [2, 2, 2] }),
  });

  expect(encounter.pending.kind).toBe('boost');
  const raise = { combatant: 'Kestrel', points: { fate: 2 }, reason: 'A bold move' };
  expect((await refused(gm, 'adjust', raise)).code).toBe('decision-pending');
  expect((await send(player, 'respond', { choice: 'none' })).events).toContainEqual(
    expect.objectContaining({ type: 'attack-missed', targetNumber: null }),
  );
});

it('asks for real dice again when a pause comes before they are needed', async () => {
  const { gm } = await newFight({ order: ['Bandit', 'Kestrel'] });
  const { notes } = await send(gm, 'attack', { target: 'Kestrel', entered: WOUNDING });
  expect(notes.at(-1)).toContain('Send any dice that are still to come with "respond".');
});
