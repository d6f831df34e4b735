import { carrying, given, rated } from '../../../combat/testing/arena';
import { classic } from '../../../combat/testing/fighters';
import { gameOf } from '../../../sheets/testing/table';

// Each of Mini Six's mechanics is lent alone to the classic game.

const { hero, thug } = classic;
const { combat, points } = gameOf('mini-six');
const HIT = { attack: [5, 5, 5] };

const duel = (houseRules, ours = {}, theirs = {}) =>
  given('classic', [hero(ours), thug(theirs)], { houseRules });

describe('static defenses', () => {
  const { staticDefenses, defenses } = combat;
  const nimble = { skills: rated({ dodge: '4D+1' }) };

  it('stand in for the base of 10, and give way to a dodge that is rolled', () => {
    const numberOf = (body, faces = {}) =>
      duel({ combat: { staticDefenses } }, {}, nimble).when('attack', { target: 'Thug', ...body }, faces)
        .lastAttack;

    expect(numberOf({})).toMatchObject({ targetNumber: 13 });
    expect(numberOf({ defense: 'dodge' }, { defense: [5, 5, 5, 5] })).toMatchObject({ targetNumber: 21 });
  });

  it('can have a full dodge that is not rolled', () => {
    const fight = duel({ combat: { staticDefenses, defenses } }, nimble);

    fight.when('defend', { defense: 'full-dodge' }).when('end-turn').when('attack', { target: 'Hero' });

    expect(fight.lastAttack).toMatchObject({ targetNumber: 23 });
  });
});

it('Soak takes the place of the resistance roll, and counts dice of armor as 3', () => {
  const fight = duel({ equipment: { soak: true } }, {}, { gear: carrying('hard leather') });

  fight.when('attack', { target: 'Thug' }, HIT);

  expect([fight.purposes, fight.event('damage-taken')]).toMatchObject([
    ['attack', 'damage'],
    { resistance: 13 },
  ]);
});

it('hero points go on a roll beside character points, and lighten a wound', () => {
  const houseRules = { points: { hero: points.hero } };
  const fight = duel(
    houseRules,
    { points: { other: { hero: 1 } } },
    { prompts: 'ask', points: { character: 0, other: { hero: 1 } } },
  );

  fight.when(
    'attack',
    { target: 'Thug', defense: 'none', heroPoints: 1, characterPoints: 1 },
    { attack: [2, 2, 2, 2], damage: [3, 3, 3], resistance: [2, 2, 2] },
  );
  expect(fight.roll('attack')).toMatchObject({ total: 14, points: { hero: 1, character: 1 } });

  expect(fight.when('respond', { choice: 'hero-point' }).wound('Thug')).toBe('stunned');
});

it('scale in dice goes on the rolls to hit and to resist', () => {
  const fight = duel({ combat: { options: { scaleInDice: true } } }, {}, { scale: 2 });

  fight.when('attack', { target: 'Thug' });

  expect([fight.roll('attack').code, fight.roll('resistance').code]).toEqual(['5D', '5D']);
});

it('a run adds a roll, and has no check for luck to pass', () => {
  const houseRules = {
    combat: { movement: { paces: { run: combat.movement.paces.run } } },
    points: { luck: { name: 'luck', effect: 'luck' } },
  };
  const fight = duel(houseRules, { points: { luck: 1 } });
  expect(fight.refusal('move', { pace: 'run', luck: true })).toBe('point-not-allowed');

  fight.when('move', { pace: 'run' }, { movement: [3, 4, 5] });

  expect(fight.event('combatant-moved')).toMatchObject({ distance: 44 });
});

it('a perk, and a spell that is maintained or that tires its caster', () => {
  const { optionKinds, options, traditions, powers, effects } = gameOf('mini-six');
  const houseRules = {
    optionKinds,
    options: { sorcerer: options?.sorcerer },
    effects,
    traditions: { wizardry: { ...traditions?.magic, name: 'Wizardry' } },
    powers: { purr: { ...powers?.['beast-tongue'], name: 'Purr', tradition: 'wizardry' } },
  };
  const wizard = hero({ options: carrying('Sorcerer'), powers: carrying('Purr') }, { Magic: '5D' });
  const fight = given('classic', [wizard, thug()], { houseRules });

  fight.when('cast', { power: 'Purr' }, { spell: [2, 2, 2, 2, 2] }).endTurns(2);
  fight.when('cast', { power: 'Purr' }, { spell: [5, 5, 5, 5] }).endTurns(2);

  expect(fight.when('attack', { target: 'Thug' }).roll('attack').code).toBe('2D');
});
