import { ANA, gameOf, rated, Table } from '../../sheets/testing/table';
import { groupCheck } from '../downtime/group-check';
import { amendRule } from '../roll/amend';
import { checkCharacter } from './check';
import { contestRule } from './contest';
import { addEffect } from './effects';

const ATTRIBUTES = rated({
  Reflexes: '2D',
  Coordination: '2D',
  Knowledge: '4D',
  Perception: '2D',
  Presence: '2D',
});
const MARA = {
  name: 'Mara',
  owner: 'ana',
  attributes: ATTRIBUTES,
  skills: rated({ lockpicking: '3D', con: '3D' }),
};
const TOM = { name: 'Tom', owner: 'ben', attributes: ATTRIBUTES };
const GUARD = { name: 'Guard', kind: 'npc' as const, attributes: rated({ Presence: '3D+1' }) };
const scene = ({ mara = {}, tom = {}, guard = {} } = {}) =>
  new Table(gameOf('adventure'), { ...MARA, ...mara }, { ...TOM, ...tom }, { ...GUARD, ...guard });
const LOCK = { character: 'Mara', trait: 'lockpicking', difficulty: 10 };
const outcomeOf = ({ events }) => events.findLast(({ type }) => type === 'check-resolved');
const checked = (fields, table = scene()) => table.playWith(3, checkCharacter, { ...LOCK, ...fields });

describe('a helper or a related skill', () => {
  it.each([
    [3, '3D+3'],
    [7, '3D+1'],
    [8, '3D+1'],
    [9, '3D-1'],
    [13, '3D-3'],
  ])('who rolls 8 against %i makes the roll %s', (difficulty, code) => {
    const helpers = [{ character: 'Tom', trait: 'search', difficulty }];
    expect(scene().play(checkCharacter, { ...LOCK, helpers }, [4, 4, 3, 3, 3]).rolls[1].code).toBe(code);
  });

  it('is told before the roll that it helps, and takes its difficulty', () => {
    expect(
      scene().play(checkCharacter, { ...LOCK, helpers: [{ trait: 'security' }] }, [4, 4, 3, 3, 3, 3, 3]).text,
    ).toBe(
      'Mara rolls security 4D: wild 4, dice 4 3 3 = 14, against Easy (10): success by 4 (solid). ' +
        'Mara rolls lockpicking 3D+2 (incl. +2 security): wild 3, dice 3 3, +2 = 11, against Easy (10): success by 1 (solid).',
    );
  });

  it('is one more action where both are done at once', () => {
    const helpers = [{ trait: 'security' }, { character: 'Tom', trait: 'security' }];
    expect(checked({ actions: 2, helpers }).rolls.map(({ pool }) => pool.dice)).toEqual([3, 4, 2]);
  });

  it('uses up an inspiration once', () => {
    const table = scene();
    table.play(addEffect, { character: 'Mara', name: 'inspired' });
    expect(checked({ helpers: [{ trait: 'security' }] }, table).rolls.map(({ pool }) => pool.dice)).toEqual([
      4, 4,
    ]);
  });

  it('cannot be amended, though the roll that it helped can', () => {
    const table = scene();
    checked({ helpers: [{ trait: 'security' }] }, table);
    expect(table.refusal(amendRule, { roll: '1-0-abcdefabcdef', characterPoints: 1 })?.code).toBe(
      'roll-settled',
    );
    expect(
      table.playWith(2, amendRule, { roll: '1-1-abcdefabcdef', characterPoints: 1 }).rolls[0].total,
    ).toBe(12);
  });

  it('is a player’s own character, or one whose sheet is open', () => {
    const command = { ...LOCK, helpers: [{ character: 'Tom', trait: 'search' }] };
    expect(scene().refusal(checkCharacter, command, ANA)?.code).toBe('not-your-character');
    expect(scene({ tom: { open: true } }).refusal(checkCharacter, command, ANA)).toBeUndefined();
  });

  it.each([
    [{ helpers: [{ trait: 'search' }, { trait: 'search' }] }, 'named-twice'],
    [{ helpers: [{ trait: 'search' }], difficulty: undefined }, 'no-difficulty'],
  ])('refuses %j', (fields, code) => {
    expect(scene().refusal(checkCharacter, { ...LOCK, ...fields })?.code).toBe(code);
  });
});

describe('a situation', () => {
  it.each([
    ['rushing-quarter', 15],
    ['rushing-half', 20],
    ['Rushing three quarters', 30],
    ['untrained', 10],
  ])('such as %s makes 10 into %i', (situation, difficulty) => {
    expect(outcomeOf(checked({ situations: [situation] })).difficulty).toBe(difficulty);
  });

  it.each([
    ['preparing', '4D'],
    ['preparing longer', '5D'],
    ['preparing longest', '6D'],
  ])('such as %s makes 3D into %s', (situation, code) => {
    expect(checked({ situations: [situation] }).rolls[0].code).toBe(code);
  });

  it.each([
    ['sneak', 15],
    ['lockpicking: padlocks', 10],
    ...['dodge', 'brawling', 'search', 'willpower', 'Reflexes'].map((trait) => [trait, 10]),
  ])('of being untrained sets %s against %i', (trait, difficulty) => {
    expect(outcomeOf(checked({ trait, situations: ['untrained'] })).difficulty).toBe(difficulty);
  });

  it.each([
    [['interaction'], 10],
    [['friendly'], 5],
    [['hostile'], 15],
    [['enemy', 'on guard'], 30],
    [['weakened', 'dangerous request'], 10],
    [['full resistance'], 20],
    [['friendly', 'weakened'], 0],
  ])('of interaction such as %j needs %i', (situations, difficulty) => {
    expect(outcomeOf(checked({ trait: 'con', difficulty: undefined, situations })).difficulty).toBe(
      difficulty,
    );
  });

  it('is listed with the difficulty, and so is an iron will', () => {
    const table = scene({ guard: { options: [{ name: 'Iron Will', rank: 2 }] } });
    const fields = {
      trait: 'con',
      difficulty: undefined,
      situations: ['hostile'],
      against: { character: 'Guard' },
    };
    expect(checked(fields, table).text).toContain(
      'against 19 (10 base, +5 hostile, +4 Iron Will): failure by 10.',
    );
  });

  it.each([
    [{ situations: ['sleepy'] }, 'unknown-situation'],
    [{ situations: ['preparing', 'rushing-half'] }, 'unknown-situation'],
    [{ situations: ['rushing-half'], difficulty: undefined }, 'no-difficulty'],
    [{ against: { character: 'Guard', trait: 'willpower' } }, 'no-difficulty'],
    [{ against: { character: 'Guard' } }, 'no-difficulty'],
  ])('is refused as %j', (fields, code) => {
    expect(scene().refusal(checkCharacter, { ...LOCK, ...fields })?.code).toBe(code);
  });
});

it('derives a difficulty from someone who does not roll, for whoever may read their sheet', () => {
  const fields = { difficulty: undefined, against: { character: 'Guard', trait: 'willpower' } };
  expect(outcomeOf(checked(fields)).difficulty).toBe(7);
  expect(scene().refusal(checkCharacter, { ...LOCK, ...fields }, ANA)?.code).toBe('sheet-hidden');
});

it('adds a skill’s own dice to another attribute', () => {
  expect(checked({ basedOn: 'Knowledge' }).rolls[0]).toMatchObject({
    trait: 'lockpicking on Knowledge',
    code: '5D',
  });
});

it.each([
  [0, 'minimal'],
  [1, 'solid'],
  [4, 'solid'],
  [5, 'good'],
  [9, 'superior'],
  [13, 'spectacular'],
  [16, 'incredible'],
])('calls a success by %i %s', (margin, degree) => {
  expect(checked({ difficulty: 29 - margin, modifiers: [{ value: '+20' }] }).text).toContain(`(${degree}).`);
});

describe('a contest between sheets', () => {
  const CON = {
    first: { character: 'Mara', trait: 'con' },
    second: { character: 'Guard', trait: 'willpower' },
  };

  it('takes wounds, effects and points from both, and gives the tie to the first', () => {
    const table = scene({ mara: { health: { wound: 'wounded' } } });
    table.play(addEffect, { character: 'Guard', name: 'inspired' });
    const command = { ...CON, first: { ...CON.first, fatePoint: true } };

    const { text, rolls } = table.play(contestRule, command, [3, 3, 3, 2, 2, 3, 3, 3, 3]);

    expect(rolls.map(({ code }) => code)).toEqual(['5D', '4D+1']);
    expect(text).toMatch(/^Mara rolls con 5D .* Guard rolls willpower .* Mara wins the tie\.$/);
    expect([table.sheet('Mara').points.fate, table.effects('Guard')]).toEqual([0, []]);
  });

  it('takes a situation off the total, and may be against plain dice', () => {
    const command = { first: { ...CON.first, situations: ['hostile'] }, second: { dice: '2D' } };
    expect(
      scene()
        .playWith(3, contestRule, command, ANA)
        .rolls.map(({ total }) => total),
    ).toEqual([4, 6]);
  });

  it('charges the luck that wins it', () => {
    const table = new Table(gameOf('d4'), { name: 'Mara' });
    const { luck } = table.sheet('Mara').points;
    const command = { first: { character: 'Mara', trait: 'Wits', luck: true }, second: { dice: 'd12' } };
    expect(table.play(contestRule, command, [1, 12]).text).toContain('Mara spends luck, and wins');
    expect(table.sheet('Mara').points.luck).toBe(luck - 1);
  });

  it('spends no point twice, and no point of another’s', () => {
    const fated = { character: 'Mara', trait: 'con', fatePoint: true };
    expect(scene().refusal(contestRule, { first: fated, second: fated })?.code).toBe('not-enough-points');
    const table = scene({ guard: { open: true } });
    expect(table.refusal(contestRule, CON, ANA)).toBeUndefined();
    expect(
      table.refusal(contestRule, { ...CON, second: { ...CON.second, characterPoints: 1 } }, ANA)?.code,
    ).toBe('not-your-character');
    expect(scene().refusal(contestRule, CON, ANA)?.code).toBe('not-your-character');
  });

  it.each([
    { modifiers: [{ value: '-99' }] },
    { wildDie: 'zero' as const },
    { actions: 3 },
    { faces: [2, 1, 1] },
    { purpose: 'resistance' },
    { basedOn: 'Coordination' },
    { situations: ['hostile'] },
  ])('leaves %j on an open sheet to those who command it', (fields) => {
    const table = scene({ guard: { open: true } });
    const command = { ...CON, second: { ...CON.second, ...fields } };
    expect(table.refusal(contestRule, command, ANA)).toMatchObject({
      code: 'not-your-character',
      detail: expect.stringContaining(`Without "${Object.keys(fields)[0]}"`),
    });
    expect(table.refusal(contestRule, command)).toBeUndefined();
  });

  it('has another’s open sheet roll where the fields change nothing', () => {
    const second = { ...CON.second, modifiers: [], actions: 1, characterPoints: 0, fatePoint: false };
    expect(scene({ guard: { open: true } }).refusal(contestRule, { ...CON, second }, ANA)).toBeUndefined();
  });

  it.each([{ dice: '3D', character: 'Mara' }, { character: 'Mara' }, { dice: '3D', trait: 'con' }])(
    'refuses the side %j',
    (first) => {
      expect(scene().refusal(contestRule, { ...CON, first })?.code).toBe('dice-or-sheet');
    },
  );
});

describe('a check for the whole party', () => {
  const SEARCH = { trait: 'search', difficulty: 6 };

  it('is rolled by each player character from its own sheet', () => {
    const { text } = scene({ tom: { health: { wound: 'wounded' } } }).play(groupCheck, SEARCH, [3, 3, 5]);
    expect(text).toMatch(
      /^Mara rolls search 2D.*success on a tie.* Tom rolls search 1D.*failure by 1\. 1 of 2 succeeds\.$/,
    );
  });

  it('passes over someone who is unconscious, and says so', () => {
    const table = scene({ tom: { health: { conditions: [{ name: 'unconscious' }] } } });
    expect(table.play(groupCheck, SEARCH, [3, 3]).text).toContain('Tom cannot roll. 1 of 2 succeeds.');
    expect(table.refusal(groupCheck, { ...SEARCH, characters: ['Tom'] })?.code).toBe('nobody-to-roll');
  });

  it('tells the table nothing when it is blind', () => {
    expect(scene().playWith(3, groupCheck, { ...SEARCH, visibility: 'blind' })).toMatchObject({
      visibility: 'blind',
      summary: 'Game master rolls in secret.',
    });
  });

  it.each([
    [undefined, 'gm-only'],
    [['Mara', 'Tom'], 'not-your-character'],
    [['Mara', 'mara'], 'named-twice'],
    [['Mara'], undefined],
  ])('by a player for %j is refused with %s', (characters, code) => {
    expect(scene().refusal(groupCheck, { ...SEARCH, characters }, ANA)?.code).toBe(code);
  });
});
