import { createCharacter } from '../../commands/character/create';
import { printRating } from '../../rulesets/rating';
import { maxHitPoints, strengthDamage } from '../derived';
import { broken, reviewed, SIX } from '../testing/creation';
import { gameOf, rated, sheetOf, Table } from '../testing/table';

describe('the classic family', () => {
  it.each([
    [
      'classic',
      'Reflexes 10, Coordination 6, Physique 4, Knowledge 9, Perception 10, Presence 8, Magic 4, Psionics 10',
    ],
    [
      'adventure',
      'Reflexes 10, Coordination 6, Physique 4, Knowledge 9, Perception 10, Presence 8, Magic 4, Psionics 10',
    ],
    [
      'fantasy',
      'Agility 10, Coordination 6, Physique 4, Intellect 9, Acumen 11, Charisma 7, Magic 4, Miracles 3',
    ],
    [
      'space',
      'Agility 11, Strength 4, Mechanical 8, Knowledge 13, Perception 12, Technical 12, Metaphysics 3',
    ],
  ])('%s has its attributes, each with its skills', (name, expected) => {
    const { attributes, skills } = gameOf(name);
    const counts = Object.entries(attributes).map(
      ([id, one]) =>
        `${one.name} ${Object.values(skills).filter(({ attribute }) => attribute === id).length}`,
    );
    expect(counts.join(', ')).toBe(expected);
  });

  it('starts a character with 5 character points, 1 fate point and Move 10', () => {
    const { sheet, faults } = reviewed('classic', SIX);
    expect(faults).toEqual([]);
    expect(sheet).toMatchObject({ points: { character: 5, fate: 1 }, stats: { move: 10 } });
  });

  it('lists every broken limit, with its numbers and its field', () => {
    const skills = rated({ dodge: '9D+2', sneak: '9D+1', lifting: '1D' });
    expect(reviewed('classic', { ...SIX, Reflexes: '6D', Presence: '0D+2' }, { skills }).faults).toEqual([
      { pointer: '/attributes/0/rating', detail: 'Reflexes is 6D, above the most of 5D.' },
      { pointer: '/attributes/5/rating', detail: 'Presence is 0D+2, below the least of 1D.' },
      { pointer: '/skills/0/rating', detail: 'dodge is 9D+2, +3D+2 over Reflexes 6D. The most is +3D.' },
      { pointer: '/skills/1/rating', detail: 'sneak is 9D+1, +3D+1 over Reflexes 6D. The most is +3D.' },
      { pointer: '/skills/2/rating', detail: expect.stringContaining('lifting is 1D, below Physique 3D') },
      { pointer: '/attributes', detail: 'The attributes take 18D+2, which is 0D+2 over the budget of 18D.' },
    ]);
  });

  it('has 7D for skills', () => {
    expect(broken('classic', SIX, { skills: rated({ dodge: '6D', sneak: '6D', hide: '4D' }) })).toEqual([]);
    expect(broken('classic', SIX, { skills: rated({ dodge: '6D', sneak: '6D', hide: '4D+1' }) })).toEqual([
      'The skills take 7D+1, which is 0D+1 over the budget of 7D.',
    ]);
  });

  it('buys three specialization dice with one skill die, at most +3D over the skill', () => {
    const skills = (rating) => rated({ dodge: '6D', marksmanship: '6D', 'marksmanship: pistol': rating });
    expect(reviewed('classic', SIX, { skills: skills('9D') })).toMatchObject({
      faults: [],
      skills: { spent: 21 },
    });
    expect(broken('classic', SIX, { skills: skills('9D+1') })).toEqual([
      'marksmanship: pistol is 9D+1, +3D+1 over marksmanship 6D. The most is +3D.',
      'The skills take 7D+1, which is 0D+1 over the budget of 7D.',
    ]);
  });

  it('lets an extranormal attribute be 0D or pass 5D, but its skills need dice in it', () => {
    const low = Object.fromEntries(Object.keys(SIX).map((name) => [name, '2D']));
    expect(
      broken('classic', { ...low, Magic: '6D', Psionics: '0D' }, { skills: rated({ alteration: '7D' }) }),
    ).toEqual([]);
    expect(broken('classic', SIX, { skills: rated({ telepathy: '1D' }) })).toEqual([
      'telepathy needs at least a die in Psionics.',
    ]);
  });

  it('tells the two divinations of fantasy apart by the attribute that has dice, or that is named', () => {
    const priest = (skill) =>
      sheetOf(gameOf('fantasy'), { name: 'P', attributes: rated({ Miracles: '2D' }), skills: [skill] });
    expect(priest({ name: 'divination', rating: '3D' }).skills[0].attribute).toBe('miracles');
    expect(priest({ name: 'divination', attribute: 'magic', rating: '3D' }).skills[0].id).toBe('divination');
  });

  it('allows spending less than a budget, with a note', () => {
    expect(reviewed('classic', { ...SIX, Presence: '2D' })).toMatchObject({
      faults: [],
      notes: ['1D of the 18D for attributes is not spent.', '7D of the 7D for skills is not spent.'],
    });
  });

  it('wants every attribute, and a listed skill under its own', () => {
    const { Presence, ...five } = SIX;
    expect(
      broken('classic', five, { skills: [{ name: 'dodge', attribute: 'Physique', rating: '4D' }] }),
    ).toEqual(['Presence is missing. Give it 1D to 5D.', 'dodge rests on Reflexes, not Physique.']);
  });

  it.each([
    [{ Physique: '3D' }, {}, '2D'],
    [{ Physique: '6D+2' }, {}, '3D'],
    [{ Physique: '2D' }, { lifting: '5D' }, '3D'],
  ])('makes Strength Damage half the whole dice of %j or %j, rounded up', (attributes, skills, expected) => {
    const game = gameOf('classic');
    const sheet = sheetOf(game, { name: 'A', attributes: rated(attributes), skills: rated(skills) });
    expect(printRating(game, strengthDamage(game, sheet))).toBe(expected);
  });

  it('rolls Body Points as 20 plus Physique, in which a wild 1 just counts', () => {
    const table = new Table(gameOf('classic', { injury: { kind: 'body-points' } }));
    const attributes = rated({ ...SIX, Physique: '3D+1', Presence: '2D+2' });
    const { text } = table.play(createCharacter, { id: 'mara', name: 'Mara', attributes }, [1, 4, 6]);
    expect(maxHitPoints(table.game, table.sheet('Mara'))).toBe(32);
    expect(text).toContain('32 Body Points');
  });

  it('keeps advantages, disadvantages, special abilities and Funds as written', () => {
    const written = {
      advantages: ['Wealth (R1)'],
      disadvantages: ['Debt'],
      specialAbilities: ['Night sight'],
      funds: '3D',
    };
    expect(reviewed('classic', SIX, written)).toMatchObject({ faults: [], sheet: written });
  });

  it('follows renamed, added and removed attributes and added skills', () => {
    const game = gameOf('classic', {
      attributes: { physique: { name: 'Might' }, luck: { name: 'Fortune' }, psionics: { extranormal: null } },
      skills: { omens: { name: 'omens', attribute: 'luck' } },
    });
    const attributes = { ...SIX, Reflexes: '1D', Fortune: '1D', Psionics: '1D' };
    const { Physique, ...renamed } = { ...attributes, Might: '3D' };
    expect(broken(game, renamed, { skills: rated({ omens: '2D', lifting: '4D' }) })).toEqual([]);
  });

  it.each(['legend', 'single-die'])('%s refuses pips, and its gear has none', (name) => {
    expect(broken(name, { ...SIX, Physique: '3D+1' })).toEqual([expect.stringContaining('no pips')]);
    const { gear } = reviewed(name, SIX, { gear: [{ name: 'long sword' }, { name: 'hard leather' }] }).sheet;
    expect(gear).toMatchObject([{ weapon: { damage: 6 } }, { armor: { value: 3 } }]);
  });
});
