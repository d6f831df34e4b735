import { ANA, carrying, given, rated } from '../../../combat/testing/arena';
import { totalling } from '../../../combat/testing/fighters';
import { castPower } from '../../../commands/character/cast';
import { checkCharacter } from '../../../commands/character/check';
import { endEffect } from '../../../commands/character/effects';
import { learnPower } from '../../../commands/character/learn';
import { restCharacter } from '../../../commands/character/rest';
import { liveEffects } from '../../../sheets/active-effects';
import { broken } from '../../../sheets/testing/creation';
import { gameOf, Table } from '../../../sheets/testing/table';
import { EVEN, miniFoe, miniSorcerer } from './testing/fighters';

const game = gameOf('mini-six');
const SPELLS = Object.values(game.powers ?? {}).map(({ name }) => name);
const character = 'Hero';

const duel = (spells: string[], theirs = {}) => given('mini-six', [miniSorcerer(spells), miniFoe(theirs)]);
const rolling = (total: number, dice = 6) => ({ spell: totalling(total, dice) });
const effectsOf = (fight, name: string) => liveEffects(fight.sheet(name)).map((effect) => effect.name);

describe('learning', () => {
  const novice = (count: number, options = carrying('Sorcerer')) =>
    broken(game, EVEN, {
      skills: rated({ magic: '4D' }),
      options,
      powers: carrying(...SPELLS.slice(0, count)),
    });

  it('needs the Sorcerer perk', () => {
    expect(novice(1, [])).toEqual([expect.stringContaining('needs Sorcerer')]);
  });

  it('starts at two spells for each die of magic', () => {
    expect([novice(8), novice(9)]).toEqual([[], ['Mara may start with 8 powers of magic.']]);
  });

  it('costs 2 character points a spell later', () => {
    const table = new Table(game, miniSorcerer([], { points: { character: 5 } }));

    table.play(learnPower, { character, name: 'Fly' }, [], ANA);

    expect(table.sheet('Hero')).toMatchObject({ powers: ['fly'], points: { character: 3 } });
  });
});

it('allows one spell a turn', () => {
  const fight = duel(['Light', 'Bless']).when('declare', { actions: 2 });

  fight.when('cast', { power: 'Light' }, rolling(15, 5));

  expect(fight.refusal('cast', { power: 'Bless' })).toBe('already-cast');
});

it('takes a die off magic for each failure, until an hour’s rest', () => {
  const table = new Table(game, miniSorcerer(['Light']));
  const fail = (dice: number) =>
    table.play(castPower, { character, power: 'Light' }, totalling(2 * dice, dice));
  const magic = (dice: number) =>
    table.play(checkCharacter, { character, trait: 'magic' }, totalling(2 * dice, dice)).rolls[0]?.code;

  fail(6);
  fail(5);
  table.play(restCharacter, { character, minutes: 59 });
  expect(magic(4)).toBe('4D');

  table.play(restCharacter, { character, hours: 1 });
  expect(magic(6)).toBe('6D');
});

it('throws a Lightning Bolt as a second action, for 5D that armor does not stop', () => {
  const fight = duel(['Lightning Bolt'], { gear: carrying('plate') });

  fight.when(
    'cast',
    { power: 'Lightning Bolt', target: 'Foe' },
    { ...rolling(23, 5), attack: [3, 3, 3], damage: totalling(14, 5) },
  );

  expect(fight.last.rolls.map(({ trait, code }) => [trait, code])).toEqual([
    ['magic', '5D'],
    ['throwing', '3D'],
    [undefined, '5D'],
  ]);
  expect(fight.event('check-made')).toMatchObject({ difficulty: 23, success: true });
  expect(fight.event('damage-taken')).toMatchObject({ resistance: 9, wound: 'wounded' });
});

it.each([
  [24, ['Paralysis']],
  [23, []],
])('sets Paralysis at 15 plus a Might roll of 9, so that %d gives %j', (total, effects) => {
  const fight = duel(['Paralysis']);

  fight.when('cast', { power: 'Paralysis', target: 'Foe' }, { ...rolling(total), struggle: [3, 3, 3] });

  expect(effectsOf(fight, 'Foe')).toEqual(effects);
});

it('leaves the paralyzed without a defense', () => {
  const fight = duel(['Paralysis']).when('declare', { actions: 2 });

  fight.when('cast', { power: 'Paralysis', target: 'Foe' }, rolling(25, 5)).when('attack', { target: 'Foe' });

  expect(fight.lastAttack).toMatchObject({ targetNumber: 0, hit: true });
});

it('counts each maintained spell as an action, until it is dropped', () => {
  const fight = duel(['Charm', 'Beast Tongue']);
  const shot = () => fight.endTurns(2).when('attack', { target: 'Foe' }).roll('attack').code;

  fight.when('cast', { power: 'Charm' }, rolling(15));
  expect(shot()).toBe('2D');
  fight.endTurns(2).when('cast', { power: 'Beast Tongue' }, rolling(19, 5));
  expect(shot()).toBe('1D');

  expect(fight.run(endEffect, { character, effect: 'Charm' }, {}, ANA)).toBeUndefined();
  expect(shot()).toBe('2D');
});

it('lets Hasten spare the die of a second action', () => {
  const fight = duel(['Hasten']).when('cast', { power: 'Hasten' }, rolling(23)).endTurns(2);

  expect(fight.when('declare', { actions: 2 }).when('attack', { target: 'Foe' }).roll('attack').code).toBe(
    '3D',
  );
});

it('lets Growth add a scale', () => {
  const fight = duel(['Growth'])
    .when('cast', { power: 'Growth', heroPoints: 1 }, rolling(27))
    .when('end-turn');

  expect(fight.when('attack', { target: 'Hero' }).roll('attack').code).toBe('5D');
});

it('lets Heal lift even a mortal wound, at 23', () => {
  const table = new Table(game, miniSorcerer(['Heal']), miniFoe({ health: { wound: 'mortally-wounded' } }));
  const command = { character, power: 'Heal', target: 'Foe', circumstances: ['mortally wounded'] };

  const { events } = table.play(castPower, command, totalling(23, 6));

  expect(events).toContainEqual(expect.objectContaining({ purpose: 'spell', difficulty: 23 }));
  expect(table.sheet('Foe').health.wound).toBe('incapacitated');
});

it('lets Dispel Magic free someone from stone', () => {
  const fight = duel(['Petrify', 'Dispel Magic']);
  fight.when('cast', { power: 'Petrify', target: 'Foe', heroPoints: 1 }, rolling(30));
  expect(effectsOf(fight, 'Foe')).toEqual(['Petrify']);

  do fight.when('end-turn');
  while (fight.active !== 'hero');
  fight.when('cast', { power: 'Dispel Magic', target: 'Foe', difficulty: 30 }, rolling(30));

  expect(effectsOf(fight, 'Foe')).toEqual([]);
});

it.each(SPELLS)('offers %s to an archmage, who can cast it', (name) => {
  const archmage = miniSorcerer([name], { skills: rated({ magic: '40D' }), health: { wound: 'stunned' } });
  const fight = given('mini-six', [archmage, miniFoe()]);
  const offer = fight.available().find(({ command }) => command === 'cast');
  const body = name === 'Dispel Magic' ? { power: name, difficulty: 20 } : offer?.body;

  fight.when('cast', body);

  expect(fight.event('power-cast')).toMatchObject({ power: name });
  expect(fight.text).not.toMatch(/undefined|NaN|fails/);
});
