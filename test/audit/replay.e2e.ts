import { nodeCrypto } from '../../src/platform/node-crypto';
import { canonical } from '../../src/proof/canonical';
import { Scribe } from '../../src/proof/testing/scribe';
import { newTable, type Table } from '../support/api';
import { playFight, startFight } from './play';
import { bodiesOf, check, exportOf, listen } from './support';

type Bodies = ReturnType<typeof bodiesOf>;

const replayed = (entries: number) => ({
  failure: null,
  replay: { replayed: entries, notReplayed: 0, differences: [] },
});

/** The export that a server would give if it had written other bodies, and hashed and signed those. */
function forged(file: string, change: (bodies: Bodies) => unknown): string {
  const bodies = bodiesOf(file);
  change(bodies);
  const leaves = file
    .trim()
    .split('\n')
    .slice(1)
    .map((line) => JSON.parse(JSON.parse(line).leaf));
  const scribe = new Scribe(undefined, leaves[0].log);
  const lines = bodies.map((changed, at) => {
    const body = canonical(changed);
    return { body, leaf: canonical({ ...leaves[at], bodyHash: nodeCrypto.sha256Hex(body) }) };
  });
  scribe.lines.splice(0, Infinity, ...lines);
  return scribe.export();
}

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

  it('is not judged for entries of another engine, whose events still count for those after them', async () => {
    const older = forged(file, (bodies) => {
      for (const body of bodies.slice(0, attack + 1)) body.engine = 0;
      addToRoll(bodies[attack]);
    });

    expect(await check(older, { replay: true })).toMatchObject({
      failure: null,
      replay: { replayed: 1, notReplayed: attack + 1 },
    });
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
