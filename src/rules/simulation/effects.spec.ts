import { duel, simulate } from './testing/simulate';

const EVEN = { template: 'explorer' };

const adaFalls = (ada, brute = {}) =>
  simulate(duel('classic', { ...EVEN, ...ada }, { ...EVEN, ...brute }), 100, { maxRounds: 10 }).combatants[0]!
    .out;

const armored = (time = {}) => ({
  effects: [{ name: 'Ward', modifiers: [{ on: 'armor', add: '+99' }], ...time }],
});

it('feels an effect for as long as it lasts', () => {
  expect(adaFalls(armored())).toBe(0);
  expect(adaFalls(armored({ rounds: 1 }))).toBeGreaterThan(0);
  expect(adaFalls(armored({ untilUsed: true }))).toBeGreaterThan(0);
});

it('feels an option', () => {
  expect(adaFalls({ options: [{ name: 'Hardiness', rank: 99 }] })).toBe(0);
});

it('plays on when someone cannot act', () => {
  const frozen = { effects: [{ name: 'Frozen', forbids: ['act'] }] };

  expect(adaFalls({}, frozen)).toBe(0);
  expect(adaFalls(frozen)).toBeGreaterThan(0.5);
});
