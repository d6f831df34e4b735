import { ENGINE } from '../../src/rules/kernel/revisions';
import { newTable, type Table } from '../support/api';
import { type Bodies, forged } from './forge';
import { playFight, startFight } from './play';
import { bodiesOf, check, exportOf, listen } from './support';

const replayed = (entries: number) => ({
  failure: null,
  replay: { replayed: entries, notReplayed: 0, differences: [] },
});

describe('a replay', () => {
  it('agrees with a campaign that has done a bit of everything', async () => {
    const { gm, player, otherPlayer } = await newTable({ allowRealDice: true });
    const first = await player.post('/v1/rolls', { dice: '4D+2 # dodge', visibility: 'private' });
    await player.post(`/v1/rolls/${first.id}/amend`, { characterPoints: 1 });
    await gm.post(`/v1/rolls/${first.id}/reveal`);
    await gm
      .with({ 'act-as': 'Birch' })
      .post('/v1/checks', { dice: '2D', difficulty: 'easy', faces: [3, 4] });
    await gm.post('/v1/rolls/batch', {
      seed: 'chosen',
      rolls: [
        { dice: '3D', ruleset: 'Legend' },
        { dice: 'd8', ruleset: 'd4' },
        { dice: '2D', ruleset: 'classic' },
      ],
    });
    await gm.patch('/v1/campaign', { ruleset: 'fantasy' });
    await gm.post('/v1/characters', { name: 'Kestrel', template: 'knight', owner: player.id });
    await gm.post('/v1/characters/Kestrel/awards', { points: { character: 20 } });
    await player.post('/v1/characters/Kestrel/advancements', { trait: 'dodge' });
    await gm.post('/v1/characters/Kestrel/damage', { damage: { dice: '4D' } });
    await gm.patch('/v1/campaign', { houseRules: { name: 'Our own' } });
    await player.post('/v1/contests', {
      first: { dice: '3D' },
      second: { dice: '3D' },
      ruleset: 'classic',
      label: 'tug of war',
    });
    await otherPlayer.post('/v1/members/Birch/key');
    await gm.delete('/v1/members/Birch');

    expect(await check(await exportOf(gm), { replay: true })).toMatchObject(replayed(18));
  });

  it('does not depend on the order of the keys in a request, which the log sorts', async () => {
    const { gm } = await newTable();
    const points = { fate: 2, character: 7 };
    await gm.post('/v1/characters', { name: 'Kestrel', template: 'explorer', freeform: true, points });
    await gm.post('/v1/characters/Kestrel/awards', { points });
    await gm.post('/v1/characters/Kestrel/spend', { points });
    await gm.post('/v1/encounters', { combatants: [{ character: 'Kestrel' }] });
    await gm.post('/v1/encounters/current/adjust', {
      combatant: 'Kestrel',
      reason: 'A gift.',
      points: { fate: 5, character: 1 },
    });

    expect(await check(await exportOf(gm), { replay: true })).toMatchObject(replayed(9));
  });

  it.each(['classic', 'fantasy', 'legend', 'miniatures', 'quick', 'dnd6', 'd4'])(
    'agrees with a whole fight in %s',
    async (ruleset) => {
      const table = await newTable({ ruleset });
      const id = await startFight(table);
      await playFight(table, id, 50);
      await table.gm.post(`/v1/encounters/${id}/end`);

      const { size } = await table.gm.get('/v1/log/checkpoint');

      expect(await check(await exportOf(table.gm), { replay: true })).toMatchObject(replayed(size));
      expect((await check(await exportOf(table.player))).failure).toBeNull();
      expect(size).toBeGreaterThan(15);
    },
  );
});

describe('a server whose dice are honest but whose rules are not', () => {
  let table: Table;
  let file: string;
  let attack: number;

  beforeAll(async () => {
    table = await newTable();
    const { gm, player } = table;
    await gm.post('/v1/characters', { name: 'Kestrel', template: 'explorer', owner: player.id });
    await gm.post('/v1/characters', { name: 'Bandit', template: 'thug' });
    await gm.post('/v1/encounters', {
      prompts: 'never',
      combatants: [{ character: 'Kestrel' }, { character: 'Bandit' }],
    });
    await gm.post('/v1/encounters/current/start', { order: ['Kestrel', 'Bandit'] });
    attack = (await player.post('/v1/encounters/current/attack', { target: 'Bandit' })).encounter.logIndex;
    await gm.post('/v1/encounters/current/undo');
    file = await exportOf(gm);
  });

  const addToRoll = ({ rolls: [roll] }: Bodies[0]) =>
    Object.assign(roll, { bonus: roll.bonus + 5, total: roll.total + 5 });
  const sendAs = (body: Bodies[0], { id }: { id: string }, actorName: string) =>
    Object.assign(body, { actor: id, actorName });

  it.each([
    [
      'a bonus that the sheet does not give',
      () => attack,
      addToRoll,
      /pools\[0\]\.bonus the log has \d+, but the rules give/,
    ],
    ['an event left out', () => attack, (body: Bodies[0]) => body.events.shift(), /At events\[0\]/],
    [
      'a command that was not allowed',
      () => attack + 1,
      (body: Bodies[0]) => sendAs(body, table.player, 'Ash'),
      /refuse its command/,
    ],
    [
      'a sender under a false name',
      () => attack,
      (body: Bodies[0]) => (body.actorName = 'Birch'),
      /another's name/,
    ],
    [
      'a command that the rules do not have',
      () => attack,
      (body: Bodies[0]) => (body.kind = 'smite'),
      /no command "smite"/,
    ],
    [
      'a doctored ruleset',
      () => 0,
      (body: Bodies[0]) => (body.documents[body.ruleset].name = 'Ours'),
      /does not match the hash/,
    ],
  ])('passes without a replay, and is caught by one: %s', async (_, indexOf, change, reason) => {
    const index = indexOf();
    const cheated = forged(file, (bodies) => change(bodies[index]));

    expect((await check(cheated)).failure).toBeNull();
    expect(await check(cheated, { replay: true })).toMatchObject({
      verdict: 'invalid',
      failure: { check: 'replay', index, reason: expect.stringMatching(reason) },
    });
  });

  it.each([
    ['names a revision that nobody knows', 999, /^Entry \d+ follows revision 999/],
    ['names no revision', undefined, /^Entry \d+ does not say which revision/],
    ['gives its revision as text', String(ENGINE), /^Entry \d+ does not say which revision/],
  ])('is not called valid if its false entry %s', async (_, engine, reason) => {
    const cheated = forged(file, (bodies) => {
      bodies.length = attack + 1;
      addToRoll(bodies[attack]);
      bodies[attack].engine = engine;
    });

    expect(await check(cheated, { replay: true })).toMatchObject({
      valid: false,
      verdict: 'undecided',
      failure: { check: 'replay', index: attack, reason: expect.stringMatching(reason) },
      replay: { replayed: attack, notReplayed: 1, skipped: [attack] },
    });
  });

  it('is not called valid if no entry can be replayed', async () => {
    const cheated = forged(file, (bodies) => bodies.map((body) => (body.engine = 999)));

    expect(await check(cheated, { replay: true })).toMatchObject({
      verdict: 'undecided',
      replay: { replayed: 0 },
    });
  });

  it.each([
    ['from one that nobody knows', 999, 1],
    ['to an earlier one', ENGINE - 1, 0],
    ['to one before the first', 0, 0],
  ])('is caught if the revision goes down, %s', async (_, engine, after) => {
    const cheated = forged(file, (bodies) => (bodies[attack].engine = engine));

    expect(await check(cheated, { replay: true })).toMatchObject({
      verdict: 'invalid',
      failure: { index: attack + after, reason: expect.stringMatching(/goes back to revision/) },
    });
  });

  const changeTo = (body: Bodies[0], type: string) => body.events.find((event) => event.type === type);

  it('is caught if its bookkeeping leaves the fight standing otherwise', async () => {
    const cheated = forged(
      file,
      (bodies) => (changeTo(bodies[attack], 'combatant-changed').changes.used = 0),
    );

    expect(await check(cheated, { replay: true })).toMatchObject({
      verdict: 'invalid',
      failure: { index: attack, reason: expect.stringMatching(/combatants\[0\]\.used the log has 0/) },
    });
  });

  it('cannot bend a later undo by what its bookkeeping says came before', async () => {
    const cheated = forged(file, (bodies) => {
      changeTo(bodies[attack], 'combatant-changed').before.used = -5;
      changeTo(bodies[attack + 1], 'combatant-changed').changes.used = -5;
    });

    expect(await check(cheated, { replay: true })).toMatchObject({
      verdict: 'invalid',
      failure: { index: attack + 1 },
    });
  });

  it('may keep its books in another way', async () => {
    const kept = forged(file, (bodies) => {
      for (const { state } of bodies.flatMap(({ events }) => events)) {
        if (state) Object.assign(state, { vehicle: null, hurried: undefined });
      }
    });

    expect(await check(kept, { replay: true })).toMatchObject(replayed(attack + 2));
  });
});

describe('POST /v1/log/reveal', () => {
  it('lets a player replay the campaign, as their failed replay says', async () => {
    const table = await newTable();
    const { gm, player, spectator } = table;
    await playFight(table, await startFight(table), 10);
    await gm.post('/v1/rolls', { dice: '2D', visibility: 'blind' });
    const withheld = bodiesOf(await exportOf(spectator)).flatMap((body, index) => (body ? [] : index));

    expect(await check(await exportOf(player), { replay: true })).toMatchObject({
      verdict: 'undecided',
      failure: { index: 4, reason: expect.stringContaining('POST /v1/log/reveal') },
      replay: { replayed: 4 },
    });
    expect(await player.refused('post', '/v1/log/reveal')).toMatchObject({ code: 'gm-only' });

    const { reveals, more, index } = await gm.post('/v1/log/reveal');

    expect([reveals, more]).toEqual([withheld, false]);
    for (const member of [player, spectator])
      expect(await check(await exportOf(member), { replay: true })).toMatchObject(replayed(index + 1));
    expect(await gm.refused('post', '/v1/log/reveal')).toMatchObject({ code: 'nothing-hidden' });
  });

  it('opens more than one entry can list, and nothing new when it is repeated', async () => {
    const { gm, player } = await newTable();
    const hundred = Array.from({ length: 100 }, (_, at) => `a${at}: roll(input: $input) { id }`).join(' ');
    const input = { dice: '1D', visibility: 'blind' };
    const rollHundred = () => gm.query(`mutation ($input: RollInput!) { ${hundred} }`, { input });
    await Promise.all(Array.from({ length: 21 }, rollHundred));
    const once = gm.with({ 'Idempotency-Key': 'all' });

    const answer = await once.post('/v1/log/reveal');
    const { id } = await gm.post('/v1/rolls', input);

    expect(answer).toMatchObject({ text: 'Game master reveals 2100 entries.', more: false });
    expect(answer.reveals).toEqual(Array.from({ length: 2100 }, (_, at) => 4 + at));
    expect(await once.post('/v1/log/reveal')).toEqual(answer);
    expect(await player.get(`/v1/rolls/${id}`)).toMatchObject({ hidden: true });
  });
});

describe("a secret combatant's fight", () => {
  it('reaches players as summaries, live and in the list, until all of it is revealed at once', async () => {
    const table = await newTable();
    const { gm, player } = table;
    await gm.post('/v1/rolls', { dice: '2D', visibility: 'blind' });
    const id = await startFight(table);
    const stream = await listen(player, '/v1/events?encounter=current&after=-1');
    await gm.post('/v1/rolls', { dice: '2D' });
    await playFight(table, id, 20);
    const list = async () => (await player.get(`/v1/log/entries?encounter=${id}`)).items;

    const before = await list();
    const hidden = before.filter((entry: { hidden: boolean }) => entry.hidden);
    const shown = (entry: Record<string, unknown>) => [entry.index, entry.text, entry.events];
    expect((await stream.take(before.length)).map(shown)).toEqual(before.map(shown));
    expect(before).toHaveLength(22);
    expect(hidden).toContainEqual(
      expect.objectContaining({ body: null, rolls: [], text: expect.stringContaining('Shade') }),
    );

    const { reveals } = await gm.post(`/v1/encounters/${id}/reveal`);

    expect(reveals).toEqual(hidden.map(({ index }: { index: number }) => index));
    expect(await list()).toMatchObject(before.map(() => ({ hidden: false })));
    expect(await player.get('/v1/log/entries/4')).toMatchObject({ hidden: true });
    expect((await check(await exportOf(player))).failure).toBeNull();
    expect(await check(await exportOf(player), { replay: true })).toMatchObject({ verdict: 'undecided' });
    await stream.close();
  });
});
