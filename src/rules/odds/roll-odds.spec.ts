import fc from 'fast-check';
import { SCORINGS, WILD_DIE_MODES } from '../kernel/dice-modes';
import { atLeast, certainly, difference, leadsBy, meanOf, sum } from './distribution';
import { exactlyAtLeast } from './exact';
import { valueOf } from './fraction';
import { MAX_ROWS, rollOdds } from './roll-odds';
import { rolled } from './testing/pools';
import { totalsOf } from './totals';

const anyRoll = (most: number) =>
  fc
    .record({
      dice: fc.integer({ min: 1, max: most }),
      sides: fc.constantFrom(2, 3, 6, 6, 6, 10, 20),
      wildDie: fc.constantFrom(...WILD_DIE_MODES),
      scoring: fc.constantFrom(...SCORINGS),
      bought: fc.integer({ min: 0, max: 5 }),
      boughtExplode: fc.boolean(),
      bonus: fc.integer({ min: -20, max: 20 }),
      least: fc.option(fc.record({ total: fc.integer({ min: 1, max: 60 }) }), { nil: undefined, freq: 2 }),
    })
    .map(({ bonus, least, ...pool }) => ({ pool, bonus, least }));

const seeded = { seed: 6, numRuns: 200 };

describe('the odds of a roll', () => {
  it('gives the fraction in lowest terms', () => {
    expect(rollOdds(rolled(1), 6)).toMatchObject({ fraction: '1/6', probability: 1 / 6 });
    expect(rollOdds(rolled(2, 0, { wildDie: 'none' }), 7).fraction).toBe('7/12');
  });

  it('writes the certain and the impossible as fractions too', () => {
    expect(rollOdds(rolled(1), 0)).toMatchObject({ fraction: '1/1', probability: 1 });
    expect(rollOdds(rolled(3, 9), 4)).toMatchObject({ fraction: '1/1', probability: 1 });
    expect(rollOdds(rolled(2, 0, { wildDie: 'none' }), 1e15)).toMatchObject({
      fraction: '0/1',
      probability: 0,
    });
  });

  it('is certain to reach its least total, unless a wild 1 voids the roll', () => {
    const least = { total: 9 };

    expect(rollOdds({ ...rolled(3), least }, 9)).toMatchObject({ fraction: '1/1', probability: 1 });
    expect(rollOdds({ ...rolled(3), least }, 10).fraction).toBe(rollOdds(rolled(3), 10).fraction);
    expect(rollOdds({ ...rolled(3, 0, { wildDie: 'zero' }), least }, 9).fraction).toBe('5/6');
  });

  it('follows a run of a hundred sixes', () => {
    const odds = rollOdds(rolled(1), 601);

    expect(odds.fraction).toBe(`1/${6n ** 100n}`);
    expect(odds.probability! * 6 ** 100).toBeCloseTo(1, 12);
  });

  it('gives no fraction past 30 dice, or for a difficulty hundreds of sixes away', () => {
    expect(rollOdds(rolled(30, 0, { bought: 2 }), 110).fraction).toMatch(/^\d+\/\d+$/);
    expect(rollOdds(rolled(31), 110).fraction).toBeNull();
    expect(rollOdds(rolled(1), 1e15)).toMatchObject({ fraction: null, probability: 0 });
  });

  it('has no chance of success without a difficulty', () => {
    expect(rollOdds(rolled(3))).toMatchObject({ probability: null, fraction: null, complication: 1 / 36 });
  });

  it('lists every total of closed dice, and leaves no tail', () => {
    const { distribution, tail } = rollOdds(rolled(30, 0, { wildDie: 'none' }));

    expect([distribution[0]?.total, distribution.at(-1)?.total, tail]).toEqual([30, 180, 0]);
  });

  it('skips the totals that an exploding die cannot stop on, and states the tail', () => {
    const { distribution, tail } = rollOdds(rolled(1, 0, { wildDie: 'ignore' }));

    expect(distribution.slice(3, 7).map((row) => row.total)).toEqual([4, 5, 7, 8]);
    expect(tail).toBeGreaterThan(0);
    expect(tail).toBeLessThan(1e-12);
  });

  it.each([
    [200, 6, 700.7],
    [200, 100, 199 * 50.5 + (50.5 * 100) / 99],
    [200, 256, 199 * 128.5 + (128.5 * 256) / 255],
  ])('keeps its digits with %d dice of %d sides', (dice, sides, mean) => {
    const odds = rollOdds(rolled(dice, 0, { sides, wildDie: 'ignore' }));

    expect(odds.mean / mean).toBeCloseTo(1, 14);
    expect(odds.distribution.length).toBeLessThanOrEqual(MAX_ROWS);
    expect(odds.distribution.reduce((all, row) => all + row.probability, odds.tail)).toBeCloseTo(1, 13);
  });

  it.each([6, 256])('takes the mean highest die off 200 dice of %d sides on a wild 1', (sides) => {
    const meanUnder = (wildDie: 'ignore' | 'cancel') => meanOf(totalsOf(rolled(200, 0, { sides, wildDie })));
    let highest = 0;
    for (let face = 0; face < sides; face++) highest += 1 - (face / sides) ** 199;

    expect(meanUnder('ignore') - meanUnder('cancel')).toBeCloseTo((1 + highest) / sides, 10);
  });

  it('adds up to 1 for any pool', () => {
    fc.assert(
      fc.property(anyRoll(200), (roll) => {
        const { chances } = totalsOf(roll);
        expect(sum(chances)).toBeCloseTo(1, 13);
        expect(Math.min(...chances)).toBeGreaterThanOrEqual(0);
      }),
      seeded,
    );
  });

  it('agrees with the fraction, which is found another way', () => {
    fc.assert(
      fc.property(anyRoll(30), fc.integer({ min: -25, max: 25 }), (roll, offset) => {
        const totals = totalsOf(roll);
        const needed = Math.round(meanOf(totals)) + offset;
        expect(atLeast(totals, needed)).toBeCloseTo(valueOf(exactlyAtLeast(roll, needed)!), 13);
      }),
      seeded,
    );
  });
});

describe('one roll against another', () => {
  it('has the first of two plain dice ahead 15 times in 36', () => {
    const die = totalsOf(rolled(1, 0, { wildDie: 'none' }));

    expect(leadsBy(die, die, 1)).toBeCloseTo(15 / 36, 15);
    expect(leadsBy(die, certainly(4), 0)).toBeCloseTo(1 / 2, 15);
  });

  it('finds the same lead with and without listing every margin', () => {
    fc.assert(
      fc.property(anyRoll(8), anyRoll(8), fc.integer({ min: -9, max: 9 }), (one, other, lead) => {
        const [first, second] = [totalsOf(one), totalsOf(other)];
        expect(leadsBy(first, second, lead)).toBeCloseTo(atLeast(difference(first, second), lead), 13);
      }),
      seeded,
    );
  });
});
