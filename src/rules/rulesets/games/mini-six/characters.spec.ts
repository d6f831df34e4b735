import { carrying } from '../../../combat/testing/arena';
import { advanceTrait } from '../../../commands/character/advance';
import { checkCharacter } from '../../../commands/character/check';
import { damageCharacter } from '../../../commands/character/damage';
import { useOption } from '../../../commands/character/effects';
import { healCharacter } from '../../../commands/character/heal';
import { buyOption } from '../../../commands/character/learn';
import { restCharacter } from '../../../commands/character/rest';
import { spendPoints } from '../../../commands/character/spend';
import { rungs } from '../../../dice/outcome';
import { playerGearFaults } from '../../../sheets/creation/player-gear';
import { soakOf } from '../../../sheets/resistance';
import { staticScores } from '../../../sheets/static-defenses';
import { broken, reviewed } from '../../../sheets/testing/creation';
import { ANA, gameOf, rated, sheetOf, Table } from '../../../sheets/testing/table';
import { EVEN, miniHero } from './testing/fighters';

const game = gameOf('mini-six');
const character = 'Hero';
const tableWith = (more = {}, ratings = {}) => new Table(game, miniHero(more, ratings));
const scores = (sheet) => ({
  ...Object.fromEntries(staticScores(game, sheet).map(({ id, value }) => [id, value])),
  soak: soakOf(game, sheet),
});

describe('dice', () => {
  it.each([
    ['explodes a wild 6', [6, 6, 2, 3, 4], 21],
    ['counts a wild 1 as 1', [1, 5, 4], 10],
  ])('%s', (_, faces, total) => {
    const { rolls } = tableWith().play(checkCharacter, { character, trait: 'Wit' }, faces);

    expect(rolls).toMatchObject([{ total, complication: false }]);
  });

  it('names the top of each band', () => {
    expect(rungs(game).map(({ value }) => value)).toEqual([5, 10, 15, 20, 30, 31]);
  });
});

describe('creation', () => {
  const SIX_DICE = rated({ sword: '5D', dodge: '5D', search: '5D' });

  it('shares 12D among four attributes, of 1D to 4D each', () => {
    expect(broken(game, { Might: '4D', Agility: '4D', Wit: '3D', Charm: '1D' })).toEqual([]);
    expect(broken(game, { ...EVEN, Might: '3D+1' })).toEqual([expect.stringContaining('budget of 12D')]);
    expect(broken(game, { Might: '4D+1', Agility: '4D', Wit: '3D', Charm: '0D+2' })).toEqual([
      'Might is 4D+1, above the most of 4D.',
      'Charm is 0D+2, below the least of 1D.',
    ]);
  });

  it('shares 7D among skills and perks, with 2D at most on a skill', () => {
    expect(reviewed(game, EVEN, { skills: SIX_DICE, options: carrying('Recall') })).toMatchObject({
      faults: [],
      notes: [],
    });
    expect(broken(game, EVEN, { skills: SIX_DICE, options: carrying('Lucky') })).toEqual([
      'The skills and options take 8D, which is 1D over the budget of 7D.',
    ]);
    expect(broken(game, EVEN, { skills: rated({ sword: '5D+1' }) })).toEqual([
      expect.stringContaining('The most is +2D'),
    ]);
  });

  it('buys three dice of specialization with one, but not for a combat skill', () => {
    expect(broken(game, EVEN, { skills: [...SIX_DICE, ...rated({ 'athletics: running': '6D' })] })).toEqual(
      [],
    );
    expect(broken(game, EVEN, { skills: rated({ 'sword: rapier': '4D' }) })).toEqual([
      'sword has no specializations.',
    ]);
  });

  it('allows two complications, which give no dice', () => {
    const two = carrying('Age', 'Gremlins');

    expect(reviewed(game, EVEN, { options: two }).notes).toEqual(['7D of the 7D for skills is not spent.']);
    expect(broken(game, EVEN, { options: [...two, { name: 'Crazy' }] })).toEqual([
      'There are 3 complications. The most is 2.',
    ]);
  });

  it('rests brawling and the hand weapons on Might', () => {
    const skills = ['brawling', 'axe', 'knife', 'mace', 'pole-arm', 'sword'];

    expect(new Set(skills.map((id) => game.skills[id]?.attribute))).toEqual(new Set(['might']));
  });
});

describe('static defenses', () => {
  it('of the Cybercop are Dodge 13, Block 15 and Soak 12 (21)', () => {
    const cop = (gear) =>
      sheetOf(game, miniHero({ skills: rated({ dodge: '4D+1', brawling: '5D' }), gear }, { Might: '4D' }));

    expect(scores(cop([]))).toMatchObject({ dodge: 13, block: 15, soak: 12 });
    expect(scores(cop([{ name: 'plating', armor: '+3' }, { name: 'body armor' }])).soak).toBe(21);
  });

  it('of the Goblin are Dodge 10, Block 4, Parry 4 and Soak 4 (8)', () => {
    const goblin = (gear) =>
      sheetOf(game, miniHero({ skills: rated({ dodge: '3D+1' }), gear }, { Might: '1D+1' }));

    expect(scores(goblin([]))).toEqual({ dodge: 10, block: 4, parry: 4, soak: 4 });
    expect(scores(goblin(carrying('shield'))).soak).toBe(8);
  });

  it('take Parry from the weapon in hand: 5D+1 is 16', () => {
    const parry = (...gear: string[]) =>
      scores(sheetOf(game, miniHero({ skills: rated({ sword: '5D+1' }), gear: carrying(...gear) })))['parry'];

    expect([parry('sword'), parry('axe', 'sword'), parry()]).toEqual([16, 9, 16]);
  });

  it('count a bonus die as 3, follow advancement, and ignore wounds', () => {
    const table = tableWith({
      gear: [{ name: 'boots', bonuses: [{ trait: 'dodge', bonus: '+1D' }] }],
      health: { wound: 'severely-wounded' },
      points: { character: 3 },
    });
    expect(scores(table.sheet('Hero'))).toMatchObject({ dodge: 12, soak: 9 });

    table.play(advanceTrait, { character, trait: 'dodge' });
    expect(scores(table.sheet('Hero'))).toMatchObject({ dodge: 13 });
  });

  it.each([
    ['leather', 11],
    ['shield', 13],
    ['chain', 15],
    ['plate', 18],
  ])('add %s to a Soak of 9', (name, soak) => {
    expect(soakOf(game, sheetOf(game, miniHero({ gear: [{ name }] })))).toBe(soak);
  });
});

describe('wounds', () => {
  it.each([
    [9, 'healthy'],
    [10, 'stunned'],
    [13, 'wounded'],
    [22, 'mortally-wounded'],
    [25, 'dead'],
  ])('come from %d damage less a Soak of 9, with no roll', (total, wound) => {
    const table = tableWith();

    table.play(damageCharacter, { character, damage: { total } });

    expect(table.sheet('Hero').health.wound).toBe(wound);
  });

  it.each([
    ['wounded', { days: 3 }, [2, 2, 2], 'stunned'],
    ['incapacitated', { weeks: 2 }, [2, 3, 3], 'severely-wounded'],
    ['mortally-wounded', { weeks: 5 }, [2, 3, 3], 'mortally-wounded'],
    ['mortally-wounded', { weeks: 5 }, [3, 3, 3], 'incapacitated'],
  ])('of %s, after a rest of %j and a Might roll of %j, are %s', (wound, time, faces, after) => {
    const table = tableWith({ health: { wound, conditions: [{ name: 'stable' }] } });

    table.play(restCharacter, { character, ...time }, faces);

    expect(table.sheet('Hero').health.wound).toBe(after);
  });

  it('are lifted a level by medicine', () => {
    const table = new Table(
      game,
      miniHero({ health: { wound: 'severely-wounded' } }),
      miniHero({ name: 'Doc' }),
    );

    table.play(healCharacter, { character, healer: 'Doc' }, [5, 5, 5]);

    expect(table.sheet('Hero').health.wound).toBe('wounded');
  });
});

describe('hero points', () => {
  const check = (heroPoints: number) => ({ character, trait: 'Wit', heroPoints });

  it('start at one, which can buy a clue', () => {
    const table = tableWith();
    expect(table.refusal(checkCharacter, check(2))?.code).toBe('not-enough-points');

    const { text } = table.play(spendPoints, { character, points: { other: { hero: 1 } }, reason: 'a clue' });

    expect(text).toMatch(/1 hero point.*a clue/);
    expect(table.sheet('Hero').points.hero).toBe(0);
  });

  it('add 6 each, up to three', () => {
    const table = tableWith({ points: { other: { hero: 5 } } });

    expect(table.refusal(checkCharacter, check(4))?.code).toBe('point-limit');
    expect(table.play(checkCharacter, check(3), [2, 2, 2]).rolls[0]?.total).toBe(24);
    expect(table.sheet('Hero').points.hero).toBe(2);
  });

  it('are all that a roll can take, since character points buy no dice', () => {
    const table = tableWith({ points: { character: 5 } });

    expect(table.refusal(checkCharacter, { ...check(0), characterPoints: 1 })?.code).toBe('unknown-point');
  });
});

describe('perks', () => {
  it('have the book’s prices', () => {
    const priced = (price: number) =>
      Object.values(game.options ?? {})
        .flatMap((one) => (one.price === price ? one.name : []))
        .join(', ');

    expect([1, 2, 3, 4, 5].map(priced)).toEqual([
      'Dwarf, Attractive, Favors, Recall, Familiar, Totem Spirit',
      'Elf, Reptoid, Daredevil, Destiny, Lucky, Perceptive',
      'Sidekick, ESP, Regeneration, Sorcerer, Telekinesis, X-Ray Vision',
      'Robot, Flying',
      'Energy Blast',
    ]);
  });

  it.each([
    [{ species: 'Dwarf' }, 'Might', 'Agility'],
    [{ options: carrying('Elf') }, 'Agility', 'Might'],
  ])('let %j have 5D of %s, and only 3D of %s', (rest, high, low) => {
    expect(broken(game, { Wit: '2D', Charm: '2D', [high]: '5D', [low]: '3D' }, rest)).toEqual([]);
    expect(broken(game, { ...EVEN, Charm: '2D', [low]: '4D' }, rest)).toEqual([
      `${low} is 4D, above the most of 3D.`,
    ]);
  });

  it('give a dwarf +2 at the forge', () => {
    const { rolls } = tableWith({ species: 'Dwarf' }).play(
      checkCharacter,
      { character, trait: 'smithing' },
      [2, 2, 2],
    );

    expect(rolls).toMatchObject([{ total: 8, modifiers: [{ value: '+2', reason: 'Dwarf' }] }]);
  });

  it('keep a robot from healing by rest', () => {
    const table = tableWith({ species: 'Robot', health: { wound: 'wounded' } }, { Might: '3D+2' });

    table.play(restCharacter, { character, weeks: 1 });

    expect(table.sheet('Hero').health.wound).toBe('wounded');
  });

  it.each(['Lucky', 'Attractive'])('let %s double one roll an evening', (name) => {
    const table = tableWith({ options: [{ name }] }, { Charm: '2D+2' });
    const command = { character, trait: 'seduce', using: [name] };

    expect(table.play(checkCharacter, command, [2, 2, 2, 2]).rolls[0]?.total).toBe(12);
    expect(table.refusal(checkCharacter, command)?.code).toBe('no-uses-left');
  });

  it.each(['Destiny', 'Favors', 'Perceptive', 'Enemies'])('count %s once an evening', (option) => {
    const table = tableWith({ options: [{ name: option }] });

    table.play(useOption, { character, option }, [], ANA);

    expect(table.refusal(useOption, { character, option })?.code).toBe('no-uses-left');
  });

  it('cost ten character points a die later', () => {
    const table = tableWith({ points: { character: 25 } });

    table.play(buyOption, { character, name: 'Lucky' }, [], ANA);

    expect(table.sheet('Hero')).toMatchObject({ options: [{ id: 'lucky' }], points: { character: 5 } });
  });
});

it.each([
  ['sword', 5],
  ['athletics: running', 2],
  ['Wit', 30],
])('raises %s by a pip for %d points, with no limit roll', (trait, price) => {
  const table = tableWith({ skills: rated({ sword: '5D+1' }), points: { character: 30 } });

  table.play(advanceTrait, { character, trait });

  expect(table.sheet('Hero').points.character).toBe(30 - price);
});

it('heals a level an hour with Regeneration', () => {
  const table = tableWith({ options: carrying('Regeneration'), health: { wound: 'incapacitated' } });

  table.play(restCharacter, { character, minutes: 150 });

  expect(table.sheet(character).health.wound).toBe('wounded');
});

it('lets a player start in plate with a shield, and no more', () => {
  const faultsWith = (...names: string[]) =>
    playerGearFaults(game, sheetOf(game, miniHero({ gear: carrying(...names) })));

  expect(faultsWith('plate', 'shield')).toEqual([]);
  expect(faultsWith('plate', 'shield', 'shield')).toMatchObject([{ pointer: '/gear/2' }]);
});
