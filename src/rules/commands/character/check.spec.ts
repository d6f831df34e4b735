import { ANA, BEN, gameOf, rated, Table } from '../../sheets/testing/table';
import { checkCharacter } from './check';
import { spendPoints } from './spend';

const mara = (game, rest = {}) =>
  new Table(typeof game === 'string' ? gameOf(game) : game, { name: 'Mara', owner: 'ana', ...rest });
const classic = (rest = {}) =>
  mara('classic', {
    attributes: rated({ Reflexes: '2D+1' }),
    skills: rated({ dodge: '3D+2', 'dodge: arrows': '4D' }),
    ...rest,
  });
const check = (trait, rest = {}) => ({ character: 'Mara', trait, ...rest });
const planned = (table, command) => checkCharacter.check(table.scene(), command).roll.spec;

it('rolls the skill against the difficulty', () => {
  const { events, text } = classic().play(
    checkCharacter,
    check('Dodge', { difficulty: 'easy' }),
    [2, 3, 4],
    ANA,
  );
  expect(events).toEqual([{ type: 'check-resolved', roll: 0, difficulty: 10, success: true, margin: 1 }]);
  expect(text).toBe(
    'Mara rolls dodge 3D+2: wild 2, dice 3 4, +2 = 11, against Easy (10): success by 1 (solid).',
  );
});

it.each([
  ['dodge: arrows', '4D'],
  ['ARROWS', '4D'],
  ['dodge: bullets', '3D+2'],
  ['melee-combat', '2D+1'],
  ['reflexes', '2D+1'],
])('rolls %s as %s', (trait, code) => {
  expect(planned(classic(), check(trait)).code).toBe(code);
});

it('says so when a skill without dice rolls its attribute', () => {
  const { rolls } = classic().play(checkCharacter, check('sneak'), [2, 3]);
  expect(rolls[0].notes).toEqual(['Mara has no dice in sneak, and rolls Reflexes.']);
});

it('rolls the stat for a free-form skill that the sheet lacks, once it is told which', () => {
  const table = mara('dnd6', { attributes: rated({ Heart: '3D' }) });
  expect(table.refusal(checkCharacter, check('singing'))?.code).toBe('unknown-trait');
  expect(planned(table, check('singing', { attribute: 'Heart' }))).toMatchObject({
    code: '3D',
    trait: 'singing',
  });
});

it('has no roll for an extranormal skill without dice in its attribute', () => {
  expect(classic().refusal(checkCharacter, check('telepathy'))).toMatchObject({
    code: 'no-dice',
    faults: [{ pointer: '/trait' }],
  });
});

it('lists wounds, gear, modifiers and extra actions, each with its reason', () => {
  const bonuses = [{ trait: 'dodge', bonus: '+2D' }];
  const gear = [
    { name: 'boots', bonuses },
    { name: 'cloak', bonuses, equipped: false },
    { name: 'pack', bonuses: [{ trait: 'Reflexes', bonus: '-1' }] },
  ];
  const command = check('dodge: arrows', { actions: 2, modifiers: [{ value: '+2', reason: 'high ground' }] });
  expect(planned(classic({ health: { wound: 'wounded' }, gear }), command)).toMatchObject({
    code: '4D+1',
    modifiers: [
      { value: '-1D', reason: 'wounded' },
      { value: '+2D', reason: 'boots' },
      { value: '-1', reason: 'pack' },
      { value: '+2', reason: 'high ground' },
      { value: '-1D', reason: 'extra action' },
    ],
  });
});

it.each(['damage', 'resistance', 'initiative', 'consciousness', 'survival'])(
  'adds neither wounds nor evil to %s',
  (purpose) => {
    const table = mara('quick', { points: { evil: 1 }, health: { wound: 'heavily-wounded' } });
    expect(planned(table, check('STR', { purpose })).code).toBe('2D');
  },
);

it('adds 1D to a skill roll for each evil point', () => {
  const table = mara('quick', {
    attributes: rated({ PER: '2D+2' }),
    skills: rated({ sneak: '4D+2' }),
    points: { evil: 2 },
  });
  expect(planned(table, check('sneak'))).toMatchObject({
    code: '6D+2',
    modifiers: [{ value: '+2D', reason: '2 evil points' }],
  });
});

it('doubles the rating with a fate point before the wound comes off, and takes the point', () => {
  const table = classic({ health: { wound: 'wounded' } });
  expect(table.play(checkCharacter, check('dodge', { fatePoint: true }), [2, 2, 2, 2, 2]).rolls[0].code).toBe(
    '5D+2',
  );
  expect(table.refusal(checkCharacter, check('dodge', { fatePoint: true }))).toMatchObject({
    kind: 'conflict',
    code: 'not-enough-points',
  });
});

it('takes character points in the same entry as the dice they buy', () => {
  const table = classic();
  table.play(checkCharacter, check('reflexes', { characterPoints: 2 }), [2, 2, 3, 3]);
  expect(table.sheet('Mara').points.character).toBe(3);
});

it('spends a kind of point that house rules bring in', () => {
  const game = gameOf('dnd6', {
    points: { grit: { name: 'grit', effect: 'extra-die' } },
    creation: { pc: { points: { grit: 2 } } },
  });
  const table = mara(game);
  table.play(checkCharacter, check('Will', { characterPoints: 1 }), [2, 3]);
  expect(table.sheet('Mara').points.grit).toBe(1);
});

it('is for the owner and the game master', () => {
  expect(classic().refusal(checkCharacter, check('dodge'), BEN)?.code).toBe('not-your-character');
});

it('lets the unconscious cling to life, but do nothing else', () => {
  const table = classic({ health: { wound: 'mortally wounded' } });
  expect(table.refusal(checkCharacter, check('dodge'))?.detail).toBe('Mara is unconscious, and cannot act.');
  expect(table.refusal(checkCharacter, check('physique', { purpose: 'survival' }))).toBeUndefined();
});

describe('d4', () => {
  const witch = (rest = {}) => mara('d4', { attributes: rated({ Wits: 'd8' }), ...rest });

  it('rolls the stat’s die, which succeeds if it meets the target', () => {
    expect(witch().play(checkCharacter, check('wits', { difficulty: 7 }), [7]).events).toMatchObject([
      { success: true },
    ]);
  });

  it('buys a success without rolling for one luck', () => {
    const table = witch();
    expect(table.play(checkCharacter, check('wits', { difficulty: 99, luck: true })).text).toBe(
      'Mara spends luck, and succeeds at Wits.',
    );
    expect(table.sheet('Mara').points.luck).toBe(2);
  });

  it('takes 1 magic for a failed spell too, and casts none without it', () => {
    const table = witch({ points: { magic: 1 } });
    const spell = check('wits', { difficulty: 6, spell: true });
    expect(table.play(checkCharacter, spell, [1]).events).toMatchObject([
      { kind: 'magic', by: -1 },
      { success: false },
    ]);
    expect(table.refusal(checkCharacter, spell)?.code).toBe('not-enough-points');
  });

  it('logs a change to the story as text', () => {
    const played = witch().play(
      spendPoints,
      { character: 'Mara', points: { luck: 1 }, reason: 'the door is unlocked' },
      [],
      ANA,
    );
    expect(played).toMatchObject({ text: 'Mara spends 1 luck: the door is unlocked.', visibility: 'public' });
  });
});

it('has no luck or spell cost in a game without them', () => {
  expect(classic().refusal(checkCharacter, check('dodge', { luck: true }))?.code).toBe('unknown-point');
  expect(classic().refusal(checkCharacter, check('dodge', { spell: true }))?.code).toBe('unknown-point');
});

it('does not let a player spend evil points away', () => {
  const table = mara('quick', { points: { evil: 2 } });
  expect(table.refusal(spendPoints, { character: 'Mara', points: { evil: 1 } }, ANA)?.code).toBe('gm-only');
  expect(table.play(spendPoints, { character: 'Mara', points: { 'Epic Points': 2 } }, [], ANA).text).toBe(
    'Mara spends 2 epic points.',
  );
});
