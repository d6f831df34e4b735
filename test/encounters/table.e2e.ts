import { exportOf } from '../audit/support';
import { newTable } from '../support/api';
import { verifiedLog } from '../support/log';
import { entered, FIGHT, lineUp, newFight, refused, send, SHEETS } from './fight';

const names = ({ combatants }) => combatants.map(({ name }) => name);

describe('what happens at the table', () => {
  it('is refereed without ending the fight, and replays', async () => {
    const { gm, player } = await newFight({ prompts: 'never' });
    const { detail } = await gm.refused('post', '/v1/characters/Bandit/damage', { damage: { total: 9 } });
    expect(detail).toContain('"harm"');

    const fall = await send(gm, 'harm', {
      targets: [{ combatant: 'Bandit' }],
      hazard: 'fall',
      distance: 3,
      entered: entered({ damage: [4, 4], resistance: [2, 2, 2] }),
    });
    expect(fall.text).toMatch(/^Damage to Bandit \(fall\): 2D.*Bandit is stunned \(8 against 6\)\.$/);

    await send(gm, 'join', { character: 'Bandit', copy: true });
    await gm.patch('/v1/characters/Kestrel', { addGear: [{ name: 'concussion grenade' }] });
    const { encounter } = await send(gm, 'attack', {
      weapon: 'concussion grenade',
      targets: [{ combatant: 'Bandit 1', distance: 2 }],
      entered: entered({ attack: [5, 5, 5], damage: [3, 3, 3, 3, 2, 2], resistance: [2, 2, 2] }),
    });
    expect(encounter.combatants[2].health).toMatchObject({
      wound: 'wounded',
      conditions: [{ name: 'unconscious', roundsLeft: 120 }],
    });

    await player.post('/v1/characters/Kestrel/spend', { points: { fate: 1 }, reason: 'The rope holds' });
    await send(gm, 'end', { removeCopies: true });
    expect((await gm.get('/v1/characters')).items.map(({ name }) => name)).toEqual(['Kestrel', 'Bandit']);
    expect((await verifiedLog(gm, { replay: true })).at(-1).body.kind).toBe('encounter-end');
  });

  it('goes past armor outside a fight too', async () => {
    const { gm } = await newTable();
    await gm.post('/v1/characters', { ...SHEETS.classic, name: 'Kestrel', gear: [{ name: 'plate' }] });
    const resisted = async (armor) =>
      (await gm.post('/v1/characters/Kestrel/damage', { damage: { total: 0 }, armor })).rolls[0].code;
    expect([await resisted(undefined), await resisted(false)]).toEqual(['6D', '3D']);
  });

  it('tells how long a stun lasts without a sheet', async () => {
    const { gm } = await newTable();
    const stun = await gm.post('/v1/damage', {
      damage: { total: 20 },
      resistance: { total: 10 },
      stun: true,
    });
    expect(stun).toMatchObject({
      wound: 'wounded',
      minutesUnconscious: 10,
      text: expect.stringContaining('unconscious for 10 minutes'),
    });
  });

  it('notes a field that it does not use', async () => {
    const { player } = await newFight({ prompts: 'never' });
    expect((await send(player, 'defend', { defense: 'dodge', trait: 'piloting' })).notes).toEqual([
      '"trait" was not used: only a spell defense takes it.',
    ]);
  });

  it('names an action without a roll by its label', async () => {
    const { player } = await newFight();
    expect((await send(player, 'act', { action: 'other', label: 'pulls the lever' })).text).toBe(
      'Kestrel acts: “pulls the lever”.',
    );
  });
});

describe('a move’s id', () => {
  it('sends the move, once, for whoever is offered it', async () => {
    const { gm, player, otherPlayer } = await newFight({ prompts: 'never' });
    const { available } = await gm.get(FIGHT);
    expect(new Set(available.map(({ id }) => id)).size).toBe(available.length);
    expect(Math.max(...available.map(({ id }) => id.length))).toBeLessThanOrEqual(24);
    const move = available.find(({ text }) => text === 'Declare 2 actions').id;

    expect((await refused(otherPlayer, 'do', { move })).code).toBe('stale-move');
    const once = player.with({ 'Idempotency-Key': 'button' });
    const first = await send(once, 'do', { move });
    expect(first.text).toBe('Kestrel declares 2 actions.');
    expect(await send(once, 'do', { move })).toEqual(first);
    expect(await refused(player, 'do', { move })).toMatchObject({ status: 409, code: 'stale-move' });
  });
});

describe('an unseen foe', () => {
  it('is in no answer, entry or export of a player’s until it strikes', async () => {
    const { gm, player } = await newFight({ prompts: 'never' });
    const lurker = await gm.post('/v1/characters', { ...SHEETS.classic, name: 'Lurker', kind: 'npc' });
    await send(gm, 'join', { character: 'Lurker', side: 'crypt', unseen: true });
    const heard = [await send(player, 'end-turn')];
    const { encounter, publicText } = await send(gm, 'end-turn');
    expect(encounter.active).toBe(lurker.id);

    const view = await player.get(FIGHT);
    expect(view).toMatchObject({ active: null, sidesStanding: ['party', 'enemies'] });
    heard.push(
      view,
      publicText,
      encounter.publicText,
      await refused(player, 'attack', { target: 'Bandit' }),
      await player.get('/v1/log/entries'),
      await player.get('/v1/rolls'),
      await exportOf(player),
    );
    expect(JSON.stringify(heard)).not.toMatch(new RegExp(`Lurker|crypt\\b|${lurker.id}`));

    await send(gm, 'attack', { target: 'Kestrel' });
    expect(names(await player.get(FIGHT))).toEqual(['Kestrel', 'Bandit', 'Lurker']);
  });

  it('is not counted in its encounter’s cursor', async () => {
    const { gm, player } = await newFight();
    await gm.post('/v1/characters', { ...SHEETS.classic, name: 'Lurker', kind: 'npc' });
    await gm.post('/v1/encounters', { combatants: [{ character: 'Lurker', count: 3, unseen: true }] });

    expect((await player.get('/v1/encounters?limit=1')).nextCursor).toMatch(/0000$/);
  });
});

describe('a draft', () => {
  const plot = {
    name: 'The betrayal',
    draft: true,
    combatants: [{ character: 'Kestrel' }, { character: 'Bandit', copy: true }],
  };

  it('is the game master’s alone until it starts, and never current beside another', async () => {
    const { gm, player, encounter: ford } = await newFight();
    const { id, publicText } = await gm.post('/v1/encounters', plot);
    const path = `/v1/encounters/${id}`;
    expect([
      (await gm.get(FIGHT)).id,
      (await send(gm, 'end')).encounter.id,
      (await gm.get(FIGHT)).id,
    ]).toEqual([ford, ford, id]);

    const refusals = [
      await player.refused('get', path),
      await player.refused('get', FIGHT),
      await player.refused('post', `${path}/end-turn`),
    ];
    expect(refusals.map(({ status }) => status)).toEqual([404, 404, 404]);
    expect(
      JSON.stringify([
        publicText,
        await player.get('/v1/encounters'),
        await player.get('/v1/log/entries'),
        await exportOf(player),
      ]),
    ).not.toMatch(/betrayal|Bandit 1/);

    await send(gm, 'start');
    expect(await player.get(FIGHT)).toMatchObject({ name: 'The betrayal', draft: false });
    await verifiedLog(gm, { replay: true });
  });
});

describe('an old fight', () => {
  it('is renamed, and deleted once it is not running', async () => {
    const { gm, player, encounter } = await lineUp(await newTable());
    const path = `/v1/encounters/${encounter}`;
    await send(gm, 'join', { character: 'Bandit', count: 2 });
    expect((await gm.refused('delete', path)).code).toBe('encounter-running');
    await send(gm, 'end');
    expect((await gm.patch(path, { name: 'The rout' })).name).toBe('The rout');
    expect((await player.refused('delete', path)).status).toBe(403);

    await gm.delete(`${path}?removeCopies=true`);
    expect([(await gm.refused('get', path)).status, (await gm.refused('delete', path)).status]).toEqual([
      404, 404,
    ]);
    expect((await gm.get('/v1/characters')).items).toHaveLength(2);
    await verifiedLog(gm, { replay: true });
  });
});
