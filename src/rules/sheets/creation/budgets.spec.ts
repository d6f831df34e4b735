import { armorOf, maxPoints, moveOf } from '../derived';
import { broken, FIVE, FOUR, reviewed, THREE } from '../testing/creation';
import { gameOf, rated, sheetOf } from '../testing/table';

describe('quick', () => {
  it('gives a player character 12D and 2 epic points, and any other 9D+1 and none', () => {
    expect(reviewed('quick', FOUR)).toMatchObject({
      faults: [],
      sheet: { points: { character: 5, fate: 2 }, stats: { move: 10 } },
    });
    expect(reviewed('quick', FOUR, { kind: 'npc' })).toMatchObject({
      faults: [{ detail: 'The attributes take 12D, which is 2D+2 over the budget of 9D+1.' }],
      sheet: { points: { character: 5, fate: 0 } },
    });
  });

  it('keeps a human between 2D and 4D, and another species within its own bounds', () => {
    const attributes = { DEX: '1D+2', STR: '4D+1', PER: '3D', KNOW: '3D' };
    const game = gameOf('quick', {
      species: { troll: { name: 'Troll', min: '1D', attributes: { strength: { max: '6D' } } } },
    });
    expect(broken(game, attributes)).toHaveLength(2);
    expect(broken(game, attributes, { species: 'troll' })).toEqual([]);
    expect(broken(game, FOUR, { species: null })).toHaveLength(1);
    expect(broken(game, FOUR, { species: 'elf' })).toEqual([
      expect.stringContaining('Choose Human or Troll'),
    ]);
  });

  it('has one more skill die than abilities, on any skill under an ability', () => {
    const skills = [{ name: 'cooking', attribute: 'KNOW', rating: '8D' }];
    expect(reviewed('quick', FOUR, { skills })).toMatchObject({
      faults: [],
      skills: { budget: 15, spent: 15 },
    });
  });

  it('lets the budgets follow the number of abilities', () => {
    const game = gameOf('quick', { attributes: { spirit: { name: 'Spirit' } } });
    expect(reviewed(game, { ...FOUR, Spirit: '3D' })).toMatchObject({
      faults: [],
      attributes: { budget: 45 },
      skills: { budget: 18 },
    });
  });
});

describe('dnd6', () => {
  const skill = (name, rating) => ({ name, attribute: 'Brawn', rating });

  it('has 12D of stats, each 1D to 4D, and a vocation', () => {
    expect(reviewed('dnd6', FIVE, { vocation: 'magic' })).toMatchObject({
      faults: [],
      sheet: { vocation: 'magic', stats: { move: 10 } },
    });
    expect(broken('dnd6', { ...FIVE, Brawn: '5D', Heart: '0D', Will: '3D' })).toHaveLength(3);
  });

  it('has 6D of free-form skills, at most +2D each', () => {
    expect(broken('dnd6', FIVE, { skills: [skill('a', '5D'), skill('b', '5D'), skill('c', '5D')] })).toEqual(
      [],
    );
    expect(
      broken('dnd6', FIVE, { skills: [skill('a', '6D'), skill('b', '5D'), skill('c', '5D')] }),
    ).toHaveLength(2);
    expect(reviewed('dnd6', FIVE, { skills: rated({ axe: '4D' }) }).faults[0].pointer).toBe(
      '/skills/0/attribute',
    );
  });
});

describe('d4', () => {
  it('hands out a d4, a d6 and a d8, one each', () => {
    expect(broken('d4', { STR: 'd4', DEX: 'd8', Wits: 'd6' })).toEqual([]);
    expect(broken('d4', { ...THREE, Wits: 'd6' })).toEqual([
      'The attributes must be d4, d6 and d8, one each, not d6, d6 and d8.',
    ]);
  });

  it('starts the stats at 6, 3, 3, 5 and 3, with full tokens and no armor', () => {
    const { sheet } = reviewed('d4', THREE, { personality: ['proud'] });
    expect(sheet).toMatchObject({
      stats: { hitPoints: 6, luck: 3, magic: 3, move: 5, defense: 3 },
      points: { luck: 3, magic: 3 },
      personality: ['proud'],
    });
    expect(armorOf(gameOf('d4'), sheet)).toBe(0);
  });

  it('moves up to two points between the stats, so that the total stays 20', () => {
    expect(reviewed('d4', THREE, { stats: { luck: 5, magic: 1 } })).toMatchObject({
      faults: [],
      sheet: { points: { luck: 5, magic: 1 } },
    });
    expect(broken('d4', THREE, { stats: { hitPoints: 9, magic: 0 } })).toEqual([
      '3 points are moved between the stats. The most is 2.',
    ]);
    expect(broken('d4', THREE, { stats: { hitPoints: 7 } })).toEqual([
      'The stats add up to 21, and must stay at 20.',
    ]);
  });

  it('refuses a weapon whose die is larger than the stat that wields it', () => {
    expect(broken('d4', THREE, { gear: [{ name: 'greataxe' }, { name: 'longbow' }] })).toEqual([
      'The longbow needs Dexterity of d8, and Mara has d6.',
    ]);
  });

  it.each([
    ['d4', 0],
    ['d6', 1],
    ['d8', 2],
    ['d10', 3],
    ['d12', 4],
  ])('lets Strength %s bear %i armor, by which Move falls', (Strength, armor) => {
    const game = gameOf('d4');
    const gear = [{ name: 'heavy armor' }, { name: 'shield' }, { name: 'light armor' }];
    const sheet = sheetOf(game, { name: 'A', attributes: rated({ Strength }), gear });
    expect([armorOf(game, sheet), moveOf(game, sheet)]).toEqual([armor, 5 - armor]);
  });

  it('lowers the magic maximum by a magic item', () => {
    const { sheet } = reviewed('d4', THREE, {
      gear: [
        { name: 'ring', magic: 1 },
        { name: 'wand', magic: 1, equipped: false },
      ],
    });
    expect([maxPoints(gameOf('d4'), sheet, 'magic'), sheet.points.magic]).toEqual([2, 2]);
  });
});
