import { editCharacter } from '../commands/character/edit';
import { endEffect, useOption } from '../commands/character/effects';
import { grimoire, knowing } from '../sheets/testing/grimoire';
import { ANA, Arena, BEN, carrying } from './testing/arena';
import { hero, spellbound, thug } from './testing/spellbound';

const SHOT = { target: 'Thug', range: 'point-blank' };
const duel = (options, foe = {}, more = {}) => spellbound([hero({ options, ...more }), thug(foe)]);
const TROLL = { species: 'Troll', gear: carrying('hard leather') };

it('a species’ options apply themselves, for each rank', () => {
  const fight = duel([], TROLL).when('attack', SHOT);

  expect(fight.reasons('resistance')).toEqual(['+2 Hardiness', '+1D+1 armor', '+1D Scales']);
});

it('physical armor is no help against energy', () => {
  const fight = duel([], { species: 'Troll' }, { gear: carrying('laser pistol') }).when('attack', SHOT);

  expect(fight.reasons('resistance')).toEqual(['+2 Hardiness']);
});

it('Hardiness helps against Body Points too, where only armor is rolled', () => {
  const game = grimoire({ injury: { kind: 'body-points' } });
  const foe = thug({ options: [{ name: 'Hardiness', rank: 3 }], stats: { hitPoints: 30 } });

  expect(spellbound([hero(), foe], game).when('attack', SHOT).text).toContain(
    'loses 5 Body Points (8 against 3: 0 armor, +3 Hardiness)',
  );
});

it.each([
  [1, '4D+3'],
  [2, '3D+3'],
  [5, '3D+2'],
])('%d ranks of piercing cancel armor and nothing else, leaving %s', (rank, code) => {
  expect(
    duel([{ name: 'Keen', rank }], TROLL)
      .when('attack', SHOT)
      .roll('resistance').code,
  ).toBe(code);
});

it('a natural weapon is always at hand, and grows with its rank', () => {
  const fight = duel([{ name: 'Claws', rank: 2, detail: 'talons' }], {}, { gear: [] });

  expect(fight.available(ANA).map(({ text }) => text)).toContainEqual(expect.stringContaining('talons'));
  expect(fight.when('attack', { target: 'Thug' }).text).toContain('Hero attacks Thug with talons');
  expect([fight.roll('attack').trait, fight.roll('damage').code]).toEqual(['brawling', '4D']);
});

it.each([
  ['Physique', 'dagger', ['+1 Mighty', '+1D dagger']],
  ['Physique', 'pistol', []],
  ['Reflexes', 'dagger', ['+1D dagger']],
])('Mighty in %s gives a %s %j', (trait, weapon, reasons) => {
  const fight = duel([{ name: 'Mighty', trait }]).when('attack', { ...SHOT, weapon });

  expect(fight.reasons('damage')).toEqual(reasons);
});

it('a least total is for the skill’s roll, and not for the damage that follows', () => {
  const options = [
    { name: 'Steady', trait: 'melee combat' },
    { name: 'Mighty', trait: 'Physique' },
  ];
  const fight = duel(options).when('attack', { target: 'Thug', weapon: 'dagger' });

  expect([fight.roll('attack').total, fight.roll('damage').total]).toEqual([9, 7]);
});

it('someone who is alert is never surprised', () => {
  const fight = new Arena(grimoire(), [hero({ options: knowing('Alert') }), thug()]);

  fight.when('start', { surprised: ['Hero', 'Thug'] });

  expect(fight.encounter.combatants.map(({ surprised }) => surprised)).toEqual([false, true]);
});

describe('switching an option on', () => {
  it('for one attack reaches its damage and the target’s armor, across a pause', () => {
    const fight = duel(knowing('Ambusher'), { ...TROLL, prompts: 'ask' });

    fight.when('attack', { ...SHOT, using: ['ambusher'] }).when('respond', { choice: 'none' });

    expect(fight.reasons('damage')).toEqual(['+1D Ambusher']);
    expect(fight.reasons('resistance')).toContain('-1D pierced');
    expect(fight.sheet('Hero').effects).toEqual([]);
  });

  it('for a round counts one use, which an undo gives back', () => {
    const fight = duel(knowing('Lucky')).when('declare', { actions: 2 });
    const before = fight.snapshot;
    const lucky = { target: 'Thug', using: ['Lucky'] };

    fight.when('attack', lucky, {}, ANA).when('attack', lucky, {}, ANA);
    expect(fight.reasons('attack')).toEqual(['+2 Lucky', '-1D extra action']);
    expect(fight.last.visibility).toBe('public');
    expect(fight.endTurns(2).refusal('attack', lucky)).toBe('no-uses-left');

    for (let count = 0; count < 4; count++) fight.when('undo');
    expect(fight.snapshot).toEqual(before);
  });

  it('needs no turn and no action, and its player may switch it off', () => {
    const fight = duel([{ name: 'Lucky', rank: 2 }]).endTurns(1);
    const lucky = { character: 'Hero', option: 'Lucky' };

    expect(fight.run(useOption, lucky, {}, BEN)?.code).toBe('not-your-character');
    expect(fight.does(useOption, lucky, ANA).text).toBe('Hero uses Lucky.');
    expect(fight.run(useOption, lucky, {}, ANA)?.code).toBe('already-on');
    fight.does(endEffect, { character: 'Hero', effect: 'Lucky' }, ANA).does(useOption, lucky, ANA);
    expect(fight.sheet('Hero').options).toMatchObject([{ used: 2 }]);
  });

  it('leaves one without numbers to the game master, and counts it', () => {
    const fight = duel(knowing('Hunch')).does(useOption, { character: 'Hero', option: 'Hunch' }, ANA);

    expect(fight.text).toBe('Hero uses Hunch, and the game master says what comes of it.');
    expect(fight.run(useOption, { character: 'Hero', option: 'Hunch' })?.code).toBe('no-uses-left');
  });
});

it('options stay as they are during a fight, while the rest of the sheet may be edited', () => {
  const fight = duel(knowing('Lucky')).give('Hero', { name: 'Blessed' });
  const edit = (changes) => fight.run(editCharacter, { character: 'Hero', changes })?.code;

  expect([edit({ options: [] }), edit({ notes: 'Owes the inn.' })]).toEqual(['in-encounter', undefined]);
});
