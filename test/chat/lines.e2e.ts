import { BUILT_IN_RULESETS } from '../../src/rules/rulesets';
import { newTable } from '../support/api';
import { logSize } from '../support/log';
import { logged, newParty, refusal, say, suggestions } from './support';

let table: Awaited<ReturnType<typeof newParty>>;
beforeAll(async () => {
  table = await newParty();
});

describe('a roll', () => {
  it.each([
    '4D+2 vs moderate',
    '/roll 4d+2 VS Moderate',
    '  !R   4D + 2\tagainst\nmoderate ',
    '/roll@DiceBot 4D+2 dc moderate',
    '/ check 4D+2, versus moderate',
  ])('is read from %j', async (line) => {
    const { rolls, text, publicText, logIndex } = await say(table.player, line);

    expect(rolls).toMatchObject([{ code: '4D+2', difficulty: 15, label: null, proof: { index: logIndex } }]);
    expect([text, publicText]).toEqual([rolls[0].text, rolls[0].text]);
  });

  it.each([
    ['3D', { kind: 'roll', dice: '3D' }],
    ['3D jump the gap vs very difficult', { dice: '3D jump the gap', difficulty: 'very difficult' }],
    [
      '3D 2cp +1D -2 2 actions # vs the odds',
      {
        characterPoints: 2,
        actions: 2,
        modifiers: [{ value: '+1D' }, { value: '-2' }],
        label: 'vs the odds',
      },
    ],
    ['3D vs 15 cp', { difficulty: 15, characterPoints: 1 }],
    ['3D vs15 with a fate point', { difficulty: 15, fatePoint: true }],
    ['3D faces 4 2 3', { faces: [4, 2, 3] }],
    ['3D vs 4D+1', { first: { dice: '3D', name: 'Ash' }, second: { dice: '4D+1' } }],
    ['dodge+1D', { trait: 'dodge', modifiers: [{ value: '+1D' }] }],
    ['Melee  Combat vs easy', { trait: 'Melee Combat', difficulty: 'easy' }],
    ['melee combat: swords vs 10', { trait: 'melee combat: swords', difficulty: 10 }],
    ['secret dodge', { trait: 'dodge', visibility: 'private' }],
    ['3D secretly', { visibility: 'private' }],
    ['/blind 3D vs 5', { visibility: 'blind', difficulty: 5 }],
  ])('sends %j as its route would', async (line, command) => {
    expect(await logged(table.gm, await say(table.player, line))).toMatchObject(command);
  });

  it('spends the points of the only character, with nothing chosen', async () => {
    const { player } = await newParty();
    const { text } = await say(player, 'dodge vs 15 fp', {
      entered: [{ purpose: 'check', faces: Array(10).fill(2) }],
    });

    expect(text).toMatch(/^Kestrel rolls dodge 10D .* = 20.*success by 5/);
    expect((await player.get('/v1/characters/Kestrel')).points.fate).toBe(0);
  });

  it('is amended by the next line', async () => {
    const first = await say(table.player, '3D');
    expect((await say(table.player, 'boost 2')).rolls).toMatchObject([
      { amends: first.rolls[0].id, pool: { bought: 2 } },
    ]);
  });

  it('has the odds that the route gives, and no entry', async () => {
    const { text } = await table.player.get('/v1/odds?dice=4D&difficulty=15');
    expect(await say(table.spectator, 'odds 4D vs 15')).toEqual({
      text,
      publicText: text,
      moves: [],
      ownMoves: [],
      logIndex: null,
      rolls: [],
    });
    expect((await say(table.player, 'odds dodge vs 4D')).text).toMatch(/dodge 5D against 4D/);
  });
});

describe('a line that cannot be read', () => {
  it.each([
    ['doge vs 15', 'Did you mean "dodge vs 15"?'],
    ['melee combt vs easy', 'Did you mean "melee combat vs easy"?'],
    ['atack bandit', 'Did you mean "attack bandit"?'],
    ['hello there', 'Try "4D+2", "4D+2 vs moderate" or "agility vs 15".'],
    ['4D2', 'Did you mean 4D+2?'],
    ['4D vs', 'Something is missing after "vs".'],
    ['4D vs 10 vs 15', '"vs 15" repeats an earlier part'],
    ['4D secret door', '"door" is not understood. A label goes after a "#"'],
    ['4D vs hard', 'Easy, Moderate, Difficult'],
    ['roll doge', 'Did you mean "dodge"? "sheet" shows'],
    ['odds 4D faces 1 2 3 4', 'cannot be done with real dice'],
    ['3D 1000 cp', 'at most 100'],
    ['new Pip', 'Say which template: Barber Surgeon, Battle Mage'],
    ['new Pip as knigt', 'Did you mean "Knight"?'],
    ['party time', '"time" is not understood. Write "party".'],
    ['__proto__ constructor', 'is not understood'],
    ['3D '.repeat(61), 'A line may have 60 words'],
  ])('gets help, and does nothing: %j', async (line, help) => {
    const size = await logSize(table.gm);
    const { status, detail, errors } = await refusal(table.player, line);

    expect(detail).toContain(help);
    expect([status, errors]).toEqual([422, [{ pointer: '/line', detail }]]);
    expect(await logSize(table.gm)).toBe(size);
  });

  it('is refused if it is too long, or if its real dice have no use', async () => {
    expect((await refusal(table.player, 'x'.repeat(501))).code).toBe('invalid-request');
    const entered = [{ purpose: 'roll', faces: [1] }];
    for (const line of ['open sheet', 'status'])
      expect((await refusal(table.player, line, { entered })).detail).toContain('real dice');
  });
});

describe('help', () => {
  it('is what an empty line gets, and has the game master’s commands only for them', async () => {
    const [forPlayer, forGm] = [await say(table.player, '/'), await say(table.gm, 'HELP')];

    expect(forPlayer.text).toContain('`attack <foe> with <weapon>`');
    expect(forPlayer.text).not.toContain('`undo`');
    expect(forGm.text).toContain('`undo`');
    expect((await say(table.player, 'help /end-turn')).text).toMatch(/^Ends the turn/);
  });

  it.each(BUILT_IN_RULESETS.map(({ id }) => id))('opens with rolls that work in %s', async (ruleset) => {
    const { gm } = await newTable({ ruleset });
    await gm.post('/v1/characters', { name: 'Pip', freeform: true, owner: gm.id });
    const samples = (await say(gm, 'help')).text.split('\n')[0].match(/(?<=`)\w[^`]*(?=`)/g);

    expect(samples).toHaveLength(3);
    for (const line of samples) expect((await say(gm, line)).rolls).toHaveLength(1);
  });
});

describe('access', () => {
  it.each([
    ['spectator', '3D', 'spectator'],
    ['spectator', 'dodge', 'spectator'],
    ['spectator', 'new Pip as knight', 'spectator'],
    ['player', 'fight 2 goblins', 'gm-only'],
    ['player', 'award Kestrel 3 cp', 'gm-only'],
    ['player', 'time 1 day', 'gm-only'],
    ['player', 'heal Kestrel fully', 'gm-only'],
    ['player', 'npc Pip as goblin', 'gm-only'],
    ['player', 'dodge as Wren', 'not-your-character'],
    ['player', 'sheet Wren', 'sheet-hidden'],
    ['player', 'play Wren', 'sheet-hidden'],
  ] as const)('refuses a %s who types %j', async (who, line, code) => {
    const size = await logSize(table.gm);
    expect(await refusal(table[who], line)).toMatchObject({ status: 403, code });
    expect(await logSize(table.gm)).toBe(size);
  });
});

it('runs the hours between fights', async () => {
  const { gm, player, otherPlayer, kestrel, wren } = await newParty();
  const sheet = (name: string) => gm.get(`/v1/characters/${name}`);
  const evening = [
    [
      gm,
      'damage kestrel fall 3m no armor',
      { character: kestrel, hazard: 'fall', distance: 3, armor: false },
    ],
    [gm, 'damage 4D+1 to wren stun', { character: wren, damage: { dice: '4D+1' }, stun: true }],
    [
      gm,
      'award 7 cp and 50 cash to Kestrel for a good plan',
      { points: { other: { character: 7 } }, cash: 50, reason: 'a good plan' },
    ],
    [gm, 'time 1 week and 2 days', { weeks: 1, days: 2 }],
    [
      gm,
      'effect Cursed on Kestrel -1D for 10 minutes',
      { name: 'Cursed', minutes: 10, modifiers: [{ on: 'roll', add: '-1D' }] },
    ],
    [gm, 'end effect cursed on kestrel', { effect: 'cursed' }],
    [gm, 'group search vs easy', { trait: 'search', difficulty: 'easy' }],
    [
      gm,
      "Wren: search vs Kestrel's stealth",
      { first: { character: wren }, second: { character: kestrel, trait: 'stealth' } },
    ],
    [player, 'rest 8 hours', { character: kestrel, hours: 8 }],
    [player, 'raise dodge', { trait: 'dodge' }],
    [player, 'spend 1 cp on a lucky find', { reason: 'a lucky find' }],
    [player, 'buy 2 dagger', { gear: 'dagger', quantity: 2 }],
    [player, 'give dagger to Wren', { gear: 'dagger', quantity: 1 }],
    [player, 'unequip chain mail', { equipped: false }],
    [otherPlayer, 'cast mystical shield on me', { power: 'mystical shield', target: wren }],
    [gm, 'end adventure 2 cp', { points: { other: { character: 2 } } }],
  ] as const;
  for (const [who, line, command] of evening) {
    // Wounds would change what the later lines may do.
    await gm.patch('/v1/characters/Kestrel', { health: { wound: 'healthy', conditions: [] } });
    await gm.patch('/v1/characters/Wren', { health: { wound: 'healthy', conditions: [] } });
    expect([line, await logged(gm, await say(who, line, { seed: line }))]).toMatchObject([line, command]);
  }

  await gm.patch('/v1/characters/Kestrel', { health: { wound: 'wounded' } });
  expect(await logged(gm, await say(gm, 'heal kestrel to healthy'))).toMatchObject({ wound: 'healthy' });
  await gm.patch('/v1/characters/Kestrel', { health: { wound: 'wounded' } });
  expect(await logged(gm, await say(otherPlayer, 'heal kestrel'))).toMatchObject({
    character: 'kestrel',
    healer: wren,
  });

  const before = [await sheet('Kestrel'), await sheet('Wren')].map(({ points }) => points.character);
  expect((await refusal(gm, 'award Kestrel and Wern 3 cp')).detail).toContain('Did you mean "Wren"?');
  expect((await say(gm, 'award party 3 cp')).text).toBe(
    'Kestrel gains 3 character points.\nWren gains 3 character points.',
  );
  expect([await sheet('Kestrel'), await sheet('Wren')].map(({ points }) => points.character - 3)).toEqual(
    before,
  );
});

it('gives hit points back, in a fight and outside one', async () => {
  const { gm, player } = await newTable({ ruleset: 'd4' });
  await say(player, 'new Pip as witch');
  const left = async () => (await gm.get('/v1/characters/Pip')).health.hitPoints;
  await gm.patch('/v1/characters/Pip', { health: { hitPoints: 1 } });
  expect(await refusal(gm, 'heal pip 0 as pip')).toMatchObject({ code: 'unreadable-line' });
  await say(gm, 'heal pip 1');
  expect(await left()).toBe(2);

  for (const line of ['fight goblin', 'start', 'heal pip 2']) await say(gm, line);
  expect(await left()).toBe(4);
  await say(gm, 'heal pip fully');
  expect(await left()).toBe(6);
});

it('keeps names as text', async () => {
  const { player } = await newTable();
  await say(player, 'new "@everyone **as** on" as explorer');
  await say(player, 'macro hi = 3D # @here `x`');

  for (const line of [
    'status',
    'play',
    'play "@everyone **as** on"',
    'macros',
    'hi',
    'dodge as @everyone **as** on',
  ])
    expect((await say(player, line)).text).not.toMatch(/@\w|\*\*|[^\\]`x/);
});

describe('completions', () => {
  it.each([
    ['od', 'odds'],
    ['/mele', 'melee combat'],
    ['dodge vs mod', 'dodge vs Moderate'],
    ['odds ridi', 'odds riding'],
    ['new Pip as cutp', 'new Pip as Cutpurse'],
    ['give cha', 'give chain mail'],
    ['play ', 'play Kestrel'],
  ])('of %j start with %j', async (line, first) => {
    expect((await suggestions(table.player, line))[0]).toBe(first);
  });

  it('fit a chat system’s list, and go on with a line-up', async () => {
    expect(await suggestions(table.player, '')).toHaveLength(25);
    expect(await suggestions(table.gm, 'fight an ogre and 2 gob')).toEqual(['fight an ogre and 2 Goblin']);
    expect(await suggestions(table.player, 'zzz')).toEqual([]);
  });
});
