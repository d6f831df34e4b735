import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { attackCommand } from '../combat/commands/attack';
import { perform } from '../combat/commands/command';
import { Fight } from '../combat/fight';
import { ENCOUNTER_RULES } from '../commands/encounter';
import { DiceRoller } from '../dice/dice-roller';
import { BUILT_IN_RULESETS } from '../rulesets';
import type { Description } from '../sheets/creation/description';
import { canAct } from '../sheets/health';
import { accepted, GM } from '../sheets/testing/table';
import { duel, simulate } from '../simulation/testing/simulate';
import { sweep, SWEEP_SEED, SWEEP_TIMEOUT } from '../testing/sweep';
import type { AttackQuestion } from './attack';
import { ask, begun } from './testing/attacks';

const TRIES = sweep(4000);

/** Within four standard errors. By chance, about one seed in a hundred fails one of these checks. */
function expectNear(share: number, chance: number) {
  expect(Math.abs(share - chance)).toBeLessThanOrEqual(
    4 * Math.sqrt((chance * (1 - chance)) / TRIES) + 1 / TRIES,
  );
}

const loaded = { gear: [{ name: 'crossbow' }] };

const under = (...modifiers: [on: string, add: string][]) =>
  ({
    effects: modifiers.map(([on, add]) => ({ name: on, modifiers: [{ on, add }], untilUsed: true })),
  }) as Partial<Description>;

const keen = under(['attack', '+1D'], ['damage', '+1'], ['piercing', '+1']);
const warded = under(['defense', '+1'], ['evasion', '+1'], ['armor', '+1D'], ['resistance', '-1']);
const gifted: Partial<Description> = {
  options: [{ name: 'Skill Minimum', traits: ['marksmanship', 'dodge', 'brawling'] }, { name: 'Good Luck' }],
  gear: [{ name: 'pistol', modifiers: [{ on: 'damage', add: '+1D', range: ['short'] }] }],
};
const scaly: Partial<Description> = {
  ...gifted,
  options: [{ name: 'Natural Armor' }, { name: 'Hardiness', rank: 2 }, { name: 'Blur' }, gifted.options![0]!],
};

describe('the odds of an attack agree with the attack itself', () => {
  const cases: [string, Partial<AttackQuestion>, Partial<Description>?, Partial<Description>?, object?][] = [
    ['classic', { range: 'medium', cover: 25 }],
    ['classic', { defense: 'dodge', characterPoints: 2, calledShot: 'head' }, {}, { template: 'explorer' }],
    ['classic', { defense: 'full-dodge', fatePoint: true }, {}, { template: 'explorer', scale: -3 }],
    [
      'classic',
      { allOut: true, weapon: 'dagger' },
      {},
      { template: 'explorer', health: { wound: 'wounded' } },
    ],
    ['classic', {}, { gear: [{ name: 'Stunner', damage: '6D', stun: true, skill: 'marksmanship' }] }],
    ['classic', {}, {}, { stats: { hitPoints: 20 }, woundLevels: null }, { injury: { kind: 'body-points' } }],
    ['quick', { defense: 'dodge' }],
    ['legend', { defense: 'dodge' }],
    ['miniatures', { range: 'long' }],
    ['dnd6', { defense: 'block' }, {}, { template: 'fighter' }],
    ['dnd6', { defense: 'spell', difficulty: 8 }, loaded, { template: 'mage' }],
    ['dnd6', {}, {}, { woundThresholds: { stunned: 3, wounded: 6 } }],
    ['d4', {}],
    ['d4', { luck: true }],
    ['classic', { defense: 'dodge' }, keen, warded],
    ['classic', { using: ['Good Luck'], cover: 25 }, gifted, scaly],
    ['classic', { defense: 'dodge', characterPoints: 1 }, gifted, scaly],
    [
      'classic',
      { range: 'point-blank' },
      keen,
      { ...warded, stats: { hitPoints: 20 }, woundLevels: null },
      { injury: { kind: 'body-points' } },
    ],
    ...['legend', 'single-die', 'quick', 'dnd6', 'd4', 'mini-six'].map((ruleset): (typeof cases)[number] => [
      ruleset,
      {},
      keen,
      warded,
    ]),
    ['mini-six', {}, {}, { template: 'sellsword' }],
    ['mini-six', { range: 'medium', cover: 50, heroPoints: 1 }, { template: 'pathfinder' }],
    ['mini-six', {}, {}, { template: 'crag-troll' }],
    ['mini-six', { weapon: 'fiery breath' }, { template: 'ash-dragon' }, { template: 'sellsword' }],
    ['mini-six', { weapon: 'great jaws' }, { template: 'ash-dragon' }, { template: 'sellsword' }],
  ];

  it.each(cases.map((one) => [one[0], one[1], one] as const))(
    'in %s with %j',
    (ruleset, question, [, , ada, brute, rules]) => {
      const table = begun(duel(ruleset, ada, brute, { ...rules }));
      const { hit, harm } = accepted(ask(table, question));
      const generator = xoroshiro128plus(SWEEP_SEED);
      const seen = new Map<string, number>();
      const see = (what: string, times = 1) => seen.set(what, (seen.get(what) ?? 0) + times / TRIES);
      for (let tried = 0; tried < TRIES; tried++) {
        const dice = new DiceRoller((sides) => uniformInt(generator, 1, sides), 'seed');
        const fight = new Fight(table.scene(), table.encounters.get('e')!, dice);
        accepted(perform(fight, attackCommand, GM, { target: 'brute', ...question }));
        if (fight.close(false).some(({ type }) => type === 'attack-hit')) see('hit');
        if (!canAct(table.game, fight.sheet('brute'))) see('out');
        see(fight.sheet('brute').health.wound);
        see('lost', fight.sheet('brute').health.hitPointsLost);
      }

      expectNear(seen.get('hit') ?? 0, hit!);
      expectNear(seen.get('out') ?? 0, harm!.out);
      for (const { wound, probability } of harm!.outcomes) expectNear(seen.get(wound) ?? 0, probability);
      expect(harm!.outcomes.reduce((sum, { probability }) => sum + probability, 0)).toBeCloseTo(1, 12);
      expect(Math.abs(seen.get('lost')! - (harm!.meanHitPointsLost ?? 0))).toBeLessThan(0.3);
    },
    SWEEP_TIMEOUT,
  );
});

it.each(BUILT_IN_RULESETS.flatMap(({ id }) => [[id, false] as const, [id, true] as const]))(
  'a simulated single attack in %s agrees with its exact odds (under effects: %s)',
  (ruleset, bewitched) => {
    const table = begun(bewitched ? duel(ruleset, keen, warded) : duel(ruleset), ['Brute', 'Ada']);
    table.play(ENCOUNTER_RULES['end-turn'], { encounter: 'e' });
    const { harm } = accepted(ask(table));

    const [, brute] = simulate(table, TRIES, { encounter: 'e', maxRounds: 1, tactics: 'plain' }).combatants;

    expectNear(brute!.out, harm!.out);
    for (const { wound, probability } of harm!.outcomes) {
      const atTheEnd = wound === 'dying' ? 'dead' : wound;
      expectNear(brute!.outcomes.find((one) => one.wound === atTheEnd)?.probability ?? 0, probability);
    }
  },
  SWEEP_TIMEOUT,
);
