import { given, lineUp } from './testing/arena';
import { classic } from './testing/fighters';

const { hero, thug } = classic;
const target = 'Thug';
const SURE = [5, 5, 5];
const duel = () => given('classic', [hero(), thug()]);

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
    const stab = { target, weapon: 'dagger', allOut: true };
    const fight = duel().when('attack', { ...stab, cover: 50 });
    expect(fight.lastAttack).toMatchObject({ targetNumber: 10 - 5 + 6 - 6 });
    expect(fight.roll('damage').code).toBe('4D');
    expect(duel().when('declare', { actions: 2 }).refusal('attack', stab)).toBe('not-the-only-action');
  });

  it.each([
    ['head', 3, 12],
    ['heart', 12, 12],
    ['arm', 3, -2],
    ['leg', 3, -1],
    ['hand', 12, -2],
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
