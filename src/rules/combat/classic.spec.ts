import { carrying, given, lineUp, rated } from './testing/arena';
import { classic, totalling } from './testing/fighters';

const { hero, thug } = classic;
const target = 'Thug';
const SURE = [5, 5, 5];
const duel = () => given('classic', [hero(), thug()]);

/** The hero's 6D shotgun against a target that resists with 3D and rolls 14. */
const shotgun = (more = {}, options = {}) =>
  given('classic', [hero({ gear: carrying('shotgun') }), thug(more)], options);
const margin = (by: number) => ({
  attack: SURE,
  damage: totalling(14 + by, 6),
  resistance: totalling(14, 3),
});

describe('initiative', () => {
  const start = (faces: Record<string, number[]>, heroes = {}, thugs = {}, houseRules = {}) =>
    lineUp('classic', [hero({}, heroes), thug({}, thugs)], { houseRules }).when('start', {}, faces);

  it('lets the highest Perception roll go first', () => {
    const fight = start({ 'initiative Hero': [2, 2, 2], 'initiative Thug': [3, 2, 2] });
    expect(fight.roll('initiative').trait).toBe('Perception');
    expect(fight.encounter).toMatchObject({ order: ['thug', 'hero'], active: 'thug', round: 1 });
  });

  it('settles a tie by Perception, then Reflexes, then the order of joining', () => {
    expect(start({ 'initiative Hero': [3, 2, 2] }, { Reflexes: '5D' }, { Perception: '3D+1' }).active).toBe(
      'thug',
    );
    expect(start({}, {}, { Reflexes: '3D+1' }).active).toBe('thug');
    expect(start({}).active).toBe('hero');
  });

  it('is rolled once', () => {
    expect(start({}).endTurns(2).purposes).toEqual([]);
  });

  it('is rolled every round where a setting says so', () => {
    const fight = start({}, {}, {}, { combat: { turnOrder: { everyRound: true } } }).endTurns(1);
    fight.when('end-turn', {}, { 'initiative Thug': SURE });
    expect(fight.encounter).toMatchObject({ round: 2, active: 'thug' });
  });

  it('is not reduced by wounds', () => {
    const fight = lineUp('classic', [hero({ health: { wound: 'severely-wounded' } })]).when('start');
    expect(fight.roll('initiative').code).toBe('3D');
  });

  it('puts the surprised last in the first round only', () => {
    const fight = lineUp('classic', [hero(), thug()]).when('start', { surprised: ['party'] });
    expect([fight.active, fight.endTurns(1).active, fight.endTurns(1).active]).toEqual([
      'thug',
      'hero',
      'hero',
    ]);
  });
});

describe('the combat difficulty', () => {
  it('is 10, and an attack that meets it hits', () => {
    expect(duel().when('attack', { target }, { attack: [4, 3, 3] }).lastAttack).toMatchObject({
      targetNumber: 10,
      hit: true,
    });
    expect(duel().when('attack', { target }, { attack: [3, 3, 3] }).lastAttack?.hit).toBe(false);
  });

  it.each([
    [{ weapon: 'dagger' }, 5],
    [{ range: 'point-blank' }, 5],
    [{ range: 'short' }, 10],
    [{ range: 'medium' }, 15],
    [{ range: 'long' }, 20],
    [{ distance: 3 }, 5],
    [{ distance: 8 }, 10],
    [{ distance: 8.5 }, 15],
    [{ distance: 24 }, 20],
    [{ cover: 24 }, 10],
    [{ cover: 25 }, 13],
    [{ cover: 50 }, 16],
    [{ cover: 75 }, 22],
    [{ cover: 50, range: 'medium' }, 21],
  ])('is, with %j, %d', (body, targetNumber) => {
    expect(duel().when('attack', { target, ...body }).lastAttack).toMatchObject({ targetNumber });
  });

  it('is never less than 3', () => {
    expect(duel().when('attack', { target, weapon: 'dagger', allOut: true }).lastAttack).toMatchObject({
      targetNumber: 3,
    });
  });

  it('refuses a shot beyond long range, a blow beyond reach, and full cover', () => {
    expect(duel().refusal('attack', { target, distance: 25 })).toBe('out-of-range');
    expect(duel().refusal('attack', { target, weapon: 'dagger', range: 'short' })).toBe('out-of-range');
    expect(duel().refusal('attack', { target, cover: 100 })).toBe('full-cover');
  });

  it.each([
    ['short', 4],
    ['medium', 21],
  ])('against a prone target at %s range is %d', (range, targetNumber) => {
    const fight = given('classic', [thug(), hero()]).when('act', { action: 'lie-down' }).endTurns(1);
    expect(fight.when('attack', { target, range }).lastAttack).toMatchObject({ targetNumber });
  });
});

describe('actions', () => {
  it('assumes one, and keeps the turn until it is ended', () => {
    const fight = duel().when('attack', { target });
    expect(fight.active).toBe('hero');
    expect(fight.refusal('attack', { target })).toBe('no-actions-left');
    expect(fight.refusal('declare', { actions: 2 })).toBe('already-acted');
  });

  it('takes 1D off all of them for each after the first, but nothing off damage', () => {
    const fight = duel()
      .when('declare', { actions: 2 })
      .when('attack', { target }, { attack: [5, 5] });
    expect([fight.roll('attack').code, fight.roll('damage').code]).toEqual(['2D', '3D+2']);
    expect(fight.when('attack', { target }).roll('attack').code).toBe('2D');
  });

  it('refuses a roll that the penalty leaves without a die', () => {
    expect(duel().when('declare', { actions: 4 }).refusal('attack', { target })).toBe('no-dice');
  });
});

describe('defense', () => {
  const guarded = (defense: string, faces: number[]) =>
    given('classic', [thug(), hero()]).when('defend', { defense }, { defense: faces }).endTurns(1);

  it('replaces the 10 even when lower, until the defender’s next turn', () => {
    const fight = guarded('dodge', [2, 2, 3]).when('declare', { actions: 2 });
    expect(fight.when('attack', { target }).lastAttack).toMatchObject({ targetNumber: 7 });
    expect(fight.when('attack', { target, range: 'medium' }).lastAttack).toMatchObject({ targetNumber: 12 });
    expect(fight.endTurns(2).when('attack', { target }).lastAttack).toMatchObject({ targetNumber: 10 });
  });

  it('parries hand to hand only', () => {
    expect(guarded('parry', SURE).when('attack', { target, weapon: 'dagger' }).lastAttack).toMatchObject({
      targetNumber: 10,
    });
    expect(guarded('parry', [2, 2, 2]).when('attack', { target }).lastAttack).toMatchObject({
      targetNumber: 10,
    });
    expect(duel().refusal('attack', { target, defense: 'parry' })).toBe('cannot-defend');
  });

  it('adds 10 when full, and must then be the only action', () => {
    expect(guarded('full-dodge', [2, 2, 3]).when('attack', { target }).lastAttack).toMatchObject({
      targetNumber: 17,
    });
    expect(duel().when('declare', { actions: 2 }).refusal('defend', { defense: 'full-dodge' })).toBe(
      'not-the-only-action',
    );
    expect(duel().when('defend', { defense: 'full-dodge' }).refusal('attack', { target })).toBe(
      'no-actions-left',
    );
  });

  it('made on being attacked is one more action of the coming turn', () => {
    const fight = duel().when('attack', { target, defense: 'dodge' }, { defense: SURE });
    expect(fight.purposes).toEqual(['defense', 'attack']);
    expect(fight.endTurns(1).refusal('defend', { defense: 'full-dodge' })).toBe('not-the-only-action');
    expect(fight.when('attack', { target: 'Hero' }).roll('attack').code).toBe('2D');
    expect(fight.endTurns(2).when('attack', { target: 'Hero' }).roll('attack').code).toBe('3D');
  });

  it('made on being attacked stands for the next attack too', () => {
    const fight = duel()
      .when('declare', { actions: 2 })
      .when('attack', { target, defense: 'dodge' }, { defense: SURE });
    expect(fight.when('attack', { target, defense: 'dodge' }).lastAttack).toMatchObject({ targetNumber: 15 });
    expect(fight.purposes).toEqual(['attack']);
  });

  it('made in full on being attacked takes the coming turn', () => {
    const fight = duel().when('attack', { target, defense: 'full-dodge' }).endTurns(1);
    expect(fight.active).toBe('thug');
    expect(fight.refusal('attack', { target: 'Hero' })).toBe('no-actions-left');
    expect(fight.refusal('declare', { actions: 1 })).toBe('no-actions-left');
  });
});

describe('options', () => {
  it.each([
    [1, '4D'],
    [2, '5D'],
    [3, '6D'],
    [4, '6D'],
  ])('makes a shot after %d rounds of aiming %s', (rounds, code) => {
    const fight = duel();
    for (let round = 0; round < rounds; round++) fight.when('act', { action: 'aim', target }).endTurns(2);
    expect(fight.when('attack', { target, range: 'long' }).roll('attack').code).toBe(code);
    expect(fight.endTurns(2).when('attack', { target }).roll('attack').code).toBe('3D');
  });

  it('earns one die of aim a round, and loses it over an idle round', () => {
    const fight = duel().when('declare', { actions: 2 }).when('act', { action: 'aim', target });
    expect(fight.refusal('act', { action: 'aim', target })).toBe('already-aimed');
    expect(fight.endTurns(4).when('attack', { target }).roll('attack').code).toBe('3D');
  });

  it('makes an all-out attack 6 easier and 1D harder, as the only action', () => {
    const fight = duel().when('attack', { target, allOut: true });
    expect(fight.lastAttack).toMatchObject({ targetNumber: 4 });
    expect(fight.roll('damage').code).toBe('4D+2');
    expect(duel().when('declare', { actions: 2 }).refusal('attack', { target, allOut: true })).toBe(
      'not-the-only-action',
    );
  });

  it.each([
    ['head', 5, 12],
    ['heart', 15, 12],
    ['arm', 5, -2],
    ['leg', 5, -1],
    ['hand', 15, -2],
  ])('makes a shot at the %s %d harder, for %d more damage', (calledShot, difficulty, damage) => {
    const fight = duel().when('attack', { target, calledShot }, { attack: [6, 6, 5, 5, 5] });
    expect(fight.lastAttack).toMatchObject({ targetNumber: 10 + difficulty });
    expect(fight.roll('damage').bonus).toBe(2 + damage);
  });

  it('adds the gap in scale to a larger attacker’s difficulty and damage', () => {
    const fight = given('classic', [hero({ scale: 3 }), thug({ scale: -9 })]).when(
      'attack',
      { target },
      { attack: [6, 6, 5, 5, 5] },
    );
    expect(fight.lastAttack).toMatchObject({ targetNumber: 22 });
    expect(fight.last.rolls.slice(0, 3).map(({ bonus }) => bonus)).toEqual([0, 14, 0]);
  });

  it('adds it to a smaller attacker’s roll and to the target’s resistance', () => {
    const fight = given('classic', [hero({ scale: -9 }), thug({ scale: 3 })]).when('attack', { target });
    expect(fight.lastAttack).toMatchObject({ targetNumber: 10 });
    expect(fight.last.rolls.map(({ bonus }) => bonus)).toEqual([12, 2, 12]);
  });
});

describe('movement', () => {
  it('is free up to half a Move, in as many steps as one likes', () => {
    const fight = duel()
      .when('move', { distance: 2 })
      .when('attack', { target })
      .when('move', { distance: 3 });
    expect(fight.refusal('move', { distance: 1 })).toBe('no-actions-left');
  });

  it('takes an action and no roll up to one Move', () => {
    const fight = duel().when('move', { distance: 10 });
    expect(fight.purposes).toEqual([]);
    expect(fight.refusal('attack', { target })).toBe('no-actions-left');
  });

  it.each([
    [11, 5],
    [20, 5],
    [30, 10],
    [40, 15],
    [50, 20],
  ])('of %d m has a difficulty of %d', (distance, difficulty) => {
    expect(duel().when('move', { distance }).event('check-made')).toMatchObject({ difficulty });
  });

  it('covers one Move on a failure', () => {
    expect(duel().when('move', { distance: 40 }, { movement: SURE }).event('combatant-moved')).toMatchObject({
      distance: 40,
    });
    expect(duel().when('move', { distance: 40 }).event('combatant-moved')).toMatchObject({ distance: 10 });
  });
});

describe('wounds', () => {
  it('adds a hand weapon to Strength Damage, and armor to Physique', () => {
    const fight = given('classic', [hero(), thug({ gear: carrying('hard leather') })]).when('attack', {
      target,
      weapon: 'dagger',
    });
    expect([fight.roll('damage').code, fight.roll('resistance').code]).toEqual(['3D', '4D+1']);
  });

  it.each([
    [0, 'healthy'],
    [1, 'stunned'],
    [3, 'stunned'],
    [4, 'wounded'],
    [8, 'wounded'],
    [9, 'incapacitated'],
    [12, 'incapacitated'],
    [13, 'mortally-wounded'],
    [15, 'mortally-wounded'],
    [16, 'dead'],
  ])('leaves someone hit by a margin of %d %s', (by, wound) => {
    expect(shotgun().when('attack', { target }, margin(by)).wound(target)).toBe(wound);
  });

  it.each([
    ['stunned', 'wounded'],
    ['wounded', 'severely-wounded'],
    ['severely-wounded', 'incapacitated'],
  ])('makes someone %s who is stunned again %s', (wound, worse) => {
    expect(shotgun({ health: { wound } }).when('attack', { target }, margin(1)).wound(target)).toBe(worse);
  });

  it.each([
    ['wounded', '2D'],
    ['severely-wounded', '1D'],
  ])('leaves the %s %s of a 3D skill', (wound, code) => {
    expect(duel().set('Hero', { wound }).when('attack', { target }).roll('attack').code).toBe(code);
  });

  it('takes 1D off the stunned for this round and the next', () => {
    const fight = shotgun().when('attack', { target }, margin(1)).endTurns(1);
    const codes = [1, 2, 3].map(() => {
      const { code } = fight.when('attack', { target: 'Hero' }).roll('attack');
      fight.endTurns(2);
      return code;
    });
    expect(codes).toEqual(['2D', '2D', '3D']);
  });

  it('lets the incapacitated act at -3D on a stamina roll of 15', () => {
    const skills = rated({ marksmanship: '5D', stamina: '4D' });
    const fight = shotgun({ skills }).when(
      'attack',
      { target },
      { ...margin(9), consciousness: totalling(15, 4) },
    );
    expect(fight.roll('consciousness').trait).toBe('stamina');
    expect(fight.endTurns(1).when('attack', { target: 'Hero' }).roll('attack').code).toBe('2D');
  });

  it('knocks them out on less, and passes over their turn', () => {
    const fight = shotgun().when('attack', { target }, { ...margin(9), consciousness: totalling(14, 3) });
    expect(fight.conditions(target)).toEqual(['unconscious']);
    expect(fight.endTurns(1).encounter).toMatchObject({ active: 'hero', round: 2 });
  });

  it('has the mortally wounded roll Physique each round against the whole minutes gone by', () => {
    const fight = shotgun().when('attack', { target }, margin(13));
    const nothing = { survival: [1, 2, 2, 2] };
    fight.endTurns(35).when('end-turn', {}, nothing);
    expect(fight.event('check-made')).toMatchObject({ total: 2, difficulty: 2, success: true });
    expect(fight.when('end-turn', {}, nothing).wound(target)).toBe('dead');
  });

  it.each([
    [9, 'wounded'],
    [1, 'stunned'],
  ])('makes a stun weapon’s margin of %d %s', (by, wound) => {
    const fight = given('classic', [hero({ gear: [{ name: 'shotgun', stun: true }] }), thug()]);
    expect(fight.when('attack', { target }, margin(by)).wound(target)).toBe(wound);
  });

  it('puts a minor character out past its last level', () => {
    const fight = shotgun({ woundLevels: 1 }).when('attack', { target }, margin(4));
    expect(fight.event('combatant-out')).toMatchObject({ combatant: 'thug' });
  });

  it('takes all that gets past armor off Body Points', () => {
    const houseRules = { injury: { kind: 'body-points' } };
    const fight = shotgun({ stats: { hitPoints: 30 }, gear: carrying('chain mail') }, { houseRules });
    fight.when('attack', { target }, { attack: SURE, damage: totalling(20, 6), resistance: [3, 2] });
    expect(fight.event('damage-taken')).toMatchObject({ hitPointsLost: 15, wound: 'wounded' });
  });

  it('lifts one level with medicine', () => {
    const treat = (medicine: number[]) =>
      duel().set(target, { wound: 'severely-wounded' }).when('act', { action: 'heal', target }, { medicine });
    expect([treat(SURE).wound(target), treat([5, 5, 4]).wound(target)]).toEqual([
      'wounded',
      'severely-wounded',
    ]);
  });
});

describe.each([
  ['legend', { base: 2, floor: 1, full: 2, ranges: [-1, 1, 2], covers: [1, 1, 2] }],
  ['single-die', { base: 5, floor: 2, full: 3, ranges: [-2, 2, 4], covers: [1, 2, 4] }],
  ['miniatures', { base: 5, floor: 2, full: 3, ranges: [-2, 2, 4], covers: [1, 2, 4] }],
])('%s', (game, { base, floor, full, ranges, covers }) => {
  const attack = (body: object) =>
    given(game, [hero({ scale: 6 }), thug()]).when('attack', { target, ...body });
  const above = (body: object) =>
    Number((attack(body).lastAttack as { targetNumber?: number }).targetNumber) - base;

  it('has target numbers of its own, and no scale', () => {
    expect(above({})).toBe(0);
    expect(['point-blank', 'medium', 'long'].map((range) => above({ range }))).toEqual(ranges);
    expect([25, 50, 75].map((cover) => above({ cover }))).toEqual(covers);
    expect(above({ range: 'point-blank', allOut: true })).toBe(floor - base);
  });

  it('has its own bonus for a full defense', () => {
    const bonus = (defense: string) => attack({ defense }).roll('defense').bonus;
    expect(bonus('full-dodge') - bonus('dodge')).toBe(full);
  });

  it('has no called shots', () => {
    expect(given(game, [hero(), thug()]).refusal('attack', { target, calledShot: 'head' })).toBe(
      'not-in-this-game',
    );
  });
});
