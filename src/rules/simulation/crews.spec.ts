import type { CrewStation } from '../combat/state/seat';
import { ENCOUNTER_RULES } from '../commands/encounter';
import { createEncounter } from '../commands/encounter/rules';
import { refused } from '../commands/roll/testing/table';
import { rated } from '../sheets/testing/table';
import type { VehicleDescription } from '../sheets/vehicles/description';
import { tellReport } from './report';
import { companionsIn, setUp, type SimulationRequest } from './setup';
import { crewed, garage } from './testing/crews';
import { FROZEN, unbreakable, under, withHealth } from './testing/fighters';
import { setupOf, simulate } from './testing/simulate';
import { turnsOf, watch } from './testing/watch';

type Craft = Partial<VehicleDescription>;

const LASER = { name: 'laser', custom: true, damage: '4D', range: { short: 3, medium: 12, long: 25 } };

/** No weapon here can hurt it. */
const SHIP = { class: 'spacecraft', enclosed: true, toughness: '30D', move: 8, weapons: [LASER] };
const CAR = { toughness: '4D', scale: 6, move: 50 };
const ACE = { attributes: rated({ Mechanical: '12D' }) };

/** The Hawk and its crew, against the Raider, whose pilot does nothing. */
function skirmish(crew: Record<string, CrewStation>, hawk: Craft = {}, raider: Craft = {}, game = 'space') {
  const move = game === 'mini-six' ? '3D' : 8;
  const people = {
    Ada: game === 'space' ? ACE : {},
    Ben: game === 'space' ? ACE : {},
    Cy: {},
    Brute: FROZEN,
  };
  const table = garage(game, people, {
    Hawk: { ...SHIP, move, ...hawk },
    Raider: { ...SHIP, move, ...raider },
  });
  const combatants = [crewed('Hawk', crew), crewed('Raider', { Brute: 'pilot' })];
  const turns = (name: string, request: SimulationRequest = {}) =>
    turnsOf(name, table, { combatants, maxRounds: 2, ...request });
  return { table, combatants, turns };
}

describe('a gunner', () => {
  it('fires the best weapon that has a shot left, and never a tractor beam', () => {
    const weapons = [{ name: 'tractor beam' }, { ...LASER, damage: '1D' }, { name: 'torpedo' }];
    const { turns } = skirmish({ Ada: 'gunner', Ben: 'pilot' }, { weapons }, { toughness: '9D' });

    expect(turns('Ada')).toEqual(['torpedo at short', 'laser at short']);
  });

  it('fires at what the gun can hurt', () => {
    const table = garage(
      'space',
      { Ada: ACE, Brute: FROZEN, Cy: FROZEN },
      { Hawk: SHIP, Wall: SHIP, Raider: { ...SHIP, toughness: '2D' } },
    );
    const combatants = [
      crewed('Hawk', { Ada: 'pilot' }),
      crewed('Wall', { Cy: 'pilot' }),
      crewed('Raider', { Brute: 'pilot' }),
    ];

    expect(watch(table, { combatants }, 10)('attack-made').map(({ targetName }) => targetName)).toEqual(
      Array(10).fill('Raider'),
    );
  });

  it('fires two guns when aggressive', () => {
    const { turns } = skirmish({ Ada: 'pilot' }, { weapons: [{ ...LASER, quantity: 2 }] });

    expect(turns('Ada', { tactics: 'aggressive', maxRounds: 1 })).toEqual(['laser at short, laser at short']);
  });

  it('links the guns that the coming rounds can spare', () => {
    const { table, combatants } = skirmish(
      { Ada: 'pilot' },
      { weapons: [{ ...LASER, quantity: 6, every: 3 }] },
      {},
      'mini-six',
    );

    expect(watch(table, { combatants, maxRounds: 4 })('attack-made').map(({ guns }) => guns)).toEqual([
      2, 2, 2, 2,
    ]);
  });
});

describe('a pilot', () => {
  it.each(['space', 'mini-six'])('in %s dodges in full while a gunner fires', (game) => {
    const { turns } = skirmish({ Ada: 'pilot', Ben: 'gunner' }, {}, {}, game);

    expect(turns('Ada', { tactics: 'cautious' })).toEqual(['full-dodge', 'full-dodge']);
    expect(turns('Ada')).toEqual(['', '']);
  });

  it('who fires dodges when attacked, by their own tactics', () => {
    const table = garage('space', { Ada: {}, Brute: {} }, { Hawk: SHIP, Raider: SHIP });
    const combatants = [crewed('Hawk', { Ada: 'pilot' }), crewed('Raider', { Brute: 'pilot' })];
    const dodgers = watch(table, { combatants, plans: [{ for: 'Ada', tactics: 'plain' }] })('defense-taken');

    expect(dodgers).toMatchObject([{ name: 'Brute', defense: 'dodge', reaction: true }]);
  });

  it('drives into range, and fires on arriving', () => {
    const { turns } = skirmish({ Ada: 'pilot' });

    expect(turns('Ada', { distance: 40, maxRounds: 3 })).toEqual([
      'drives cruising',
      'drives cruising, laser at long',
      'laser at long',
    ]);
  });

  it('begins at the range of the guns', () => {
    const { table, combatants, turns } = skirmish({ Ada: 'pilot' });

    expect(setupOf(table, { combatants, range: 'medium' }).layout?.namedGap).toBe(12);
    expect(turns('Ada', { range: 'medium', maxRounds: 1 })).toEqual(['laser at medium']);
    expect(turns('Ada', { range: 'point-blank', maxRounds: 1 })).toEqual(['laser at short']);
  });

  it('who has fallen is relieved by a passenger before a gunner, who then regains control', () => {
    const { table, combatants } = skirmish({ Ada: 'gunner', Ben: 'passenger', Cy: 'pilot' });
    withHealth(table, 'Cy', under('unconscious'));
    const request = { combatants: combatants.map((one) => ({ ...one, speed: 'cruising' })), maxRounds: 2 };

    expect(turnsOf('Ben', table, request)).toEqual(['becomes pilot', 'drives regain control']);
    expect(turnsOf('Ada', table, request)).toEqual(['laser at short', 'laser at short']);
  });

  it('flees with all aboard when the ship is badly hurt', () => {
    const { table, combatants } = skirmish({ Ada: 'pilot', Ben: 'gunner' }, { health: { wound: 'heavy' } });

    const report = simulate(table, 3, { combatants, plans: [{ for: 'Hawk', flees: 'hurt' }] });

    expect(report.combatants.filter(({ fled }) => fled === 1).map(({ name }) => name)).toEqual([
      'Hawk',
      'Ada',
      'Ben',
    ]);
    expect(report.sides).toMatchObject([{ fled: 1 }, { wins: 3 }]);
  });
});

describe('the shields', () => {
  const down = { shields: '2D', health: { conditions: [{ name: 'shields-down', roundsLeft: null }] } };

  it('are restarted and set by their operator, who is then done', () => {
    const { turns } = skirmish({ Ada: 'shields', Ben: 'pilot' }, down);

    expect(turns('Ada', { maxRounds: 3 })).toEqual(['restarts', 'shields {"fore":"2D"}', '']);
  });

  it('are set by a lone pilot, who does not stop firing to restart them', () => {
    expect(skirmish({ Ada: 'pilot' }, { shields: '2D' }).turns('Ada')).toEqual([
      'shields {"fore":"2D"}, laser at short',
      'laser at short',
    ]);
    expect(skirmish({ Ada: 'pilot' }, down).turns('Ada')).toEqual(['laser at short', 'laser at short']);
  });

  it('go to a passenger for whom there is no gun', () => {
    const { turns } = skirmish({ Cy: 'pilot', Ada: 'passenger', Ben: 'passenger' }, { shields: '2D' });

    expect([turns('Ada')[0], turns('Ben')[0]]).toEqual(['becomes gunner', 'becomes shields']);
  });
});

describe('on the ground', () => {
  const pistol = { attributes: rated({ Coordination: '4D', Physique: '2D' }), gear: [{ name: 'pistol' }] };
  const ambush = (car: Craft) => {
    const table = garage(
      'adventure',
      { Ada: unbreakable('pistol'), Brute: pistol },
      { Car: { ...CAR, ...car } },
    );
    return { table, combatants: [{ character: 'Ada' }, crewed('Car', { Brute: 'pilot' })] };
  };

  it.each([
    ['the driver of an open car', {}, 'Brute'],
    ['an enclosed car', { enclosed: true }, 'Car'],
  ])('someone on foot fires at %s', (_, car, target) => {
    const { table, combatants } = ambush(car);
    const shots = watch(table, { combatants }, 8)('attack-made').filter(({ name }) => name === 'Ada');

    expect(shots.map(({ targetName }) => targetName)).toEqual(Array(8).fill(target));
  });

  it.each([
    ['a wreck', { health: { wound: 'destroyed' } }, ['steps out', 'pistol at short']],
    [
      'an enclosed car without guns, once it has stopped',
      { enclosed: true, toughness: '30D' },
      ['drives stopped', 'steps out'],
    ],
  ])('a crew gets out of %s', (_, car, turns) => {
    const { table } = ambush(car);
    const combatants = [{ character: 'Ada' }, crewed('Car', { Brute: 'pilot' }, { speed: 'cruising' })];
    table.characters.set('ada', garage('adventure', { Ada: FROZEN }).sheet('Ada'));

    expect(turnsOf('Brute', table, { combatants, maxRounds: 2 })).toEqual(turns);
  });

  describe('a rider', () => {
    const SWORDSMAN = { gear: [{ name: 'sword', damage: '+3D' }] };
    const joust = () =>
      garage('fantasy', {
        Ada: SWORDSMAN,
        Horse: { scale: 3, stats: { move: 25 } },
        Brute: { ...unbreakable(), ...FROZEN },
      });
    const combatants = [{ character: 'Ada', mount: 'Horse' }, { character: 'Brute' }];

    it('closes at the mount’s pace, and fights from the saddle', () => {
      expect(turnsOf('Ada', joust(), { combatants, distance: 26, maxRounds: 2 })).toEqual([
        expect.stringMatching(/^moves 2\d, sword at melee$/),
        'sword at melee',
      ]);
    });

    it('has lost on falling, though the mount stands', () => {
      const table = garage('fantasy', { Ada: FROZEN, Horse: {}, Brute: SWORDSMAN });

      const {
        sides,
        combatants: [, , horse],
      } = simulate(table, 5, { combatants });

      expect(sides[1]).toMatchObject({ wins: 5 });
      expect(horse).toMatchObject({ name: 'Horse', out: 0, outcomes: [{ wound: 'healthy' }] });
    });

    it('takes the mount along on fleeing', () => {
      const table = withHealth(joust(), 'Ada', { wound: 'severely-wounded' });

      expect(simulate(table, 2, { combatants, flees: 'hurt' }).combatants.map(({ fled }) => fled)).toEqual([
        1, 0, 1,
      ]);
    });
  });
});

describe('the end of a dogfight', () => {
  it('comes with the wreck, though its crew lives, and the report tells the two apart', () => {
    const table = garage(
      'space',
      { Ada: ACE, Brute: { ...unbreakable(), ...FROZEN } },
      { Hawk: SHIP, Raider: { ...SHIP, toughness: '1D' } },
    );
    const combatants = [crewed('Hawk', { Ada: 'pilot' }), crewed('Raider', { Brute: 'pilot' })];

    const report = simulate(table, 10, { combatants });

    expect(report.combatants.slice(1)).toMatchObject([
      { name: 'Raider', isVehicle: true, aboard: null, dead: 1, outcomes: [{ wound: 'destroyed' }] },
      { name: 'Ada', out: 0 },
      { name: 'Brute', isVehicle: false, aboard: { carrier: 'raider', station: 'pilot' }, out: 1, dead: 0 },
    ]);
    expect(tellReport(report, 10)).toMatch(/Wins: party 100%.* Destroyed: Raider 100%\. Nobody died\.$/);
  });

  it('comes with a ship’s last shot', () => {
    const { table, combatants } = skirmish({ Ada: 'pilot' }, { weapons: [{ ...LASER, ammo: 2 }] });

    expect(simulate(table, 3, { combatants })).toMatchObject({
      sides: [{ wins: 0 }, { wins: 3 }],
      rounds: { mean: 2 },
    });
  });

  it('has come already for a ship without a weapon', () => {
    const { table, combatants } = skirmish({ Ada: 'pilot' }, { weapons: [] });

    expect(refused(setUp(table.scene(), { combatants }))).toMatchObject({
      code: 'no-opponents',
      detail: expect.stringContaining('a weapon'),
    });
  });

  it('waits for boarders to be fought off', () => {
    const table = garage('space', { Ada: {}, Brute: { ...unbreakable(), ...FROZEN } }, { Hawk: SHIP });
    const combatants = [{ character: 'Brute' }, crewed('Hawk', { Ada: 'pilot', Brute: 'passenger' })];

    expect(turnsOf('Ada', table, { combatants })).toEqual(['fists at melee']);
  });
});

it('plays on from a chase, in which the quarry turns to fight', () => {
  const { table, combatants } = skirmish({ Ada: 'pilot' }, { weapons: [{ ...LASER, arcs: ['fore'] }] });
  table.characters.set('brute', garage('space', { Brute: {} }).sheet('Brute'));
  table.play(createEncounter, { id: 'e', prompts: 'never', combatants });
  table.play(ENCOUNTER_RULES.start, { encounter: 'e', order: ['Brute', 'Ada'] });
  table.playWith(2, ENCOUNTER_RULES.chase, { encounter: 'e', target: 'Hawk', range: 'medium' });
  expect(table.encounters.get('e')!.combatants.some(({ motion }) => motion?.chase)).toBe(true);

  expect(turnsOf('Ada', table, { encounter: 'e' })).toEqual(['laser at short']);
});

it('refuses more companions than a fight has room for', () => {
  expect(refused(companionsIn([{ vehicle: 'Wagon', team: Array(200).fill('Ox') }])).code).toBe(
    'too-many-combatants',
  );
});
