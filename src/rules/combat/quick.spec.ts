import { carrying, given, lineUp, rated } from './testing/arena';
import { quick, totalling } from './testing/fighters';

const { hero, thug } = quick;
const target = 'Thug';
const SURE = [5, 5, 5];
const duel = () => given('quick', [hero(), thug()]);
const margin = (by: number) => ({
  attack: SURE,
  damage: totalling(14 + by, 6),
  resistance: totalling(14, 3),
});

it('lets the highest Perception roll go first', () => {
  expect(lineUp('quick', [hero(), thug()]).when('start', {}, { 'initiative Thug': SURE }).active).toBe(
    'thug',
  );
});

it('allows as many actions as one likes, but no skill that is left without a die', () => {
  const fight = given('quick', [hero({ skills: rated({ firearms: '6D' }) }), thug()]).when('declare', {
    actions: 6,
  });
  expect(fight.refusal('attack', { target, weapon: 'knife' })).toBe('no-dice');
  expect(fight.when('attack', { target }).roll('attack').code).toBe('1D');
});

describe('an attack', () => {
  it.each([
    [{ weapon: 'knife' }, 8],
    [{ distance: 20 }, 8],
    [{ distance: 21 }, 15],
    [{ distance: 80 }, 23],
    [{ weapon: 'knife', distance: 2 }, 8],
    [{ weapon: 'knife', distance: 3 }, 15],
    [{ weapon: 'knife', distance: 30 }, 23],
  ])('with %j has a difficulty of %d', (body, targetNumber) => {
    expect(duel().when('attack', { target, ...body }).lastAttack).toMatchObject({ targetNumber });
  });

  it('must be higher than the difficulty', () => {
    expect(duel().when('attack', { target }, { attack: [3, 3, 2] }).lastAttack?.hit).toBe(false);
    expect(duel().when('attack', { target }, { attack: [3, 3, 3] }).lastAttack?.hit).toBe(true);
  });

  it('is refused beyond long range', () => {
    expect(duel().refusal('attack', { target, distance: 81 })).toBe('out-of-range');
  });

  it('has only the reaction to beat, if there is one', () => {
    const fight = duel().when('attack', { target, range: 'long', defense: 'dodge' }, { attack: [3, 2, 2] });
    expect(fight.lastAttack).toMatchObject({ targetNumber: 6, hit: true });
  });

  it.each([
    ['knife', {}, 'melee', '4D'],
    ['knife', { distance: 10 }, 'throwing weapons', '4D'],
    ['longsword', {}, 'melee', '5D'],
    ['longsword', { distance: 5 }, 'throwing weapons', '5D'],
    ['handgun', {}, 'firearms', '6D'],
    ['rifle', { distance: 100 }, 'firearms', '8D'],
  ])('with a %s and %j rolls %s, for %s', (weapon, body, trait, damage) => {
    const fight = given('quick', [hero({ gear: carrying(weapon) }), thug()]).when(
      'attack',
      { target, ...body },
      { attack: [6, 6, 5, 5, 5] },
    );
    expect([fight.roll('attack').trait, fight.roll('damage').code]).toEqual([trait, damage]);
  });

  it('gains 1D from each evil point, which does nothing for damage', () => {
    const fight = given('quick', [hero({ points: { evil: 2 } }), thug()]).when('attack', { target });
    expect([fight.roll('attack').code, fight.roll('damage').code]).toEqual(['5D', '6D']);
  });
});

describe('a reaction', () => {
  const dodge = { target, defense: 'dodge' };

  it('has no penalty the first time for someone yet to act, and weighs on every later roll of the round', () => {
    const fight = duel().when('declare', { actions: 2 });
    expect([
      fight.when('attack', dodge).roll('defense').code,
      fight.when('attack', dodge).roll('defense').code,
    ]).toEqual(['3D', '2D']);
    expect(fight.endTurns(1).when('attack', { target: 'Hero' }).roll('attack').code).toBe('1D');
    expect(fight.endTurns(2).when('attack', { target: 'Hero' }).roll('attack').code).toBe('3D');
  });

  it('uses a declared action if one is left, and otherwise counts as one more', () => {
    const fight = given('quick', [thug(), hero()])
      .when('declare', { actions: 2 })
      .when('attack', { target: 'Hero' })
      .endTurns(1);
    fight.when('declare', { actions: 3 });
    expect([
      fight.when('attack', dodge).roll('defense').code,
      fight.when('attack', dodge).roll('defense').code,
    ]).toEqual(['2D', '1D']);
    expect(fight.refusal('attack', dodge)).toBe('no-dice');
  });
});

describe('damage', () => {
  it('is resisted with Strength, or with Stamina where the campaign has it', () => {
    const houseRules = { attributes: { stamina: { name: 'Stamina' } }, skills: { stamina: null } };
    const tough = given('quick', [hero(), thug({}, { Stamina: '4D' })], { houseRules });
    expect(duel().when('attack', { target }, { attack: SURE }).roll('resistance').trait).toBe('Strength');
    expect(tough.when('attack', { target }, { attack: SURE }).roll('resistance').code).toBe('4D');
  });

  it.each([
    [-1, 'stunned', ['stunned']],
    [0, 'wounded', []],
    [5, 'wounded', []],
    [6, 'heavily-wounded', ['prone']],
    [10, 'heavily-wounded', ['prone']],
    [11, 'mortally-wounded', []],
    [15, 'mortally-wounded', []],
    [16, 'dead', []],
  ])('by a margin of %d leaves the target %s', (by, wound, conditions) => {
    const fight = duel().when('attack', { target }, margin(by));
    expect([fight.wound(target), fight.conditions(target)]).toEqual([wound, conditions]);
    expect(fight.endTurns(1).active).toBe(by > 10 ? 'hero' : 'thug');
  });

  it.each([
    ['wounded', 6, 'mortally-wounded'],
    ['heavily-wounded', 6, 'dead'],
    ['wounded', -1, 'wounded'],
  ])('adds its steps: %s and a margin of %d make %s', (wound, by, worse) => {
    expect(duel().set(target, { wound }).when('attack', { target }, margin(by)).wound(target)).toBe(worse);
  });

  it('stuns for a plain die of rounds', () => {
    const fight = duel().when('attack', { target }, { ...margin(-1), stun: [3] });
    expect([fight.endTurns(4).wound(target), fight.endTurns(2).wound(target)]).toEqual([
      'stunned',
      'healthy',
    ]);
  });

  it('adds a stun’s penalty to a wound’s, and keeps the longer of two stuns', () => {
    const fight = duel()
      .set(target, { wound: 'wounded' })
      .when('attack', { target }, { ...margin(-1), stun: [5] });
    fight.endTurns(2).when('attack', { target }, { ...margin(-1), stun: [1] });
    expect(fight.sheet(target).health.conditions).toEqual([{ name: 'stunned', roundsLeft: 4 }]);
    expect(fight.endTurns(1).when('attack', { target: 'Hero' }).roll('attack').code).toBe('1D');
  });

  it.each([
    ['wounded', 8, 'healthy'],
    ['heavily-wounded', 15, 'wounded'],
    ['mortally-wounded', 23, 'heavily-wounded'],
  ])('is lifted from %s by first aid against %d', (wound, difficulty, better) => {
    const fight = duel()
      .set(target, { wound })
      .when('act', { action: 'heal', target }, { medicine: [6, 6, 5, 5, 5] });
    expect(fight.event('check-made')).toMatchObject({ difficulty });
    expect(fight.wound(target)).toBe(better);
  });
});

describe('movement', () => {
  it.each([
    ['walk', 10, 0, undefined],
    ['hustle', 20, 1, undefined],
    ['run', 30, 1, 5],
    ['sprint', 40, 2, 8],
  ])('at a %s covers %d m for %d actions', (pace, distance, used, difficulty) => {
    const fight = duel()
      .when('declare', { actions: 2 })
      .when('move', { pace }, difficulty ? { movement: Array(1 + used).fill(5) } : {});
    expect(fight.event('combatant-moved')).toMatchObject({ distance });
    expect(fight.encounter.combatants[0]?.used).toBe(used);
    expect(fight.event('check-made')).toEqual(difficulty && expect.objectContaining({ difficulty }));
  });

  it('takes no die off a sprint for its own actions, and two off anything else', () => {
    expect(
      duel().when('declare', { actions: 2 }).when('move', { pace: 'sprint' }).roll('movement').code,
    ).toBe('3D');
    const fight = duel().when('declare', { actions: 3 }).when('move', { pace: 'sprint' });
    expect([fight.roll('movement').code, fight.when('attack', { target }).roll('attack').code]).toEqual([
      '2D',
      '1D',
    ]);
  });

  it('needs both actions of a sprint declared', () => {
    expect(duel().refusal('move', { pace: 'sprint' })).toBe('no-actions-left');
  });

  it('rolls balance against the terrain, one step up for a sprint, and covers only the walk on a failure', () => {
    const fight = duel().when('declare', { actions: 2 }).when('move', { distance: 35, terrain: 'Easy' });
    expect(fight.roll('movement').trait).toBe('balance');
    expect(fight.event('check-made')).toMatchObject({ difficulty: 15, success: false });
    expect(fight.event('combatant-moved')).toMatchObject({ distance: 10 });
  });

  it('goes no further than a sprint', () => {
    expect(duel().refusal('move', { distance: 41 })).toBe('too-far');
  });
});

it('makes copies that have none of the original’s wounds, and all of its weapons', () => {
  const fight = given('quick', [thug(), hero()]).when('attack', {
    target: 'Hero',
    weapon: 'knife',
    distance: 5,
  });
  fight.set('Thug', { wound: 'dead' }).when('join', { character: 'Thug', copies: ['thug-1', 'thug-2'] });

  expect(fight.sheet('Thug').gear).toMatchObject([{}, { place: 'dropped' }]);
  expect(fight.sheet('Thug 2')).toMatchObject({
    health: { wound: 'healthy' },
    gear: [{}, { place: 'equipped' }],
    inHand: 'knife',
  });
});
