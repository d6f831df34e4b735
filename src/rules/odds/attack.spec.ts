import { ReadonlyFight } from '../combat/readonly-fight';
import { ENCOUNTER_RULES } from '../commands/encounter';
import { refused } from '../commands/roll/testing/table';
import type { Description } from '../sheets/creation/description';
import { accepted, ANA, rated, type Table } from '../sheets/testing/table';
import { duel } from '../simulation/testing/simulate';
import type { AttackQuestion } from './attack';
import { tellAttackOdds } from './tell-attack';
import { ask, begun } from './testing/attacks';

describe('the alternatives', () => {
  it('tell a hero point as something that the attacker spends', () => {
    const table = begun(duel('mini-six', { template: 'courier' }));
    const fight = new ReadonlyFight(table.scene(), table.encounters.get('e')!);

    const { text } = tellAttackOdds(fight, accepted(ask(table, { range: 'long' })));

    expect(text).toMatch(/to hit \([\d.]+% with 1 hero point\)/);
  });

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
  const code = (actions?: number) => accepted(ask(table, { attacker: 'Ada', actions })).attack.attempt?.code;
  expect([code(), code(3)]).toEqual(['5D', '3D']);

  table.play(
    ENCOUNTER_RULES.attack,
    { encounter: 'e', target: 'Ada', defense: 'dodge' },
    [5, 5, 5, 5, 5, 2, 2, 2],
  );

  expect(code()).toBe('4D');
});

it('takes a bow to be loaded', () => {
  expect(accepted(ask(begun(duel('dnd6', { template: 'archer' })))).attack.use).toBe('ranged');
});

describe('a player’s question', () => {
  const withFoe = (ruleset: string, brute: Partial<Description>) =>
    begun(duel(ruleset, { owner: ANA.id } as Partial<Description>, brute));
  const told = (table: Table, question: Partial<AttackQuestion>) => {
    const odds = ask(table, question, ANA);
    const fight = new ReadonlyFight(table.scene(), table.encounters.get('e')!);
    return JSON.stringify([odds, 'strike' in odds && tellAttackOdds(fight, odds)]);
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
    table.play(
      ENCOUNTER_RULES.defend,
      { encounter: 'e', defense: 'spell', trait: 'Will', difficulty: 7 },
      [5, 5],
    );

    expect(ask(table, { attacker: 'Ada' }, ANA)).toMatchObject({ hidden: true, harm: null });
  });

  it('learns nothing from a secret dodge, even of an open sheet', () => {
    const table = begun(
      duel('classic', { owner: ANA.id } as Partial<Description>, { open: true }),
      ['Brute', 'Ada'],
      true,
    );
    table.play(ENCOUNTER_RULES.defend, { encounter: 'e', defense: 'dodge' }, [5, 5]);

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
