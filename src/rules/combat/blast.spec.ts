import { attackOdds } from '../odds/attack';
import { ANA, carrying, given, GM } from './testing/arena';
import { classic, totalling } from './testing/fighters';

const { hero, thug } = classic;
const NAMES = ['Ash', 'Bo', 'Cy'];
const ambush = (gear = carrying('fragmentation grenade'), more = {}) =>
  given('classic', [hero({ gear }), ...NAMES.map((name) => thug({ name, ...more }, { Reflexes: '5D' }))]);
const targets = NAMES.map((combatant, at) => ({ combatant, zone: at + 1 }));
const GOOD = { attack: [5, 5, 5] };
const all = (fight, type) => fight.last.events.filter((event) => event.type === type);

describe('a blast', () => {
  it('rolls once for all, and deals all, half and a quarter, rounded up', () => {
    const fight = ambush().when('attack', { targets }, { ...GOOD, damage: totalling(13, 6) });
    expect(fight.purposes).toEqual(['attack', 'damage', 'resistance', 'resistance', 'resistance']);
    expect(all(fight, 'damage-taken').map(({ damage }) => damage)).toEqual([13, 7, 4]);
  });

  it('finds each zone from a distance, and spares those beyond the last', () => {
    const placed = [3, 8.5, 17].map((distance, at) => ({ combatant: NAMES[at], distance }));
    const fight = ambush().when('attack', { targets: placed }, GOOD);
    expect(all(fight, 'damage-taken').map(({ name, damage }) => [name, damage])).toEqual([
      ['Ash', 12],
      ['Bo', 3],
    ]);
    expect(fight.text).toContain('Cy is beyond the blast.');
  });

  it.each([
    [{ distance: 2 }, 0],
    [{ distance: 8 }, 10],
    [{ distance: 9 }, 15],
    [{ distance: 15 }, 20],
    [{ options: ['spot not visible'] }, 16],
    [{ options: ['uneven ground', 'hard ground'] }, 18],
    [{ options: ['soft ground'] }, 6],
  ])('thrown by a strength of 3D with %j is against %d', (body, difficulty) => {
    expect(
      ambush()
        .when('attack', { targets, ...body })
        .event('blast-placed'),
    ).toMatchObject({ difficulty });
  });

  it('flies no further than the thrower’s strength takes it', () => {
    expect(ambush().why('attack', { targets, distance: 16 }).detail).toContain('reaches 15 m');
  });

  it('harms nobody on a miss, and is used up all the same', () => {
    const fight = ambush([{ name: 'frag grenade', quantity: 2 }]);
    const before = fight.snapshot;
    expect(fight.when('attack', { targets }).purposes).toEqual(['attack']);
    expect(fight.text).toContain('the game master says who is caught in it');
    fight.endTurns(4).when('attack', { targets }).endTurns(4);
    expect(fight.sheet('Hero').gear).toMatchObject([{ quantity: 0 }]);
    expect(fight.refusal('attack', { targets, weapon: 'frag grenade' })).toBe('used-up');
    for (let left = 10; left > 0; left--) fight.when('undo');
    expect(fight.snapshot).toEqual(before);
  });

  it('spares anyone off its centre whose defense is higher than the throw', () => {
    const placed = [
      { combatant: 'Ash', distance: 0 },
      { combatant: 'Bo', zone: 1 },
    ];
    const hurt = (total) =>
      all(
        ambush().when('attack', { targets: placed, distance: 1 }, { attack: totalling(total, 3) }),
        'damage-taken',
      ).map(({ name }) => name);
    expect([hurt(9), hurt(10)]).toEqual([['Ash'], ['Ash', 'Bo']]);
  });

  it.each([
    [1, 14, 1],
    [1, 15, 2],
    [1, 22, 3],
    [1, 23, null],
    [3, 15, null],
  ])('lets someone in zone %d who dodges with %d get to zone %s', (zone, total, end) => {
    const fight = ambush().when(
      'attack',
      { targets: [{ combatant: 'Ash', zone }], defense: 'dodge' },
      { ...GOOD, defense: totalling(total, 5) },
    );
    expect(fight.event('blast-evaded')).toMatchObject({ dived: true, zone: end });
    expect(fight.purposes.includes('damage')).toBe(end !== null);
  });

  it('asks each who has not yet acted, and takes the dodge from their turn', () => {
    const fight = ambush(undefined, { prompts: 'ask', points: { character: 0, fate: 0 } });
    fight.set('Ash', { active: true }).set('Hero', { active: true }).when('attack', { targets }, GOOD);
    expect(fight.prompt).toEqual({
      kind: 'defense',
      combatant: 'bo',
      options: ['dodge', 'none'],
      against: 'hero',
      zone: 2,
    });
    expect(fight.when('respond', { choice: 'dodge' }).prompt).toMatchObject({ combatant: 'cy' });
    expect(fight.when('respond', { choice: 'none' }).purposes[0]).toBe('damage');
    expect(fight.encounter.combatants.map(({ reactions }) => reactions)).toEqual([0, 0, 1, 0]);
  });

  it('can catch its thrower, and is not met by a shield', () => {
    const fight = ambush(carrying('dynamite', 'small shield')).when(
      'attack',
      { targets: [{ combatant: 'Hero', zone: 1 }] },
      GOOD,
    );
    expect(fight.roll('resistance').code).toBe('3D');
  });

  it('of a concussion grenade stuns', () => {
    expect(
      ambush(carrying('concussion grenade')).when('attack', { target: 'Ash' }, GOOD).conditions('Ash'),
    ).toContain('unconscious');
  });

  it('of white phosphorus burns for 4D a round', () => {
    const fight = ambush(carrying('white phosphorus')).when(
      'attack',
      { target: 'Ash' },
      { ...GOOD, resistance: [5, 5, 5] },
    );
    expect(fight.roll('damage').code).toBe('6D+2');
    expect(fight.endTurns(4).roll('damage').code).toBe('4D');
  });

  it('of tear gas does no damage, and takes a die off agility and coordination', () => {
    const fight = ambush(carrying('tear gas')).when('attack', { target: 'Ash' }, GOOD);
    expect(fight.purposes).toEqual(['attack']);
    expect(fight.endTurns(1).when('attack', { target: 'Hero' }).reasons('attack')).toEqual(['-1D choking']);
  });

  it('from a mortar is shot, and leaves the mortar', () => {
    const fight = ambush(carrying('mortar')).when('attack', { targets, distance: 700 });
    expect([
      fight.roll('attack').trait,
      fight.event('blast-placed').difficulty,
      fight.sheet('Hero').inHand,
    ]).toEqual(['marksmanship', 15, 'mortar']);
  });

  it('has odds, for a target at its centre', () => {
    const fight = ambush();
    expect(attackOdds(GM, fight.scene(), fight.encounter, { target: 'Ash', distance: 1 })).toMatchObject({
      targetNumber: 0,
      hit: expect.closeTo(1, 9),
    });
  });

  it.each([
    [{}, 'invalid-targets'],
    [{ target: 'Ash', targets }, 'invalid-targets'],
    [{ targets: [{ combatant: 'Ash', zone: 4 }] }, 'invalid-targets'],
    [{ targets: [{ combatant: 'Ash', zone: 1, distance: 1 }] }, 'invalid-targets'],
    [{ targets, weapon: 'unarmed' }, 'invalid-targets'],
    [{ targets, defense: 'dodge' }, 'not-your-character'],
  ])('refuses a player’s %j', (body, code) => {
    expect(ambush().refusal('attack', body, ANA)).toBe(code);
  });
});

describe('a power with an area', () => {
  const fireball = {
    name: 'Fireball',
    difficulty: 0,
    skill: 'presence',
    targets: 9,
    damage: { dice: '4D', area: 0.5 },
  };
  const cast = { power: 'Fireball', targets: NAMES };
  const coven = () =>
    given('classic', [hero({ powers: [{ name: 'Fireball' }] }), ...NAMES.map((name) => thug({ name }))], {
      houseRules: { powers: { fireball } },
    });

  it('is in full at its centre, and 1 less for each metre further', () => {
    const fight = coven().when('cast', { ...cast, offsets: [0.5, 1.5, 4] });
    expect(all(fight, 'damage-taken').map(({ damage }) => damage)).toEqual([8, 7, 4]);
  });

  it('needs an offset for each target, or none', () => {
    expect(coven().refusal('cast', { ...cast, offsets: [1] })).toBe('invalid-power');
  });
});

it('tells what a blast does to a crowd before it tells their dice', () => {
  const crowd = Array.from({ length: 12 }, (_, at) => ({ combatant: `Thug ${at}` }));
  const fight = given('classic', [
    hero({ gear: carrying('dynamite') }),
    ...crowd.map(({ combatant }) => thug({ name: combatant })),
  ]);
  const { text } = fight.when('attack', { targets: crowd }, GOOD);
  expect(text).toMatch(
    /^Hero throws the dynamite at Thug 0, .*, and 6 more \(short range\)\..*Thug 11 is wounded \(10 against 6\)\.$/,
  );
  expect(text).not.toContain('rolls resistance');
});
