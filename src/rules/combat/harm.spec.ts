import { endEffect } from '../commands/character/effects';
import { ANA, carrying, given } from './testing/arena';
import { classic, d4, quick } from './testing/fighters';

const { hero, thug } = classic;
const duel = (more = {}, houseRules = {}) => given('classic', [hero(), thug(more)], { houseRules });
const targets = [{ combatant: 'Thug' }];
const BODY_POINTS = { injury: { kind: 'body-points' } };

describe('harm', () => {
  it('is rolled once, and each target resists its share, rounded up', () => {
    const both = [{ combatant: 'Hero', share: 0.5 }, { combatant: 'Thug' }];
    const fight = duel().when(
      'harm',
      { targets: both, damage: { dice: '3D' }, source: 'a deadfall' },
      { damage: [5, 4, 4] },
    );
    expect(fight.purposes).toEqual(['damage', 'resistance', 'resistance']);
    expect([fight.wound('Hero'), fight.wound('Thug')]).toEqual(['stunned', 'wounded']);
    expect(fight.text).toContain('Damage to Hero and Thug (a deadfall): 3D, wild 5, dice 4 4 = 13');
    expect(fight.text).toContain('Hero, taking half the damage, is stunned (7 against 6).');
  });

  it('takes a tenth of 30 as 3', () => {
    const fight = duel().when('harm', {
      targets: [{ combatant: 'Thug', share: 0.1 }],
      damage: { total: 30 },
    });
    expect(fight.event('damage-taken')).toMatchObject({ damage: 3 });
  });

  it.each([
    [undefined, '5D'],
    [false, '3D'],
  ])('with armor %s is resisted with %s', (armor, code) => {
    const fight = duel({ gear: carrying('chain mail') }).when('harm', {
      targets,
      damage: { total: 9 },
      armor,
    });
    expect(fight.roll('resistance').code).toBe(code);
  });

  it('takes no action and no turn, passes the turn of someone it puts out, and can be undone', () => {
    const fight = duel();
    const before = fight.snapshot;
    fight.when('harm', { targets: [{ combatant: 'Hero' }], damage: { total: 30 } });
    expect([fight.wound('Hero'), fight.active]).toEqual(['dead', 'thug']);
    expect(fight.text).toMatch(/Hero is dead \(30 against 6\)\. It is Thug's turn\.$/);
    expect(fight.when('undo').snapshot).toEqual(before);
  });

  it('lets a player spend points on the resistance', () => {
    const fight = duel({ prompts: 'ask' }).when('harm', { targets, damage: { total: 10 } });
    expect(fight.prompt).toMatchObject({ kind: 'boost', purpose: 'resistance', total: 6, opposing: 10 });
    expect(fight.text).toMatch(/Thug may spend a point on the resistance roll \(6 against 10\)\.$/);
  });

  it('strikes again at the end of each round, as often as it is told to in all', () => {
    const fight = duel({ stats: { hitPoints: 30 } }, BODY_POINTS).when('harm', {
      targets,
      damage: { total: 4 },
      rounds: 3,
    });
    const lost = () => fight.sheet('Thug').health.hitPointsLost;
    expect([lost(), ...[1, 2, 3].map(() => fight.endTurns(2) && lost())]).toEqual([4, 8, 12, 12]);
  });

  it('stops when its effect is ended', () => {
    const fight = duel().when('harm', { targets, hazard: 'fire', rounds: 5 });
    expect(fight.effects('Thug')).toEqual(['fire']);
    expect(fight.does(endEffect, { character: 'Thug', effect: 'fire' }).endTurns(2).purposes).toEqual([]);
  });

  it.each([
    [{ targets }, 'invalid-harm'],
    [{ damage: { total: 3 } }, 'invalid-harm'],
    [{ targets, damage: { total: 3 }, hazard: 'acid' }, 'invalid-harm'],
    [{ targets, hazard: 'fall' }, 'invalid-harm'],
    [{ targets, hazard: 'acid', distance: 3 }, 'invalid-harm'],
    [{ targets, hazard: 'ennui' }, 'unknown-hazard'],
    [{ targets: [...targets, { combatant: 'thug' }], hazard: 'acid' }, 'named-twice'],
    [{ targets, damage: { dice: '2D', faces: [3] } }, 'wrong-faces'],
    [{ object: 'custard', hazard: 'acid' }, 'unknown-object'],
  ])('refuses %j', (body, code) => {
    expect(duel().refusal('harm', body)).toBe(code);
  });

  it('is the game master’s', () => {
    expect(duel().refusal('harm', { targets, hazard: 'acid' }, ANA)).toBe('gm-only');
  });

  it('leaves a character of d4 dying, who can still be healed', () => {
    expect(
      given('d4', [d4.hero(), d4.thug()])
        .when('harm', { targets, damage: { total: 9 } })
        .wound('Thug'),
    ).toBe('dying');
  });
});

describe('hazards', () => {
  it.each([
    ['fire', '1D'],
    ['extreme cold', '1D'],
    ['wall socket', '1D'],
    ['Strong Acid', '2D+1'],
    ['radiation', '3D'],
    ['botulism', '4D'],
    ['cyanide', '8D+2'],
    ['power-line', '9D'],
  ])('%s does %s', (hazard, code) => {
    expect(duel().when('harm', { targets, hazard }).roll('damage').code).toBe(code);
  });

  it('of a fall are 1D for each 1.5 m', () => {
    expect(
      [3, 6, 7].map(
        (distance) => duel().when('harm', { targets, hazard: 'fall', distance }).roll('damage').code,
      ),
    ).toEqual(['2D', '4D', '4D']);
  });

  it('of a fall under 3 m are nothing, even where no hit is harmless', () => {
    const fight = given('quick', [quick.hero(), quick.thug()]).when('harm', {
      targets,
      hazard: 'fall',
      distance: 2,
    });
    expect([fight.purposes, fight.wound('Thug')]).toEqual([[], 'healthy']);
  });

  it('of poison go past armor, unless the game master says otherwise', () => {
    const resisted = (armor) =>
      duel({ gear: carrying('plate') })
        .when('harm', { targets, hazard: 'botulism', armor })
        .roll('resistance').code;
    expect([resisted(undefined), resisted(true)]).toEqual(['3D', '6D']);
  });
});

describe('an object', () => {
  it.each([
    [4, 'unharmed'],
    [13, 'damaged'],
    [14, 'wrecked'],
  ])('of Toughness 2D that rolls 4 against %d is %s', (total, outcome) => {
    const fight = duel().when('harm', { object: 'hard door', damage: { total } });
    expect(fight.event('object-struck')).toMatchObject({ toughness: 4, outcome });
  });

  it('is struck with an action and a weapon’s damage, and with no roll to hit', () => {
    const fight = duel().when('act', { action: 'break', object: '1D' }, { damage: [5, 5, 5] });
    expect(fight.purposes).toEqual(['damage', 'toughness']);
    expect(fight.text).toMatch(/It is wrecked \(17 against 2\)\.$/);
    expect(fight.refusal('act', { action: 'break', object: '1D' })).toBe('no-actions-left');
  });

  it('feels a stun only if it is electrical', () => {
    const outcome = (object) =>
      duel()
        .when('harm', { object, damage: { total: 20 }, stun: true })
        .event('object-struck').outcome;
    expect([outcome('door'), outcome('control panel')]).toEqual(['unharmed', 'wrecked']);
  });
});

describe('optional rules of damage', () => {
  const blow = (margin) => ({ targets, damage: { total: 6 + margin } });

  it('make a mortal wound from one blow a killing blow', () => {
    const wound = (margin) =>
      duel({}, { injury: { killingBlow: 'mortally-wounded' } })
        .when('harm', blow(margin))
        .wound('Thug');
    expect([wound(12), wound(13)]).toEqual(['incapacitated', 'dead']);
  });

  describe('leave someone who takes two levels in a round', () => {
    const massiveDamage = { levels: 2, rounds: 2, difficulty: 10 };
    const reeling = () =>
      duel({}, { combat: { options: { massiveDamage } } })
        .when('harm', blow(1))
        .when('harm', blow(1));
    const strike = { target: 'Hero' };

    it('able only to defend or move, for two more rounds', () => {
      const fight = reeling();
      expect(fight.text).toContain('Thug reels');
      fight.endTurns(1);
      expect([
        fight.refusal('attack', strike),
        fight.refusal('defend', { defense: 'dodge' }),
        fight.refusal('move'),
      ]).toEqual(['cannot-act', undefined, undefined]);
      expect([
        fight.endTurns(4).refusal('attack', strike),
        fight.endTurns(2).refusal('attack', strike),
      ]).toEqual(['cannot-act', undefined]);
    });

    it('free to act once an Easy roll has shaken it off', () => {
      const fight = reeling()
        .endTurns(1)
        .when('act', { action: 'rally' }, { rally: [5, 5] });
      expect(fight.endTurns(2).refusal('attack', strike)).toBeUndefined();
    });
  });
});
