import { tellReport } from './report';
import type { SimulationRequest } from './setup';
import { FROZEN, unbreakable, under, withHealth } from './testing/fighters';
import { duel, simulate } from './testing/simulate';
import { turnsOf } from './testing/watch';

const hurt = (wound: string, ada = {}) =>
  withHealth(duel('dnd6', { ...unbreakable('sword'), ...ada }, unbreakable('sword')), 'Ada', { wound });

const TIMID: SimulationRequest = { flees: 'hurt', maxRounds: 2 };

describe('someone who flees when hurt', () => {
  it('runs for a turn, under a last blow, and then leaves', () => {
    expect(turnsOf('Ada', hurt('severely-wounded'), TIMID)).toEqual(['moves 20', 'leaves']);
    expect(turnsOf('Brute', hurt('severely-wounded'), TIMID)[0]).toBe('sword at melee');
  });

  it('outruns that blow where there are distances', () => {
    const [chase] = turnsOf('Brute', hurt('severely-wounded'), { ...TIMID, distance: 10 });

    expect(chase).toBe('moves 20');
  });

  it('fights on with a lighter wound', () => {
    expect(turnsOf('Ada', hurt('wounded'), TIMID)).toEqual(['sword at melee', 'sword at melee']);
  });

  it('gets up first', () => {
    const table = withHealth(hurt('severely-wounded'), 'Ada', under('prone'));

    expect(turnsOf('Ada', table, TIMID)).toEqual(['stand, moves 10', 'leaves']);
  });

  it('fights on if it cannot move', () => {
    const table = hurt('severely-wounded', { effects: [{ name: 'Roots', forbids: ['move'] }] });

    expect(turnsOf('Ada', table, TIMID)).toEqual(['sword at melee', 'sword at melee']);
  });

  it('is reported as fled, and neither out nor dead', () => {
    const report = simulate(hurt('severely-wounded'), 4, { flees: 'hurt', order: ['Brute'] });

    expect(report).toMatchObject({
      sides: [
        { wins: 0, fled: 1 },
        { wins: 4, fled: 0 },
      ],
      rounds: { mean: 2 },
      combatants: [{ fled: 1, out: 0, dead: 0 }, { fled: 0 }],
    });
    expect(tellReport(report, 4)).toMatch(/ Fled: Ada 100%\. Nobody died\.$/);
  });
});

describe('a side that flees when it is losing', () => {
  /** Ada faces Brute and his friends, of whom some are already down. */
  function band(standing: number, down: number) {
    const table = duel('dnd6', { ...unbreakable(), ...FROZEN });
    const brute = table.sheet('Brute');
    for (let at = 1; at < standing + down; at++) {
      const health = { ...brute.health, wound: at < standing ? 'healthy' : 'dead' };
      table.characters.set(`b${at}`, { ...brute, id: `b${at}`, name: `Friend ${at}`, health });
    }
    const plans = [{ for: 'enemies', flees: 'losing' as const }];
    return simulate(table, 1, { plans, maxRounds: 3 }).combatants.map(({ fled }) => fled);
  }

  it('holds with a third of it down, and breaks with half', () => {
    expect(band(2, 1)).toEqual([0, 0, 0, 0]);
    expect(band(2, 2)).toEqual([0, 1, 1, 0, 0]);
  });

  it('holds while its foes are worse off', () => {
    const table = withHealth(hurt('severely-wounded'), 'Brute', { wound: 'incapacitated' });

    expect(simulate(table, 1, { flees: 'losing' }).combatants).toMatchObject([{ fled: 0 }, { fled: 1 }]);
  });
});

it('saves lives', () => {
  const table = duel('d4', {}, { template: 'orc' });
  const [stubborn, prudent] = (['never', 'hurt-or-losing'] as const).map(
    (flees) => simulate(table, 200, { plans: [{ for: 'Brute', flees }] }).combatants[1]!,
  );

  expect(stubborn!.fled).toBe(0);
  expect(prudent!.fled).toBeGreaterThan(0.05);
  expect(prudent!.dead).toBeLessThan(stubborn!.dead);
});
