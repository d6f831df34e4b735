import { carrying, given, rated } from './testing/arena';
import { dnd6, totalling } from './testing/fighters';

const { hero, thug } = dnd6;
const target = 'Thug';
const SURE = [5, 5, 5];
const duel = (heroes = {}, thugs = {}) => given('dnd6', [hero(heroes), thug(thugs)]);
const armed = (...names: string[]) => duel({ gear: carrying(...names) });

/** The hero's sword, 5D, against Brawn 3D that rolls 9. */
const margin = (by: number) => ({ attack: SURE, damage: totalling(9 + by, 5), resistance: [3, 3, 3] });

describe('an attack', () => {
  it.each([
    [{ range: 'point-blank' }, 5],
    [{ range: 'short' }, 10],
    [{ range: 'medium' }, 15],
    [{ range: 'long' }, 20],
    [{ cover: 25 }, 10],
    [{ cover: 50 }, 15],
    [{ cover: 75 }, 20],
  ])('with %j has a target number of %d', (body, targetNumber) => {
    expect(armed('crossbow').when('attack', { target, ...body }).lastAttack).toMatchObject({ targetNumber });
  });

  it('must be higher than it', () => {
    expect(duel().when('attack', { target }, { attack: [1, 2, 2] }).lastAttack).toMatchObject({
      targetNumber: 5,
      hit: false,
    });
    expect(duel().when('attack', { target }).lastAttack?.hit).toBe(true);
  });

  it('does Brawn plus the weapon, against a Brawn roll plus flat armor', () => {
    const fight = duel({}, { gear: carrying('medium armor') }).when('attack', { target });
    expect(fight.event('damage-taken')).toMatchObject({ damage: 10, resistance: 12, severity: 'healthy' });
  });
});

describe('defense', () => {
  it('lets a poor dodge make the target easier to hit, with range and cover still applied', () => {
    const shot = (body: object) =>
      armed('crossbow').when('attack', { target, defense: 'dodge', ...body }, { defense: [1, 1, 1] })
        .lastAttack;
    expect(shot({})).toMatchObject({ targetNumber: 3, hit: true });
    expect(shot({ range: 'medium', cover: 50 })).toMatchObject({ targetNumber: 13, hit: false });
  });

  it.each([
    ['block', 15],
    ['full-block', 5],
  ])('takes the defender’s weapon damage off the blow with a %s', (defense, damage) => {
    const fight = duel().when('attack', { target, defense }, { damage: totalling(25, 5) });
    expect(fight.purposes.slice(0, 4)).toEqual(['attack', 'damage', 'block', 'resistance']);
    expect(fight.event('damage-taken')).toMatchObject({ damage });
  });

  it('limits a round’s blocks to the dice of the weapon’s stat, less one', () => {
    const block = { target, defense: 'block' };
    const fight = duel().when('declare', { actions: 3 }).when('attack', block).when('attack', block);
    expect(fight.refusal('attack', block)).toBe('cannot-block');
    expect(fight.endTurns(2).refusal('attack', block)).toBeUndefined();
    expect(duel({}, { gear: [] }).refusal('attack', block)).toBe('cannot-block');
  });

  it('keeps up a defense taken on one’s own turn, a block for as long as blocks are left', () => {
    const fight = given('dnd6', [thug(), hero({}, { Brawn: '5D' })])
      .when('defend', { defense: 'block' })
      .endTurns(1)
      .when('declare', { actions: 3 });
    expect([1, 2, 3].map(() => fight.when('attack', { target }).purposes.includes('block'))).toEqual([
      true,
      true,
      false,
    ]);
  });

  it('covers one attack out of turn, and costs 1D on the next turn', () => {
    const fight = duel()
      .when('declare', { actions: 2 })
      .when('attack', { target, defense: 'dodge' }, { defense: SURE });
    expect(fight.when('attack', { target }).lastAttack).toMatchObject({ targetNumber: 5 });
    expect(fight.endTurns(1).when('attack', { target: 'Hero' }).roll('attack').code).toBe('2D');
  });

  it('allows as many between turns as the dice of Finesse, each at its full dice', () => {
    const dodge = { target, defense: 'dodge' };
    const fight = given('dnd6', [hero(), thug({}, { Finesse: '2D' })]).when('declare', { actions: 3 });
    fight.when('attack', dodge, { defense: [6, 6] }).when('attack', dodge, { defense: [6, 6] });
    expect(fight.refusal('attack', dodge)).toBe('cannot-defend');
  });

  it.each(['full-dodge', 'full-block'])(
    'makes a %s the turn’s only action, or out of turn the whole next turn',
    (defense) => {
      expect(duel().when('declare', { actions: 2 }).refusal('defend', { defense })).toBe(
        'not-the-only-action',
      );
      expect(
        duel().when('attack', { target, defense }).endTurns(1).refusal('attack', { target: 'Hero' }),
      ).toBe('no-actions-left');
    },
  );

  it('adds 10 to a full dodge, which lasts until the next turn', () => {
    const fight = duel().when('declare', { actions: 2 }).when('attack', { target, defense: 'full-dodge' });
    expect(fight.when('attack', { target }).lastAttack).toMatchObject({ targetNumber: 11 });
    expect(fight.endTurns(2).when('attack', { target }).lastAttack).toMatchObject({ targetNumber: 5 });
  });

  it('takes a successful spell’s difficulty off the damage', () => {
    const cast = (difficulty: number) =>
      duel().when('attack', { target, defense: 'spell', difficulty }).event('damage-taken');
    expect([cast(6), cast(7)]).toMatchObject([{ damage: 4 }, { damage: 10 }]);
  });

  it('lets a spell protect someone else until its caster’s next turn', () => {
    const mage = hero({ name: 'Mage', vocation: 'magic' });
    const fight = given('dnd6', [mage, thug(), hero()])
      .when('defend', { defense: 'spell', target: 'Hero', difficulty: 6 })
      .endTurns(1);
    expect(fight.when('attack', { target: 'Hero' }).event('damage-taken')).toMatchObject({ damage: 4 });
    expect(fight.endTurns(3).when('attack', { target: 'Hero' }).event('damage-taken')).toMatchObject({
      damage: 10,
    });
  });
});

describe('wounds', () => {
  it.each([
    [1, 'stunned'],
    [3, 'stunned'],
    [4, 'wounded'],
    [8, 'wounded'],
    [9, 'incapacitated'],
    [12, 'incapacitated'],
    [13, 'mortally-wounded'],
    [15, 'mortally-wounded'],
    [16, 'dead'],
  ])('leave someone with %d damage left over %s', (by, wound) => {
    expect(duel().when('attack', { target }, margin(by)).wound(target)).toBe(wound);
  });

  it.each([
    ['stunned', 1, 'stunned'],
    ['wounded', 1, 'severely-wounded'],
    ['wounded', 4, 'severely-wounded'],
    ['wounded', 13, 'mortally-wounded'],
  ])('make someone %s who takes %d more %s', (wound, by, worse) => {
    expect(duel().set(target, { wound }).when('attack', { target }, margin(by)).wound(target)).toBe(worse);
  });

  it('end a stun with the next round', () => {
    const fight = duel().when('attack', { target }, margin(1));
    expect([fight.endTurns(3).wound(target), fight.endTurns(1).wound(target)]).toEqual([
      'stunned',
      'healthy',
    ]);
  });

  it('keep the incapacitated conscious only on a Will check of 15', () => {
    const hit = (consciousness: number[]) =>
      duel().when('attack', { target }, { ...margin(9), consciousness });
    expect(hit(SURE).roll('consciousness').trait).toBe('Will');
    expect([hit(SURE).conditions(target), hit([5, 5, 4]).conditions(target)]).toEqual([[], ['unconscious']]);
  });

  it('call for a death roll each round, from 3 and rising by 1', () => {
    const fight = duel().when('attack', { target }, margin(13));
    const rolls = [1, 2, 3, 4, 5].map(() => fight.endTurns(1).event('check-made'));
    expect(rolls).toMatchObject(
      [3, 4, 5, 6, 7].map((difficulty) => ({ difficulty, success: difficulty <= 6 })),
    );
    expect(fight.wound(target)).toBe('dead');
  });

  it('follow a strong enemy’s own thresholds', () => {
    const woundThresholds = { wounded: 10, incapacitated: 20, 'mortally-wounded': 25, dead: 30 };
    expect(duel({}, { woundThresholds }).when('attack', { target }, margin(16)).wound(target)).toBe(
      'wounded',
    );
  });

  it('are lifted one level by a Brain check', () => {
    const fight = duel({ attributes: rated({ Brain: '5D' }) }).set(target, { wound: 'mortally-wounded' });
    expect(fight.when('act', { action: 'heal', target }, { medicine: totalling(25, 5) }).wound(target)).toBe(
      'incapacitated',
    );
  });
});
