import { modifying } from '../rulesets/effect';
import { inDice, inPips } from '../rulesets/rating';
import { adjustments, flatIn, forbiddenBy, ratingIn } from './adjustments';

const reasons = (on, situation) => adjustments(on, situation).map(({ reason }) => reason);

it('gives each adjustment its reason, in the order of the effects', () => {
  const effects = [
    modifying('wounded', 'roll', { rating: inDice(-1) }),
    modifying('scope', 'attack', { rating: inPips(2), flat: 3 }),
  ];
  const found = adjustments('attack', { effects });

  expect(found).toEqual([
    { rating: -3, flat: 0, reason: 'wounded' },
    { rating: 2, flat: 3, reason: 'scope' },
  ]);
  expect([ratingIn(found), flatIn(found)]).toEqual([-1, 3]);
});

it('lets a modifier on every roll reach what is rolled, and nothing else', () => {
  const effects = [modifying('blessed', 'roll', { flat: 1 }), modifying('keen', 'damage', { flat: 1 })];

  expect(reasons('damage', { effects })).toEqual(['blessed', 'keen']);
  expect(reasons('evasion', { effects })).toEqual(['blessed']);
  expect(reasons('defense', { effects })).toEqual([]);
});

it('applies a modifier only where each of its conditions has a match', () => {
  const effects = [modifying('scope', 'attack', { flat: 2 }, { trait: ['rifles'], range: ['long'] })];

  expect(reasons('attack', { effects, traits: ['firearms', 'rifles'], range: 'long' })).toEqual(['scope']);
  expect(reasons('attack', { effects, traits: ['rifles'], range: 'short' })).toEqual([]);
  expect(reasons('attack', { effects, range: 'long' })).toEqual([]);
});

it('counts a modifier once for each rank, and leaves out what adds nothing', () => {
  const size = modifying('size', 'damage', { flat: 2 });

  expect(flatIn(adjustments('damage', { effects: [{ ...size, rank: 3 }] }))).toBe(6);
  expect(reasons('damage', { effects: [{ ...size, rank: 0 }, modifying('dull', 'damage', {})] })).toEqual([]);
});

it('names the effect that forbids an activity', () => {
  const effects = [{ name: 'netted', modifiers: [], forbids: ['move' as const] }];

  expect(forbiddenBy(effects, 'move')?.name).toBe('netted');
  expect(forbiddenBy(effects, 'act')).toBeUndefined();
});
