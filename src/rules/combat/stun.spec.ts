import { damageCharacter } from '../commands/character/damage';
import { restCharacter } from '../commands/character/rest';
import { attackOdds } from '../odds/attack';
import { minutesUnconscious } from '../sheets/health';
import { carrying, given, GM } from './testing/arena';
import { classic, totalling } from './testing/fighters';

const { hero, thug } = classic;
const target = 'Thug';
const SURE = [5, 5, 5];
const BODY_POINTS = { houseRules: { injury: { kind: 'body-points' } } };
const armed = (gear, more = {}, options = {}) => given('classic', [hero({ gear }), thug(more)], options);
const minutesOf = (fight) => minutesUnconscious(fight.ruleset, fight.sheet(target));
const stunned = () =>
  armed(carrying('stun pistol')).when(
    'attack',
    { target },
    { attack: SURE, damage: totalling(20, 4), resistance: totalling(10, 3) },
  );

describe('a stun', () => {
  it('of 20 against 10 leaves the target wounded, and out for 10 minutes', () => {
    const fight = stunned();
    expect([fight.wound(target), fight.conditions(target), minutesOf(fight)]).toEqual([
      'wounded',
      ['unconscious'],
      10,
    ]);
    expect(fight.text).toMatch(/Thug is wounded \(20 against 10\)\. Thug is unconscious for 10 minutes\.$/);
    expect(fight.when('end-turn').active).toBe('hero');
  });

  it('outlasts the fight and a shorter rest', () => {
    const fight = stunned().when('end');
    const rested = (minutes) => minutesOf(fight.does(restCharacter, { character: target, minutes }));
    expect([minutesOf(fight), rested(4), rested(6)]).toEqual([10, 6, undefined]);
  });

  it('wears off in a fight that lasts long enough', () => {
    const fight = armed([]).when('harm', {
      targets: [{ combatant: target }],
      damage: { total: 7 },
      stun: true,
    });
    expect(fight.endTurns(11).conditions(target)).toEqual(['unconscious']);
    expect(fight.endTurns(1).text).toContain('Thug comes round.');
  });

  it('does nothing if it is resisted', () => {
    const fight = armed(carrying('stun pistol')).when(
      'attack',
      { target },
      { attack: SURE, resistance: SURE },
    );
    expect(fight.conditions(target)).toEqual([]);
  });

  it('comes off Body Points after a roll of stamina', () => {
    const tough = { stats: { hitPoints: 30 }, skills: [{ name: 'stamina', rating: '4D' }] };
    const fight = armed(carrying('stun pistol'), tough, BODY_POINTS).when(
      'attack',
      { target },
      { attack: SURE, damage: totalling(15, 4) },
    );
    expect(fight.roll('resistance')).toMatchObject({ trait: 'stamina', total: 8 });
    expect([fight.sheet(target).health.hitPointsLost, minutesOf(fight)]).toEqual([7, 7]);
  });

  it('never kills under Body Points, in a fight or outside one', () => {
    const blow = { damage: { total: 200 }, stun: true };
    const fight = armed([], { stats: { hitPoints: 30 } }, BODY_POINTS).when('harm', {
      targets: [{ combatant: target }],
      ...blow,
    });
    expect(fight.sheet(target).health).toMatchObject({ wound: 'incapacitated', hitPointsLost: 27 });
    expect(
      fight
        .when('end')
        .does(damageCharacter, { character: target, ...blow })
        .wound(target),
    ).toBe('incapacitated');
  });

  it('counts among the odds of putting the target out', () => {
    const fight = armed(carrying('stun pistol'));
    const { harm } = attackOdds(GM, fight.scene(), fight.encounter, { target });
    expect(harm.out).toBeCloseTo(1 - harm.outcomes.find(({ wound }) => wound === 'healthy').probability, 9);
  });
});

describe('a stun setting', () => {
  const blaster = () =>
    armed([{ name: 'blaster pistol', stunSetting: true }], {
      attributes: [{ name: 'Physique', rating: '12D' }],
    });

  it('is as its wielder likes at first, and takes one more action to change', () => {
    const fight = blaster().when('attack', { target, stun: true });
    expect([fight.roll('attack').code, fight.text]).toEqual(['3D', expect.stringContaining('(set to stun)')]);
    expect(fight.endTurns(2).when('attack', { target, stun: true }).roll('attack').code).toBe('3D');
    expect(fight.endTurns(2).when('attack', { target }).reasons('attack')).toEqual(['-1D extra action']);
  });

  it('can be changed by an action of its own', () => {
    const fight = blaster().when('attack', { target }).endTurns(2).when('act', { action: 'setting' });
    expect(fight.text).toBe('Hero sets the blaster pistol to stun.');
    expect(fight.endTurns(2).when('attack', { target, stun: true }).roll('attack').code).toBe('3D');
  });

  it('stuns only when it is asked to', () => {
    const shot = (stun) =>
      armed([{ name: 'blaster pistol', stunSetting: true }])
        .when('attack', { target, stun }, { attack: SURE })
        .conditions(target);
    expect([shot(true), shot(undefined)]).toEqual([['stunned', 'unconscious'], []]);
  });

  it('is not on every weapon', () => {
    expect(armed(carrying('pistol')).refusal('attack', { target, stun: true })).toBe('no-stun-setting');
    expect(armed(carrying('stun pistol')).refusal('attack', { target, stun: false })).toBe('no-stun-setting');
  });
});

it('keeps the incapacitated who fail to stay awake out for 10D minutes', () => {
  const fight = armed([]).when(
    'harm',
    { targets: [{ combatant: target }], damage: { total: 15 } },
    { minutes: Array(10).fill(3) },
  );
  expect([fight.wound(target), minutesOf(fight)]).toEqual(['incapacitated', 30]);
});

describe('a knockout', () => {
  const knock = (fight, faces) =>
    fight.when('attack', { target, options: ['knockout'] }, { attack: totalling(11, 3), ...faces });

  it('does half the levels, and lasts an hour for each point over the difficulty', () => {
    const fight = knock(armed([]));
    expect(fight.event('damage-taken')).toMatchObject({ damage: 16, resistance: 6 });
    expect([fight.lastAttack.targetNumber, fight.wound(target), minutesOf(fight)]).toEqual([
      8,
      'wounded',
      180,
    ]);
  });

  it('is an ordinary blow if it would do less than two levels', () => {
    const fight = knock(armed([]), { resistance: SURE });
    expect([fight.wound(target), minutesOf(fight)]).toEqual(['stunned', undefined]);
  });

  it.each([
    [32, 8, 180],
    [33, 16, undefined],
  ])('of 16 against %d Body Points takes %d', (hitPoints, lost, minutes) => {
    const fight = knock(armed([], { stats: { hitPoints } }, BODY_POINTS));
    expect([fight.sheet(target).health.hitPointsLost, minutesOf(fight)]).toEqual([lost, minutes]);
  });
});
