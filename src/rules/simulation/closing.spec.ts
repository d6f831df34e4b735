import { refused } from '../commands/roll/testing/table';
import { rated } from '../sheets/testing/table';
import { Ground } from './ground';
import { setUp, type SimulationRequest } from './setup';
import { FROZEN, unbreakable } from './testing/fighters';
import { duel, lineUp, simulate } from './testing/simulate';
import { turnsOf, watch } from './testing/watch';

describe('a hand-to-hand fighter', () => {
  const swordAndBow = () => duel('dnd6', unbreakable('sword'), { ...unbreakable('bow'), template: 'archer' });

  it('sprints in while the archer shoots at ever shorter range', () => {
    const request = { distance: 70, maxRounds: 5 };

    expect(turnsOf('Ada', swordAndBow(), request)).toEqual([
      'moves 20',
      'moves 20',
      'moves 20',
      'moves 8, sword at melee',
      'sword at melee',
    ]);
    expect(turnsOf('Brute', swordAndBow(), request)).toEqual(
      ['long', 'medium', 'short', 'point-blank', 'point-blank'].map((range) => `loads, bow at ${range}`),
    );
  });

  it('runs and strikes in one turn if that leaves two dice', () => {
    const charge = (Finesse: string) => {
      const ada = {
        ...unbreakable('dagger'),
        attributes: rated({ Brawn: '4D', Finesse }),
        skills: [],
      };
      return turnsOf('Ada', duel('dnd6', ada, FROZEN), { distance: 18 });
    };

    expect([charge('4D'), charge('2D')]).toEqual([['moves 16, dagger at melee'], ['moves 16']]);
  });

  it('closes from a range, which the shooter’s weapon measures', () => {
    const request = { range: 'medium', maxRounds: 2, order: ['Brute'] } as const;

    expect(simulate(swordAndBow(), 1, request).combatants).toMatchObject([
      { distance: 30 },
      { distance: 30 },
    ]);
    expect(turnsOf('Brute', swordAndBow(), request)).toEqual([
      'loads, bow at medium',
      'loads, bow at point-blank',
    ]);
  });

  it('closes from a range in Moves, where no weapon has ranges', () => {
    const table = duel('d4', { gear: [{ name: 'greataxe' }] }, FROZEN);

    expect(turnsOf('Ada', table, { range: 'medium', maxRounds: 2 })).toEqual([
      'moves 5',
      'moves 4, greataxe at melee',
    ]);
  });

  it('is within reach at once where the request gives neither', () => {
    expect(turnsOf('Ada', swordAndBow(), {})).toEqual(['sword at melee']);
  });

  it('gets there even with a single die to run on', () => {
    const table = duel('mini-six', { template: 'crag-troll', kind: 'npc' }, FROZEN);
    const combatants = [{ character: 'Ada', side: 'party' }, { character: 'Brute' }];

    expect(simulate(table, 10, { combatants, distance: 200, maxRounds: 20 }).sides[0]?.wins).toBe(10);
  });

  it('goes for the nearest foe before the first', () => {
    const combatants = [{ character: 'Ada' }, { character: 'Brute', copies: ['far', 'near'] }];
    const plans = [{ for: 'far', distance: 60 }];
    const table = duel('dnd6', unbreakable('sword'), FROZEN);

    const seen = watch(table, { combatants, distance: 8, plans, targets: 'first' });

    expect(seen('attack-made')).toMatchObject([{ target: 'near' }]);
  });

  it('loses more often the farther away a shooter begins', () => {
    const table = duel('quick', { template: 'detective' }, { template: 'ghoul' });
    const wins = (distance: number) => simulate(table, 150, { distance }).sides[1]!.interval;

    expect(wins(0).low).toBeGreaterThan(wins(60).high);
  });
});

it('has a shooter who is out of range move until the weapon reaches', () => {
  const table = duel('classic', unbreakable('pistol'), { ...unbreakable(), ...FROZEN });

  expect(turnsOf('Ada', table, { distance: 28, maxRounds: 2 })).toEqual([
    'moves 5, pistol at long',
    'pistol at long',
  ]);
});

describe('the ground', () => {
  const spots = ['north', 'south', 'east'].map((road) => [road, { road, out: 10 }] as const);

  it('lets someone pass the middle toward one foe, and away from a third side', () => {
    const ground = new Ground({ spots, namedGap: null });

    ground.advance('north', 'south', 15);

    expect([ground.gap('north', 'south'), ground.gap('north', 'east')]).toEqual([5, 15]);
  });

  it('takes someone who flees back past the middle', () => {
    const ground = new Ground({ spots, namedGap: null });

    ground.advance('north', 'south', 15);
    ground.retreat('north', 'north', 8);

    expect([ground.gap('north', 'south'), ground.gap('north', 'east')]).toEqual([13, 13]);
  });
});

it.each<[SimulationRequest, string]>([
  [{ range: 'long', distance: 20 }, '/distance'],
  [{ range: 'long', plans: [{ for: 'Ada' }, { for: 'Brute', distance: 20 }] }, '/plans/1/distance'],
])('refuses %j at %s', (request, pointer) => {
  const table = duel('classic');

  expect(refused(setUp(table.scene(), { combatants: lineUp(table), ...request }))).toMatchObject({
    code: 'range-and-distance',
    pointers: [pointer],
  });
});
