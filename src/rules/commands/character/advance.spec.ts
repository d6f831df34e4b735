import { priceList } from '../../sheets/advancement';
import { describeSheet } from '../../sheets/creation/describe';
import { ANA, BEN, gameOf, rated, Table } from '../../sheets/testing/table';
import { advanceTrait } from './advance';
import { awardPoints } from './award';

const student = (game, attributes = {}, skills = {}, rest = {}) =>
  new Table(gameOf(game), {
    name: 'Mara',
    owner: 'ana',
    attributes: rated(attributes),
    skills: rated(skills),
    points: { character: game === 'd4' ? 0 : 200 },
    ...rest,
  });
const raise = (trait, rest = {}) => ({ character: 'Mara', trait, ...rest });
function paid(table, trait, faces = [], rest = {}) {
  const before = table.sheet('Mara').points.character;
  table.play(advanceTrait, raise(trait, rest), faces);
  return before - table.sheet('Mara').points.character;
}
function ratings(table) {
  const { attributes, skills, specializations } = describeSheet(table.game, table.sheet('Mara'));
  return Object.fromEntries(
    [...attributes, ...skills, ...specializations].map(({ name, rating }) => [name, rating]),
  );
}

describe('classic', () => {
  it('prices a pip of skill at its whole dice', () => {
    const table = student('classic', {}, { dodge: '4D+2' });
    expect([paid(table, 'dodge'), paid(table, 'dodge'), ratings(table).dodge]).toEqual([4, 5, '5D+1']);
  });

  it('starts a new skill from its attribute', () => {
    const table = student('classic', { Reflexes: '3D+1' });
    expect(table.play(advanceTrait, raise('Sneak'), [], ANA).text).toBe(
      'Mara raises sneak from 3D+1 to 3D+2 for 3 character points.',
    );
    expect(ratings(table).sneak).toBe('3D+2');
  });

  it('prices a specialization at half, rounded up, and an extranormal skill at double', () => {
    const table = student('classic', { Magic: '2D' }, { dodge: '5D', alteration: '3D' });
    expect([paid(table, 'dodge: arrows'), paid(table, 'alteration'), ratings(table).arrows]).toEqual([
      3,
      6,
      '5D+1',
    ]);
  });

  it('prices a pip of attribute at ten times its dice, and raises its skills with it', () => {
    const table = student(
      'classic',
      { Reflexes: '2D+2' },
      { dodge: '4D', 'dodge: arrows': '5D', hide: '2D' },
    );
    expect(paid(table, 'Reflexes', [4, 4, 4, 3, 3, 3, 3])).toBe(20);
    expect(ratings(table)).toMatchObject({ Reflexes: '3D', dodge: '4D+1', arrows: '5D+1', hide: '2D' });
  });

  it('caps the attribute for good, for half the price, when the new code beats the game master’s 4D', () => {
    const table = student('classic', { Reflexes: '2D+2' });
    expect([paid(table, 'Reflexes', [4, 4, 5, 3, 3, 3, 3]), ratings(table).Reflexes]).toEqual([10, '2D+2']);
    expect(table.refusal(advanceTrait, raise('Reflexes'))?.code).toBe('attribute-capped');
  });

  it('skips that roll for an extranormal attribute, whose skills wait for a die in it', () => {
    const table = student('classic', { Magic: '2D' });
    expect(table.refusal(advanceTrait, raise('telepathy'))?.code).toBe('needs-attribute');
    expect([paid(table, 'Magic'), paid(table, 'Psionics')]).toEqual([20, 20]);
    expect(table.refusal(advanceTrait, raise('telepathy'))).toBeUndefined();
  });

  it('says how many points are lacking, and is not for other players', () => {
    const table = student('classic', {}, { dodge: '4D' }, { points: { character: 3 } });
    expect(table.refusal(advanceTrait, raise('dodge'))?.detail).toBe(
      'That takes 4 character points, and Mara has 3.',
    );
    expect(table.refusal(advanceTrait, raise('dodge'), BEN)?.code).toBe('not-your-character');
  });

  it.each([
    ['legend', '4D'],
    ['single-die', '4'],
    ['miniatures', '4'],
  ])('%s steps a whole die at three times the price', (game, rating) => {
    const table = student(game, {}, { dodge: '3D', hide: '3D' });
    expect([paid(table, 'dodge'), paid(table, 'hide: woods'), ratings(table).dodge]).toEqual([9, 6, rating]);
  });

  it('lists the price that each raise then costs', () => {
    const table = student('classic', { Reflexes: '3D' }, { dodge: '5D', 'dodge: arrows': '7D' });
    const prices = Object.fromEntries(
      priceList(table.game, table.sheet('Mara')).map(({ trait, cost }) => [trait.name, cost]),
    );
    expect(prices).toMatchObject({ Reflexes: 30, dodge: 5, sneak: 3, 'dodge: arrows': 4 });
  });
});

describe('quick', () => {
  it('prices 3D+2 to 4D at 3 for a skill and 9 for an ability, whose skills rise with it', () => {
    const table = student('quick', { DEX: '3D+2' }, { dodge: '3D+2' });
    expect([paid(table, 'dodge'), paid(table, 'DEX'), ratings(table).dodge]).toEqual([3, 9, '4D+1']);
  });

  it('stops a human at 4D, but Strength at 5D', () => {
    const table = student('quick', { DEX: '4D', STR: '4D+2' });
    expect(paid(table, 'STR')).toBe(12);
    expect(['DEX', 'STR'].map((trait) => table.refusal(advanceTrait, raise(trait))?.detail)).toEqual([
      'Dexterity cannot rise above 4D.',
      'Strength cannot rise above 5D.',
    ]);
  });

  it('rolls a plain die plus 1 for a new evil point, and a total below the points held is the fall', () => {
    const table = student('quick', {}, {}, { points: { evil: 2 } });
    const evil = { character: 'Mara', points: { evil: 1 } };
    expect(table.play(awardPoints, evil, [2]).rolls).toMatchObject([{ purpose: 'evil', total: 3 }]);
    expect(table.sheet('Mara').fallen).toBe(false);

    expect(table.play(awardPoints, evil, [2]).text).toContain('Mara falls to evil.');
    expect(table.sheet('Mara')).toMatchObject({
      kind: 'npc',
      owner: null,
      fallen: true,
      points: { evil: 4 },
    });
    expect(table.refusal(advanceTrait, raise('dodge'), ANA)?.code).toBe('character-fallen');
  });

  it('rolls for each of several evil points, until the fall', () => {
    const table = student('quick');
    table.play(awardPoints, { character: 'Mara', points: { evil: 5 } }, [1, 1, 1]);
    expect(table.sheet('Mara')).toMatchObject({ fallen: true, points: { evil: 5 } });
  });
});

it('in dnd6 prices a die of skill at 3 times its dice, and a die of stat at 10 times', () => {
  const table = student('dnd6', { Heart: '2D' });
  expect([
    paid(table, 'singing', [], { attribute: 'Heart' }),
    paid(table, 'singing'),
    paid(table, 'Heart'),
  ]).toEqual([6, 9, 20]);
  expect(ratings(table)).toMatchObject({ Heart: '3D', singing: '5D' });
});

describe('d4', () => {
  it('lets the game master raise a stat one die size, up to d12', () => {
    const table = student('d4', { Wits: 'd10' });
    expect(table.refusal(advanceTrait, raise('Wits'), ANA)?.code).toBe('gm-only');
    expect([paid(table, 'Wits'), ratings(table).Wits]).toEqual([0, 'd12']);
    expect(table.refusal(advanceTrait, raise('Wits'))?.code).toBe('at-maximum');
  });

  it('returns luck by award, never past the maximum', () => {
    const table = student('d4', {}, {}, { points: { luck: 2 } });
    const award = { character: 'Mara', points: { luck: 5 }, reason: 'humor' };
    expect(table.play(awardPoints, award).text).toBe('Mara gains 1 luck: humor.');
    expect(table.play(awardPoints, award).text).toBe('Mara can hold no more luck: humor.');
  });
});

it('keeps awards for the game master, and to the points that the game has', () => {
  expect(student('classic').refusal(awardPoints, { character: 'Mara', points: { fate: 1 } }, ANA)?.code).toBe(
    'gm-only',
  );
  expect(
    student('classic').refusal(awardPoints, { character: 'Mara', points: { evil: 1 } })?.faults[0].pointer,
  ).toBe('/points/evil');
});
