import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import type { Actor } from '../campaigns/campaign';
import type { Description } from '../characters/description';
import { canAct } from '../characters/health';
import { accepted, ANA, GM, rated, type Table } from '../characters/testing/table';
import { Field } from '../combat/field';
import { Fight } from '../combat/fight';
import { attack } from '../combat/orders/attack';
import { defend } from '../combat/orders/defend';
import { perform } from '../combat/orders/order';
import { start } from '../combat/orders/start-end';
import { endTurnOrder } from '../combat/orders/turn';
import { createEncounter, ruleOf } from '../combat/rules';
import { Cup } from '../dice/cup';
import { refused } from '../resolution/testing/table';
import { BUILT_IN_RULESETS } from '../rulesets';
import { duel, lineUp, SEED, simulate } from '../simulation/testing/simulate';
import { attackOdds, type AttackQuestion } from './attack';
import { tellAttackOdds } from './tell-attack';

function begun(table: Table, order = ['Ada', 'Brute'], secret = false) {
  const combatants = lineUp(table).map((one) => ({ ...one, secret: secret && one.character === 'brute' }));
  table.play(createEncounter, { id: 'e', prompts: 'never', combatants });
  table.play(ruleOf(start), { encounter: 'e', order, surprised: order.slice(1) });
  return table;
}

const ask = (table: Table, question: Partial<AttackQuestion> = {}, viewer: Actor = GM) =>
  attackOdds(viewer, table.scene(viewer), table.encounters.get('e')!, { target: 'Brute', ...question });

const TRIES = 4000;

/** Within four standard errors. The dice are seeded, so it never fails by chance. */
function expectNear(share: number, chance: number) {
  expect(Math.abs(share - chance)).toBeLessThanOrEqual(
    4 * Math.sqrt((chance * (1 - chance)) / TRIES) + 1 / TRIES,
  );
}

const loaded = { gear: [{ name: 'crossbow' }] };

describe('the odds of an attack agree with the attack itself', () => {
  const cases: [string, Partial<AttackQuestion>, Partial<Description>?, Partial<Description>?, object?][] = [
    ['classic', { range: 'medium', cover: 25 }],
    ['classic', { defense: 'dodge', characterPoints: 2, calledShot: 'head' }, {}, { template: 'explorer' }],
    ['classic', { defense: 'full-dodge', fatePoint: true }, {}, { template: 'explorer', scale: -3 }],
    ['classic', { allOut: true }, {}, { template: 'explorer', health: { wound: 'wounded' } }],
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
  ];

  it.each(cases.map((one) => [one[0], one[1], one] as const))(
    'in %s with %j',
    (ruleset, question, [, , ada, brute, rules]) => {
      const table = begun(duel(ruleset, ada, brute, { ...rules }));
      const { hit, harm } = accepted(ask(table, question));
      const generator = xoroshiro128plusFromState(SEED);
      const seen = new Map<string, number>();
      const see = (what: string, times = 1) => seen.set(what, (seen.get(what) ?? 0) + times / TRIES);
      for (let tried = 0; tried < TRIES; tried++) {
        const dice = new Cup((sides) => uniformInt(generator, 1, sides), 'seed');
        const fight = new Fight(table.scene(), table.encounters.get('e')!, dice);
        accepted(perform(fight, attack, GM, { target: 'brute', ...question }));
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
  );
});

it.each(BUILT_IN_RULESETS.map(({ id }) => id))(
  'a simulated single attack in %s agrees with its exact odds',
  (ruleset) => {
    const table = begun(duel(ruleset), ['Brute', 'Ada']);
    table.play(ruleOf(endTurnOrder), { encounter: 'e' });
    const { harm } = accepted(ask(table));

    const [, brute] = simulate(table, TRIES, { encounter: 'e', maxRounds: 1, tactics: 'plain' }).combatants;

    expectNear(brute!.out, harm!.out);
    for (const { wound, probability } of harm!.outcomes) {
      const atTheEnd = wound === 'dying' ? 'dead' : wound;
      expectNear(brute!.outcomes.find((one) => one.wound === atTheEnd)?.probability ?? 0, probability);
    }
  },
);

describe('the alternatives', () => {
  it('are the points and defenses at hand, each with the odds of asking for it', () => {
    const table = begun(duel('classic'));
    const { alternatives } = accepted(ask(table));
    const asked = [
      { characterPoints: 1 },
      { fatePoint: true },
      { defense: 'dodge' },
      { defense: 'full-dodge' },
    ];

    expect(alternatives.map(({ change, combatant }) => `${combatant} ${change}`)).toEqual([
      'ada character-point',
      'ada fate-point',
      'brute dodge',
      'brute full-dodge',
    ]);
    expect(alternatives).toMatchObject(
      asked.map((question) => accepted(ask(table, question))).map(({ hit, harm }) => ({ hit, harm })),
    );
  });

  it('leave out a point that the sheet does not hold', () => {
    const table = begun(duel('classic', { points: { character: 0, fate: 0 } }));

    expect(accepted(ask(table, { defense: 'dodge' })).alternatives).toEqual([]);
  });
});

it('takes someone who is not active to attack on their coming turn', () => {
  const table = begun(duel('classic'), ['Brute', 'Ada']);
  const code = (actions?: number) => accepted(ask(table, { attacker: 'Ada', actions })).strike.attempt?.code;
  expect([code(), code(3)]).toEqual(['5D', '3D']);

  table.play(ruleOf(attack), { encounter: 'e', target: 'Ada', defense: 'dodge' }, [5, 5, 5, 5, 5, 2, 2, 2]);

  expect(code()).toBe('4D');
});

it('takes a bow to be loaded', () => {
  expect(accepted(ask(begun(duel('dnd6', { template: 'archer' })))).strike.use).toBe('ranged');
});

describe('a player’s question', () => {
  const withFoe = (ruleset: string, brute: Partial<Description>) =>
    begun(duel(ruleset, { owner: ANA.id } as Partial<Description>, brute));
  const told = (table: Table, question: Partial<AttackQuestion>) => {
    const odds = ask(table, question, ANA);
    const field = new Field(table.scene(), table.encounters.get('e')!);
    return JSON.stringify([odds, 'strike' in odds && tellAttackOdds(field, odds)]);
  };

  it.each([
    ['classic', { template: 'soldier', scale: 9, woundLevels: 1, attributes: rated({ Physique: '99D' }) }],
    ['classic', { scale: -9, points: { character: 9 } }],
    ['dnd6', { template: 'mage', woundThresholds: { wounded: 7 } }],
    ['d4', { stats: { defense: 6, hitPoints: 30 } }],
  ])('in %s gets the same answer whatever a hidden sheet says', (ruleset, brute) => {
    for (const question of [
      {},
      { defense: 'dodge' },
      { defense: 'block' },
      { cover: 50 },
      { attacker: 'Brute', target: 'Ada' },
    ])
      expect(told(withFoe(ruleset, brute), question)).toBe(told(withFoe(ruleset, {}), question));
    expect(ask(withFoe(ruleset, brute))).not.toEqual(ask(withFoe(ruleset, {})));
  });

  it('gets the chance to hit an ordinary target, and what their own points would change', () => {
    const odds = accepted(ask(withFoe('classic', {}), {}, ANA));

    expect(odds).toMatchObject({
      hidden: true,
      targetNumber: 10,
      harm: null,
      hit: accepted(ask(withFoe('classic', {}))).hit,
    });
    expect(odds.alternatives).toMatchObject([
      { change: 'character-point', harm: null },
      { change: 'fate-point' },
    ]);
  });

  it('gets everything about an open sheet', () => {
    const table = withFoe('classic', { open: true });

    expect(ask(table, {}, ANA)).toEqual(ask(table));
  });

  it('learns nothing of a secret spell’s strength', () => {
    const mage = { open: true, template: 'mage', skills: [], attributes: rated({ Brain: '2D', Will: '2D' }) };
    const table = begun(
      duel('dnd6', { owner: ANA.id } as Partial<Description>, mage),
      ['Brute', 'Ada'],
      true,
    );
    table.play(ruleOf(defend), { encounter: 'e', defense: 'spell', trait: 'Will', difficulty: 7 }, [5, 5]);

    expect(ask(table, { attacker: 'Ada' }, ANA)).toMatchObject({ hidden: true, harm: null });
  });

  it('learns nothing from a secret dodge, even of an open sheet', () => {
    const table = begun(
      duel('classic', { owner: ANA.id } as Partial<Description>, { open: true }),
      ['Brute', 'Ada'],
      true,
    );
    table.play(ruleOf(defend), { encounter: 'e', defense: 'dodge' }, [5, 5]);

    expect(ask(table, { attacker: 'Ada' }, ANA)).toMatchObject({
      hidden: true,
      hit: null,
      harm: null,
      targetNumber: null,
      alternatives: [],
    });
  });
});

it.each([
  ['classic', { target: 'Nobody' }, 'unknown-combatant'],
  ['classic', { target: 'Ada' }, 'attacks-itself'],
  ['classic', { defenseFatePoint: true }, 'missing-defense'],
  ['classic', { defense: 'parry' }, 'cannot-defend'],
  ['classic', { modifiers: [{ value: '+200D' }] }, 'too-many-dice'],
  ['d4', { actions: 2 }, 'too-many-actions'],
])('in %s refuses %j with %s', (ruleset, question, code) => {
  expect(refused(ask(begun(duel(ruleset)), question)).code).toBe(code);
});
