import { addVehicleEffect } from '../../commands/vehicle';
import type { VehicleSheet } from '../../sheets/vehicles/vehicle';
import { ReadonlyFight } from '../readonly-fight';
import { Arena, type Craft, fighter, given } from '../testing/arena';
import { craft, pirate, spacer } from '../testing/craft';
import { speedOf } from './motion';

const road = (more: Partial<Craft> = {}, game = 'space') =>
  given(game, [craft('Car', { Ace: 'pilot' }, more), pirate()], {
    bystanders: [spacer('Ace', { owner: 'ana' })],
  });

const speed = (fight: Arena) =>
  speedOf(new ReadonlyFight(fight.scene(), fight.encounter), fight.sheet('Car') as VehicleSheet).id;
const nextRound = (fight: Arena) => fight.endTurns(2);

describe('speed', () => {
  it.each([
    ['cautious', 'stopped', 25, 0, undefined],
    ['cruising', 'stopped', 50, 1, undefined],
    ['high', 'cruising', 100, 1, 5],
    ['all-out', 'cruising', 200, 1, 10],
  ])(
    'at %s covers its ground, for its actions and its difficulty',
    (wanted, from, distance, used, difficulty) => {
      const fight = road({ speed: from }).when('drive', { speed: wanted });

      expect(fight.event('vehicle-driven')).toMatchObject({ speed: wanted, distance, unit: 'm' });
      expect(fight.combatant('Ace').used).toBe(used);
      expect(fight.event('check-made')).toEqual(difficulty && expect.objectContaining({ difficulty }));
    },
  );

  it('changes by two levels a round at most', () => {
    const fight = road();
    expect(fight.why('drive', { speed: 'high' })).toMatchObject({
      code: 'too-fast',
      detail: expect.stringContaining('"cruising"'),
    });
    nextRound(fight.when('drive', { speed: 'cruising' })).when(
      'drive',
      { speed: 'all-out' },
      { piloting: [5, 5, 5] },
    );
    expect(nextRound(fight).refusal('drive', { speed: 'cautious' })).toBe('too-fast');
  });

  it('covers from half of its distance to all of it, once a round', () => {
    const fight = road();
    expect(
      [24, 25, 50, 51].map((distance) => fight.refusal('drive', { speed: 'cruising', distance })),
    ).toEqual(['too-far', undefined, undefined, 'too-far']);
    expect(fight.when('drive', { speed: 'cautious' }).refusal('drive', { speed: 'cautious' })).toBe(
      'already-moved',
    );
  });

  it.each([
    ['moderate', 5],
    ['Very Rough', 15],
    [25, 25],
  ])('adds %s terrain to the difficulty, and makes even a cautious pace an action', (terrain, difficulty) => {
    const fight = road().when('drive', { speed: 'cautious', terrain });
    expect(fight.event('check-made')).toMatchObject({ difficulty });
    expect(fight.combatant('Ace').used).toBe(1);
  });

  it('makes ordinary driving difficulty 5 for a pilot who does anything else', () => {
    const fight = road()
      .when('declare', { actions: 2 })
      .when('drive', { speed: 'cruising' }, { piloting: [3, 2] });
    expect(fight.event('check-made')).toMatchObject({ total: 5, difficulty: 5, success: true });
  });

  it('gives a spacecraft’s distance in space units', () => {
    expect(road({ template: 'shuttle' }).when('drive', { speed: 'cruising' }).text).toBe(
      'Ace steers Car (cruising, 7 space units).',
    );
  });
});

describe('a stunt', () => {
  it.each([
    ['easy turn', 5],
    ['dock', 6],
    ['fast 45', 9],
    ['land', 10],
    ['sideswipe', 10],
    ['rapid change', 10],
    ['fast 90', 15],
    ['fast 180', 21],
  ])('such as %s has difficulty %i', (stunt, difficulty) => {
    expect(road({ speed: 'cruising' }).when('drive', { stunt }).event('check-made')).toMatchObject({
      difficulty,
    });
  });

  it.each([
    ['reverse', 6],
    ['debris', 3],
    ['tight berth', 3],
    ['off road', 6],
    ['steep dive', 6],
    ['open landing area', -3],
    ['limited landing area', 3],
    ['almost no landing area', 6],
    ['unfamiliar simple type', 3],
    ['unfamiliar exotic type', 20],
  ])('is changed by %s', (situation, added) => {
    const fight = road().when('drive', { stunt: 'land', situations: [situation] });
    expect(fight.event('check-made')).toMatchObject({ difficulty: 10 + added });
  });

  it('rolls the pilot’s skill with the Maneuverability, which may be negative', () => {
    expect(
      road({ maneuverability: '+1D+1' }).when('drive', { stunt: 'park' }).roll('piloting'),
    ).toMatchObject({ code: '4D+1', trait: 'vehicle operation' });
    expect(
      road({ maneuverability: '-2D', class: 'aircraft' }).when('drive', { stunt: 'park' }).roll('piloting'),
    ).toMatchObject({ code: '1D', trait: 'piloting' });
  });

  it('loses control for a round on a failure, unless the pilot regains it at 15', () => {
    const fail = () => nextRound(road({ speed: 'cruising' }).when('drive', { stunt: 'fast 90' }));
    expect(fail().why('drive', {})).toMatchObject({
      code: 'out-of-control',
      detail: expect.stringContaining('"regain-control"'),
    });
    expect(nextRound(fail()).refusal('drive', {})).toBeUndefined();

    const fight = fail().when('drive', { stunt: 'regain-control' }, { piloting: [5, 5, 5] });
    expect(fight.text).toMatch(/\(15 against 15\)\. Car is under control again\.$/);
    expect(fight.combatant('Car').motion!.unruly).toBeNull();
  });

  it('may follow the round’s movement, as another action', () => {
    const fight = road()
      .when('declare', { actions: 2 })
      .when('drive', { speed: 'cruising' }, { piloting: [5, 5] });
    expect(
      fight.when('drive', { stunt: 'easy turn' }, { piloting: [5, 5] }).event('vehicle-driven'),
    ).toMatchObject({ distance: null });
    expect(fight.combatant('Ace').used).toBe(2);
  });

  it('takes the difficulty of the speed that is left for a rapid change in D6 Fantasy', () => {
    const fight = given('fantasy', [craft('Cart', { Ace: 'pilot' }, { speed: 'all-out' })], {
      bystanders: [fighter('Ace', { Coordination: '3D' })],
    });
    expect(
      fight.when('drive', { speed: 'cruising', stunt: 'rapid change' }).event('check-made'),
    ).toMatchObject({ difficulty: 10 });
  });
});

describe('a ram', () => {
  const lorry = craft('Lorry', { Pirate: 'pilot' }, { toughness: '6D' });
  const crash = (car: Partial<Craft> = {}, other: Partial<Craft> = {}) =>
    given(
      'space',
      [
        craft('Car', { Ace: 'pilot' }, { speed: 'cruising', toughness: '6D', ...car }),
        { ...lorry, ...other },
      ],
      { bystanders: [spacer('Ace'), pirate()] },
    );
  const HOME = { piloting: [5, 5, 5] };

  it.each([
    ['stopped', undefined, '2D'],
    ['cautious', undefined, '4D'],
    ['cruising', 'head-on', '9D'],
    ['cruising', 'side', '6D'],
    ['cruising', 'yielding', '5D'],
    ['high', 'rear', '5D'],
    ['high', 'sideswipe', '5D'],
  ])('at %s speed, %s, deals %s to both', (from, angle, code) => {
    const fight = crash({ speed: from }).when('ram', { target: 'Lorry', angle }, HOME);
    expect(fight.roll('damage').code).toBe(code);
    expect(fight.last.events.filter(({ type }) => type === 'damage-taken').slice(0, 1)).toMatchObject([
      { name: 'Lorry' },
    ]);
    expect(fight.last.rolls.filter(({ purpose }) => purpose === 'resistance').slice(0, 2)).toMatchObject([
      { character: { name: 'Lorry' } },
      { character: { name: 'Car' } },
    ]);
  });

  it('is 10 harder than the speed, and deals 10D all-out', () => {
    const fight = crash({ speed: 'all-out', maneuverability: '1D' }).when(
      'ram',
      { target: 'Lorry' },
      { piloting: [5, 5, 5, 5] },
    );
    expect(fight.event('check-made')).toMatchObject({ difficulty: 20, success: true });
    expect(fight.roll('damage').code).toBe('10D');
  });

  it('counts scale for the larger and against the smaller', () => {
    const fight = crash({}, { scale: 4 }).when('ram', { target: 'Pirate' }, HOME);
    expect(fight.last.events.filter(({ type }) => type === 'damage-taken').slice(0, 2)).toMatchObject([
      { name: 'Lorry', damage: 12, resistance: 16 },
      { name: 'Car', damage: 16, resistance: 12, wound: 'light' },
    ]);
  });

  it('costs a round for control and another to come about, on a miss', () => {
    const fight = crash().when('ram', { target: 'Lorry' });
    const refusals = [0, 1, 2].map(() => nextRound(fight).refusal('ram', { target: 'Lorry' }));
    expect(refusals).toEqual(['out-of-control', 'cannot-move', undefined]);
  });

  it('costs an aircraft its control even on a hit', () => {
    expect(
      crash({ class: 'aircraft' }).when('ram', { target: 'Lorry' }, HOME).event('control-lost'),
    ).toMatchObject({ name: 'Car', rounds: 1 });
  });

  it('must reach the dodge that its target keeps up', () => {
    const fight = crash().when('end-turn').when('defend', { defense: 'full-dodge' }).when('end-turn');
    expect(fight.when('ram', { target: 'Lorry' }, HOME).event('check-made')).toMatchObject({
      difficulty: 16,
      success: false,
    });
  });
});

describe('jumping out', () => {
  it('takes no roll from a vehicle at rest, and is Very Easy from a slow one', () => {
    expect(road().when('disembark').text).toBe('Ace leaves Car.');
    const fight = road({ speed: 'cautious' }).when('disembark');
    expect(fight.event('check-made')).toMatchObject({ difficulty: 5, success: true });
    expect(fight.event('damage-taken')).toBeUndefined();
  });

  it('has difficulty 24 and 6 damage at 90 km/h, less the points of a success', () => {
    const jump = (faces: number[]) =>
      road({ move: 125, speed: 'cruising' }).when(
        'disembark',
        { modifiers: [{ value: '+13' }] },
        { landing: faces },
      );
    expect(jump([2, 2, 2]).event('check-made')).toMatchObject({ difficulty: 24, success: false });
    expect(jump([2, 2, 2]).event('damage-taken')).toMatchObject({ name: 'Ace', damage: 6 });
    expect(jump([5, 5, 5]).event('damage-taken')).toMatchObject({ damage: 2 });
  });

  it.each([
    [{}, { wound: 'wounded' }],
    [{ injury: { kind: 'body-points' } }, { hitPointsLost: 6 }],
  ])('costs a wound level or 6 points on a slow failure in D6 Fantasy, under %j', (houseRules, health) => {
    const fight = given('fantasy', [craft('Cart', { Ace: 'pilot' }, { speed: 'cautious' })], {
      houseRules,
      bystanders: [fighter('Ace', { Agility: '2D' })],
    });
    expect(fight.when('disembark').sheet('Ace').health).toMatchObject(health);
  });

  it('leaves the vehicle out of control, and slowing', () => {
    const fight = road({ speed: 'cautious' }).when('disembark');
    expect(fight.event('control-lost')).toMatchObject({ name: 'Car' });
    expect(speed(nextRound(fight))).toBe('stopped');
    expect(fight.combatant('Car').motion!.unruly).toBeNull();
  });
});

describe('a team in D6 Fantasy', () => {
  const horse = fighter('Horse', { Charisma: '2D' }, { kind: 'npc', stats: { move: 24 }, scale: 3 });
  const drawn = (template = 'chariot') =>
    given(
      'fantasy',
      [
        craft('Car', { Ace: 'pilot' }, { template, team: ['Horse'], speed: 'cruising' }),
        fighter('Orc', {}, { kind: 'npc' }),
      ],
      {
        bystanders: [fighter('Ace', { Coordination: '4D' }), horse],
      },
    );

  it.each([
    ['chariot', 18],
    ['wagon', 12],
  ])('draws a %s at its share of the animal’s Move, and takes no turns', (template, distance) => {
    const fight = drawn(template);
    expect(fight.when('drive').event('vehicle-driven')).toMatchObject({ distance });
    expect([fight.when('end-turn').active, fight.when('end-turn').active]).toEqual(['orc', 'ace']);
  });

  it('crashes its vehicle when an animal is downed', () => {
    const fight = drawn().set('Horse', { wound: 'dead' });
    expect(fight.text).toContain('Car crashes');
    expect(fight.roll('damage').code).toBe('6D');
    expect([speed(fight), fight.refusal('drive', { speed: 'cautious' })]).toEqual(['stopped', 'cannot-move']);
  });

  it.each([
    ['spooked team', '5D'],
    ['spooked team on rough ground', '6D'],
  ])('runs all-out under "%s", for %s a round, until the pilot beats its mettle by 9', (name, code) => {
    const fight = drawn('wagon').does(addVehicleEffect, { vehicle: 'Car', name });
    expect(speed(fight)).toBe('all-out');
    expect(fight.when('drive').event('check-made')).toMatchObject({
      total: 8,
      difficulty: 13,
      success: false,
    });
    expect(nextRound(fight).roll('damage').code).toBe(code);

    fight.when('drive', { modifiers: [{ value: '+10' }] });
    expect([speed(fight), fight.effects('Car')]).toEqual(['stopped', expect.not.arrayContaining([name])]);
  });
});
