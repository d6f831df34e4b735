import { Fight } from '../combat/fight';
import { ENCOUNTER_RULES } from '../commands/encounter';
import { createEncounter } from '../commands/encounter/rules';
import { refused } from '../commands/roll/testing/table';
import { BUILT_IN_RULESETS } from '../rulesets';
import { ANA, rated } from '../sheets/testing/table';
import { playRange } from './batch';
import { TACTICS } from './conduct';
import { interval, tellReport } from './report';
import { setUp } from './setup';
import { SimulatedFight } from './simulated-fight';
import { emptyTally, merge } from './tally';
import { duel, lineUp, SEED, setupOf, simulate } from './testing/simulate';
import { playAsRealFight, watch } from './testing/watch';

const brawl = [{ character: 'Ada' }, { character: 'Brute', copies: ['b1', 'b2'] }];

afterEach(() => jest.restoreAllMocks());

describe.each(BUILT_IN_RULESETS.map(({ id }) => id))('in %s', (ruleset) => {
  it.each(TACTICS)(
    '%s fights end, add up, and go as they would in a fight that keeps its history',
    (tactics) => {
      const request = { combatants: brawl, tactics };
      const report = simulate(duel(ruleset), 30, request);

      expect(report.sides.reduce((sum, { wins }) => sum + wins, report.draws + report.unfinished)).toBe(30);
      expect(report.unfinished).toBeLessThan(10);
      for (const { outcomes, out, dead } of report.combatants) {
        expect(outcomes.reduce((sum, { probability }) => sum + probability, 0)).toBeCloseTo(1, 12);
        expect(dead).toBeLessThanOrEqual(out);
      }

      playAsRealFight('set', 'update', 'apply', 'combatant', 'sheet', 'isAble', 'roll', 'record', 'recordBy');
      jest.spyOn(SimulatedFight.prototype, 'combatants', 'get').mockImplementation(function (
        this: SimulatedFight,
      ) {
        return Reflect.get(Fight.prototype, 'combatants', this);
      });
      expect(simulate(duel(ruleset), 30, request)).toEqual(report);
    },
  );
});

it('comes out the same however it is split into batches, and leaves its setup as it was', () => {
  const setup = setupOf(duel('classic'), { combatants: brawl, tactics: 'heroic' });
  const before = JSON.stringify(setup);
  const tally = emptyTally(setup);
  for (let first = 39; first >= 0; first--)
    merge(
      tally,
      playRange(setup, { seed: SEED, first, fights: 40 }, () => false),
    );

  expect(tally.fights).toBe(40);
  expect(tally).toEqual(playRange(setup, { seed: SEED, first: 0, fights: 40 }));
  expect(JSON.stringify(setup)).toBe(before);
});

it('gives equal fighters equal chances', () => {
  const table = duel('quick', { template: 'detective' }, { template: 'detective' });
  const [party] = simulate(table, 2000, { tactics: 'plain', order: ['Ada'] }).sides;
  const [, enemies] = simulate(table, 2000, { tactics: 'plain', order: ['Brute'] }).sides;

  expect(party?.probability).toBeGreaterThan(0.6);
  expect(enemies?.wins).toBe(party?.wins);
});

it('leaves a fight unfinished when nobody can hurt anybody', () => {
  const harmless = { attributes: rated({ Physique: '1D' }), gear: [{ name: 'Wall', armor: '60D' }] };
  const report = simulate(duel('classic', harmless, harmless), 5, { maxRounds: 7 });

  expect(report).toMatchObject({ unfinished: 5, draws: 0, rounds: { mean: 7, median: 7 } });
  expect(tellReport(report, 20)).toBe(
    '5 fights of 20, stopped at the time limit. Wins: party 0% (0% to 43.4%), enemies 0% (0% to 43.4%). Unfinished: 100%. 7.0 rounds on average. Nobody died.',
  );
});

it('lets the dying die when a fight ends', () => {
  const [, brute] = simulate(duel('d4'), 100).combatants;

  expect(brute?.out).toBeGreaterThan(0.5);
  expect(brute?.dead).toBe(brute?.out);
});

describe('tactics', () => {
  const tough = { gear: [{ name: 'pistol' }, { name: 'Wall', armor: '60D' }] };
  const dodging = (dodge: string) => ({ ...tough, skills: rated({ dodge }) });

  it('cautious dodges only if its mean roll is better than standing still', () => {
    const defenses = (dodge: string, tactics: 'plain' | 'cautious') =>
      watch(duel('classic', dodging('2D'), dodging(dodge)), { tactics })('defense-taken').filter(
        (event) => 'name' in event && event.name === 'Brute',
      );

    expect(defenses('4D', 'cautious')).toMatchObject([{ defense: 'dodge' }]);
    expect(defenses('2D', 'cautious')).toEqual([]);
    expect(defenses('4D', 'plain')).toEqual([]);
  });

  it('aggressive attacks twice while that leaves three dice', () => {
    const attacks = (marksmanship: string) =>
      watch(duel('classic', { ...tough, skills: rated({ marksmanship }) }, tough), {
        tactics: 'plain',
        plans: [{ for: 'Ada', tactics: 'aggressive' }],
      })('attack-made').length;

    expect([attacks('3D+2'), attacks('4D')]).toEqual([2, 3]);
  });

  it('only heroic spends points, and wins more for it', () => {
    const table = duel('classic');
    const wins = (tactics: 'cautious' | 'heroic') =>
      simulate(table, 300, { combatants: brawl, plans: [{ for: 'party', tactics }] }).sides[0]!.interval;

    expect(watch(table, { tactics: 'cautious' }, 20)('points-changed')).toEqual([]);
    expect(watch(table, { tactics: 'heroic' })('points-changed')[0]).toMatchObject({ kind: 'fate', by: -1 });
    expect(wins('heroic').low).toBeGreaterThan(wins('cautious').high);
  });

  it('an archer nocks and shoots in one turn', () => {
    const seen = watch(duel('dnd6', { template: 'archer' }), { tactics: 'plain' });

    expect(seen('weapon-loaded')).toMatchObject([{ name: 'Ada', actionsLeft: 0 }]);
    expect(seen('attack-made')[0]).toMatchObject({ name: 'Ada', range: 'short' });
  });

  it('a thrower takes out the next weapon, and strikes with it in the same turn', () => {
    const armed = { gear: [{ name: 'Dart', damage: '+1D', thrown: true, melee: false }, { name: 'sword' }] };
    const wall = { gear: [{ name: 'Wall', armor: '90' }], attributes: rated({ Brawn: '1D' }), skills: [] };
    const seen = watch(duel('dnd6', { gear: [...armed.gear, ...wall.gear], inHand: 'Dart' }, wall), {
      tactics: 'plain',
      maxRounds: 3,
    });

    expect(seen('attack-made').filter((event) => 'name' in event && event.name === 'Ada')).toMatchObject([
      { thrown: true },
      { range: 'melee', weapon: expect.stringMatching(/sword/i) },
      { range: 'melee', weapon: expect.stringMatching(/sword/i) },
    ]);
  });

  it('weakest goes for the most hurt, and first for the first to join', () => {
    const table = duel('classic', tough);
    const brute = table.sheet('Brute');
    table.characters.set('hurt', {
      ...brute,
      id: 'hurt',
      name: 'Hurt',
      health: { ...brute.health, wound: 'wounded' },
    });
    const target = (targets: 'weakest' | 'first') => watch(table, { targets })('attack-made')[0];

    expect([target('weakest'), target('first')]).toMatchObject([{ target: 'hurt' }, { target: 'brute' }]);
  });

  it('range and cover make shots harder', () => {
    const request = { tactics: 'plain', range: 'long', plans: [{ for: 'Brute', cover: 50 }] } as const;
    const seen = watch(duel('classic', { ...tough, skills: rated({ marksmanship: '3D' }) }, tough), request);

    expect(
      [...seen('attack-missed'), ...seen('attack-hit')]
        .map((event) => 'targetNumber' in event && event.targetNumber)
        .sort(),
    ).toEqual([20, 26]);
  });
});

describe('an encounter that is under way', () => {
  function underWay() {
    const table = duel('classic');
    table.play(createEncounter, { id: 'e', combatants: lineUp(table) });
    table.play(ENCOUNTER_RULES.start, { encounter: 'e', order: ['Brute', 'Ada'] });
    table.play(ENCOUNTER_RULES.attack, { encounter: 'e', target: 'Ada' });
    return table;
  }

  it('goes on from the decision that it waits for', () => {
    const table = underWay();
    const [ada] = simulate(table, 200, { encounter: 'current', maxRounds: 1, tactics: 'plain' }).combatants;

    expect(table.encounters.get('e')?.pause?.prompt.kind).toBe('defense');
    expect(ada?.outcomes.length).toBeGreaterThan(1);
  });

  it('lends its combatants to a line-up', () => {
    expect(simulate(underWay(), 3).fights).toBe(3);
  });

  it('cannot be surprised', () => {
    const answer = setUp(underWay().scene(), { encounter: 'e', surprised: ['party'] });

    expect(refused(answer)).toMatchObject({ code: 'opening-after-start', pointers: ['/surprised'] });
  });
});

it.each([
  [{}, '/combatants'],
  [{ encounter: 'current', combatants: brawl }, '/combatants'],
  [{ combatants: [{ character: 'Ada' }] }, '/combatants'],
  [{ combatants: [{ character: 'Ada' }, { character: 'Nobody' }] }, '/combatants/1/character'],
  [{ combatants: brawl, plans: [{ for: 'constructor' }] }, '/plans/0/for'],
  [{ combatants: brawl, order: ['Brute 3'] }, '/order/0'],
])('refuses %j at %s', (request, pointer) => {
  expect(refused(setUp(duel('classic').scene(), request)).pointers).toEqual([pointer]);
});

it('is the game master’s alone', () => {
  expect(refused(setUp(duel('classic').scene(ANA), { combatants: brawl })).code).toBe('gm-only');
});

it.each([
  [81, 263, 0.2553, 0.3662],
  [0, 20, 0, 0.1611],
  [29, 29, 0.883, 1],
])('puts %d wins of %d within Wilson’s interval', (wins, fights, low, high) => {
  expect(interval(wins, fights)).toEqual({ low: expect.closeTo(low, 4), high: expect.closeTo(high, 4) });
});
