import type { Pool } from '../dice/pool';
import { SCORINGS, WILD_DIE_MODES } from '../kernel/dice-modes';
import { highestOf } from './distribution';
import { exactlyAtLeast } from './exact';
import { fraction, valueOf } from './fraction';
import { rolled } from './testing/pools';
import { everyThrow } from './testing/twin';
import { complicationChance, totalsOf } from './totals';

/** Deep enough that what is left unfinished is below 1e-13. */
const depthFor = (pool: Pool) =>
  pool.dice + pool.bought + Math.ceil((pool.bought ? 36 : 31) / Math.log(pool.sides));

const SHAPES: [dice: number, bonus: number, pool: Partial<Pool>][] = [
  [1, 1, {}],
  [2, -4, {}],
  [3, 2, {}],
  [4, 0, { sides: 4 }],
  [2, 0, { bought: 1, boughtExplode: false }],
  [1, -1, { bought: 1 }],
  [3, 1, { sides: 3, bought: 1 }],
  [3, 0, { sides: 2, successFrom: 2 }],
  [2, 0, { sides: 10, successFrom: 1 }],
  [2, 1, { sides: 4, successFrom: 5 }],
];

describe.each(WILD_DIE_MODES)('the odds under %s equal every throw of the real roller', (wildDie) => {
  const cases = SCORINGS.flatMap((scoring) =>
    SHAPES.map(([dice, bonus, pool]) => rolled(dice, bonus, { ...pool, wildDie, scoring })),
  );

  it.each(cases)('$pool.dice d$pool.sides, $pool.bought bought, $bonus more, $pool.scoring', (roll) => {
    const { ways, complications, unfinished, all } = everyThrow(roll, depthFor(roll.pool));
    const share = (count = 0n) => valueOf(fraction(count, all));
    const totals = totalsOf(roll);

    expect(share(unfinished)).toBeLessThan(1e-13);
    expect(complicationChance(roll.pool)).toBeCloseTo(share(complications), 12);
    for (let total = 0; total <= highestOf(totals) + 1; total++)
      expect(totals.chances[total - totals.lowest] ?? 0).toBeCloseTo(share(ways.get(total)), 12);
    expect(totals.lowest).toBe(Math.min(...ways.keys()));

    let reached = all - unfinished;
    for (let total = 0; total <= 25; total++) {
      const { numerator, denominator } = exactlyAtLeast(roll, total)!;
      // Whole numbers throughout: only the unfinished throws may fall on either side.
      expect(numerator * all >= reached * denominator).toBe(true);
      expect(numerator * all <= (reached + unfinished) * denominator).toBe(true);
      reached -= ways.get(total) ?? 0n;
    }
  });
});
