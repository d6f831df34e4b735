import { addEffect, endEffect } from '../commands/character/effects';
import { LIMITS } from '../kernel/limits';
import { grimoire } from '../sheets/testing/grimoire';
import { ANA, Arena, carrying } from './testing/arena';
import { hero, spellbound, thug } from './testing/spellbound';

const SHOT = { target: 'Thug', range: 'point-blank' };
const duel = (more = {}) => spellbound([hero(more), thug({ open: true })]);
const charm = (on, add, more = {}) => ({ name: 'Charm', modifiers: [{ on, add }], ...more });

describe('each number that an effect changes', () => {
  it('a bonus to every roll reaches the attack, and neither damage nor resistance', () => {
    const fight = duel().give('Hero', { name: 'blessed' }).give('Thug', { name: 'blessed' });
    expect(fight.text).toBe('Thug gains the effect “Blessed” for 2 rounds.');

    fight.when('attack', SHOT);

    expect(fight.last.rolls.map(({ code }) => code)).toEqual(['4D', '3D+2', '3D']);
    expect(fight.text).toContain('+1D Blessed');
  });

  it('a bonus to an attribute reaches the skills under it, and resistance if that is the attribute', () => {
    const heighten = (trait) => ({ name: trait, modifiers: [{ on: 'roll', trait, add: '+1D' }] });
    const fight = duel().give('Hero', heighten('Coordination')).give('Hero', heighten('Reflexes'));

    fight.give('Thug', heighten('Physique')).when('attack', SHOT);

    expect(fight.reasons('attack')).toEqual(['+1D Coordination']);
    expect(fight.reasons('resistance')).toEqual(['+1D Physique']);
  });

  it.each([
    ['Hero', 'attack', 'attack', '5D'],
    ['Hero', 'damage', 'damage', '5D+2'],
    ['Thug', 'resistance', 'resistance', '5D'],
    ['Thug', 'armor', 'resistance', '5D'],
    ['Thug', 'evasion', 'defense', '5D'],
  ])('+2D on %s’s %s makes the %s roll %s', (who, on, purpose, code) => {
    const fight = duel().give(who, charm(on, '+2D'));

    fight.when('attack', { ...SHOT, defense: 'dodge' });

    expect([fight.roll(purpose).code, fight.reasons(purpose)]).toEqual([code, ['+2D Charm']]);
  });

  it('defense is the number to hit, on which a die is 3', () => {
    const fight = duel().give('Thug', charm('defense', '+1D')).when('attack', SHOT);

    expect(fight.text).toContain('A miss (6 against 8: 10 base, -5 point-blank range, +3 Charm)');
  });

  it('initiative, from an effect given before the fight', () => {
    const fight = new Arena(grimoire(), [hero(), thug()]).give('Thug', charm('initiative', '+1D'));

    expect(fight.when('start').encounter.order).toEqual(['thug', 'hero']);
  });

  it.each([
    [{ add: '+4' }, 7],
    [{ times: 2 }, 10],
  ])('%j on move makes a walk %d m', (change, distance) => {
    const fight = duel().give('Hero', { name: 'Wings', modifiers: [{ on: 'move', ...change }] });

    expect(fight.when('move', { pace: 'walk' }).event('combatant-moved')).toMatchObject({ distance });
  });

  it('a free action takes its die off the penalty', () => {
    const fight = duel().give('Hero', charm('actions', '+1')).when('declare', { actions: 3 });

    expect(fight.when('attack', SHOT).reasons('attack')).toEqual(['-2D extra actions', '+1D Charm']);
  });

  it('scale makes a giant easier to hit and harder to hurt', () => {
    const fight = duel().give('Thug', charm('scale', '+6')).when('attack', SHOT);

    expect([fight.reasons('attack'), fight.reasons('resistance')]).toEqual([['+6 scale'], ['+6 scale']]);
  });

  it('of two borrowed ratings the better counts', () => {
    const borrowed = (atLeast) => ({ name: atLeast, modifiers: [{ on: 'attack', atLeast }] });
    const fight = duel()
      .give('Hero', borrowed('5D'))
      .give('Hero', borrowed('6D'))
      .give('Hero', borrowed('4D'));

    expect(fight.when('attack', SHOT).roll('attack').code).toBe('6D');
  });
});

describe('a second effect of the same name', () => {
  it('takes the first one’s place, and starts its time again', () => {
    const fight = duel().give('Hero', { name: 'Blessed', rank: 2 }).endTurns(2);

    fight.give('Hero', { name: 'Blessed' }).endTurns(2).when('attack', SHOT);

    expect(fight.reasons('attack')).toEqual(['+1D Blessed']);
  });

  it('adds its rank where the ruleset says so', () => {
    const fight = duel().give('Hero', { name: 'Poisoned', rank: 2 }).give('Hero', { name: 'Poisoned' });

    expect(fight.when('attack', SHOT).reasons('attack')).toEqual(['-3 Poisoned']);
  });
});

describe('how long an effect lasts', () => {
  it('two rounds are over when the second has ended', () => {
    const fight = duel({ open: true }).give('Hero', { name: 'Blessed' });

    expect(fight.endTurns(3).effects('Hero')).toEqual(['Blessed']);
    expect(fight.endTurns(1).text).toBe("“Blessed” on Hero ends. Round 3. It is Hero's turn.");
  });

  it('minutes run down with the rounds, and outlast the fight', () => {
    const fight = duel().give('Hero', { name: 'Poisoned' }).give('Hero', { name: 'Blessed' });

    fight.endTurns(2).when('end');

    expect(fight.sheet('Hero').effects).toMatchObject([{ name: 'Poisoned', secondsLeft: 1795 }]);
  });

  it('rounds end for someone who leaves the fight', () => {
    const fight = duel().give('Thug', { name: 'Poisoned' }).give('Thug', { name: 'Blessed' });

    expect(fight.when('leave', { combatant: 'Thug' }).effects('Thug')).toEqual(['Poisoned']);
  });

  it('until someone’s turn begins, or they leave', () => {
    const until = () => duel().give('Hero', { name: 'Blessed', untilTurnOf: 'Thug' });

    expect(until().when('attack', SHOT).effects('Hero')).toEqual(['Blessed']);
    expect(until().endTurns(1).effects('Hero')).toEqual([]);
    expect(until().when('leave', { combatant: 'Thug' }).effects('Hero')).toEqual([]);
  });

  it('until its bearer is hurt, by a blow or by the game master’s word', () => {
    const until = () => duel().give('Thug', charm('move', '+1', { untilHurt: true }));
    const harmless = { resistance: [5, 5, 5] };

    expect(until().when('attack', SHOT, harmless).effects('Thug')).toEqual(['Charm']);
    expect(until().when('attack', SHOT).effects('Thug')).toEqual([]);
    expect(until().set('Thug', { wound: 'wounded' }).effects('Thug')).toEqual([]);
  });

  it.each([
    ['Hero', 'attack'],
    ['Hero', 'damage'],
    ['Hero', 'piercing'],
    ['Thug', 'defense'],
    ['Thug', 'armor'],
    ['Thug', 'resistance'],
  ])('until used, on %s’s %s', (who, on) => {
    const fight = duel().give(who, charm(on, '+1', { untilUsed: true }));

    expect(fight.when('move', { pace: 'walk' }).effects(who)).toEqual(['Charm']);
    expect(fight.when('attack', SHOT).effects(who)).toEqual([]);
  });

  it('a bonus to damage waits for a hit', () => {
    const fight = duel().give('Hero', charm('damage', '+1D', { untilUsed: true }));

    expect(fight.when('attack', { target: 'Thug' }).effects('Hero')).toEqual(['Charm']);
  });

  it('one use reaches both the attack and its damage, whatever happens in a pause between them', () => {
    const modifiers = ['attack', 'damage'].map((on) => ({ on, add: '+1D' }));
    const fight = duel({ prompts: 'ask' }).give('Hero', { name: 'True strike', modifiers, untilUsed: true });

    fight.when('attack', { target: 'Thug' }).give('Thug', { name: 'Poisoned' }).set('Thug', { side: 'mob' });
    expect(fight.prompt).toMatchObject({ kind: 'boost', total: 8 });
    fight.when('respond', { choice: fight.prompt!.options[0] });
    expect(fight.reasons('damage')).toEqual(['+1D True strike']);

    expect(fight.when('respond', { choice: 'none' }).effects('Hero')).toEqual([]);
  });

  it('a listed effect keeps its time when it is also to end on use', () => {
    const fight = duel().give('Hero', { name: 'Blessed', untilUsed: true });

    expect(fight.endTurns(4).effects('Hero')).toEqual([]);
  });
});

describe('what an effect forbids', () => {
  it('someone who cannot act can only let the turn go by', () => {
    const fight = duel().give('Hero', { name: 'Frozen' });

    expect(fight.available(ANA).map(({ command }) => command)).toEqual(['end-turn']);
    expect(fight.endTurns(2).refusal('attack', SHOT)).toBeUndefined();
  });

  it('someone who cannot defend is not asked to', () => {
    const fight = spellbound([hero(), thug({ prompts: 'ask', points: { character: 0 } })]);
    fight.give('Thug', { name: 'Pinned', forbids: ['defend'] });

    expect(fight.refusal('attack', { ...SHOT, defense: 'dodge' })).toBe('cannot-defend');
    expect(fight.when('attack', SHOT).prompt).toBeUndefined();
  });

  it('someone who cannot hurry may still walk', () => {
    const fight = duel().give('Hero', { name: 'Mired', forbids: ['hurry'] });

    expect(['walk', 'run'].map((pace) => fight.refusal('move', { pace }))).toEqual([
      undefined,
      'cannot-move',
    ]);
  });
});

describe('undo', () => {
  it.each([
    ['giving', (fight) => fight.give('Thug', { name: 'Frozen' })],
    ['stacking', (fight) => fight.give('Hero', { name: 'Poisoned' })],
    ['ending', (fight) => fight.does(endEffect, { character: 'Hero', effect: 'poisoned' })],
    ['using up', (fight) => fight.when('attack', { target: 'Hero' })],
    ['expiring', (fight) => fight.when('end-turn')],
    ['leaving', (fight) => fight.when('leave', { combatant: 'Hero' })],
  ])('of %s gives back the sheets as they were', (_what, change) => {
    const fight = duel().give('Hero', { name: 'Poisoned' }).give('Hero', { name: 'Blessed', rounds: 1 });
    const before = fight.give('Thug', charm('attack', '+1', { untilUsed: true })).endTurns(1).snapshot;

    expect(change(fight).snapshot).not.toEqual(before);
    expect(fight.when('undo').snapshot).toEqual(before);
  });
});

it('a character bears no more than its limit, though one of them may still be given afresh', () => {
  const fight = duel().give('Hero', { name: 'Blessed' });
  for (let count = 1; count < LIMITS.effectsPerCharacter; count++) fight.give('Hero', charm('move', '+1'));

  expect(fight.run(addEffect, { character: 'Hero', name: 'Frozen' })).toMatchObject({
    code: 'too-many-effects',
    faults: [{ pointer: '/name' }],
  });
  for (let count = 0; count < 200; count++) fight.give('Hero', { name: 'Blessed' });
  expect(fight.effects('Hero')).toHaveLength(LIMITS.effectsPerCharacter);
  expect(fight.sheet('Hero').effects).toHaveLength(2 * LIMITS.effectsPerCharacter);
});

describe('gear', () => {
  const amulet = {
    name: 'amulet',
    bonuses: ['initiative', 'resistance'].map((trait) => ({ trait, bonus: '+1D' })),
  };

  it.each([
    [undefined, '4D'],
    [1, '3D'],
  ])('under revision %s, a bonus to initiative and resistance makes them %s', (revision, code) => {
    const fight = new Arena({ ...grimoire(), revision }, [hero(), thug({ gear: [amulet] })]).when('start');
    expect(fight.roll('initiative').code).toBe(code);

    fight.set('Hero', { active: true }).when('attack', SHOT);
    expect(fight.roll('resistance').code).toBe(code);
  });

  it('carries modifiers only while it is equipped', () => {
    const scope = { name: 'scope', modifiers: [{ on: 'attack', add: '+2', range: ['long'] }] };
    const shot = (item, range) =>
      duel({ gear: [...carrying('pistol'), item] })
        .when('attack', { target: 'Thug', range })
        .reasons('attack');

    expect(shot(scope, 'long')).toEqual(['+2 scope']);
    expect(shot(scope, 'short')).toEqual([]);
    expect(shot({ ...scope, equipped: false }, 'long')).toEqual([]);
  });
});
