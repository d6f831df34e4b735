import type { Pool } from '../dice/pool';
import {
  addInto,
  certainly,
  type Distribution,
  floored,
  NEGLIGIBLE,
  shifted,
  sum,
  trimmed,
} from './distribution';
import { allFaces } from './faces';
import { withDie } from './one-die';

export function plainDice(pool: Pool, count: number): Distribution {
  if (pool.scoring === 'sum') return trimmed({ lowest: count, chances: sumChances(count, pool.sides) });
  let totals = certainly(0);
  for (let thrown = 0; thrown < count; thrown++) totals = withDie(totals, pool, allFaces(pool));
  return totals;
}

/** The same dice once the highest is removed. */
export function withoutHighest(pool: Pool, count: number): Distribution {
  if (count <= 1) return certainly(0);
  // The highest die is a success whenever any is.
  if (pool.scoring === 'successes') return floored(shifted(plainDice(pool, count), -1));

  const { sides } = pool;
  const chances = new Float64Array((count - 1) * (sides - 1) + 1);
  const noneAbove = (top: number): number => (top / sides) ** count;
  let upToTop = sumChances(count, sides);
  // The highest die shows `top` when none is above `top`, less the throws in which none is above `top - 1`.
  for (let top = sides; top >= 1 && noneAbove(top) > NEGLIGIBLE; top--) {
    const belowTop = top > 1 ? sumChances(count, top - 1) : new Float64Array(0);
    addInto(chances, 0, upToTop.subarray(top - 1), noneAbove(top));
    addInto(chances, 0, belowTop.subarray(top - 1), -noneAbove(top - 1));
    upToTop = belowTop;
  }
  return trimmed({ lowest: count - 1, chances });
}

/**
 * The chance of each sum of `count` dice, from the lowest up, in one pass. With n dice of m sides, the ways to
 * throw k over the lowest sum are the coefficients of ((1 - x^m) / (1 - x))^n, and differentiating that gives
 * a recurrence of three terms. It is stable while the numbers rise, and the falling half mirrors the rising one.
 */
function sumChances(n: number, m: number): Float64Array {
  const last = n * (m - 1);
  const ways = new Float64Array(last + 1);
  // Counting from 1 would overflow for many large dice, and from the true chance would underflow. A power of
  // two keeps small counts exact.
  ways[0] = ways[last] = 2 ** -Math.floor((n / 2) * Math.log2(m));
  for (let k = 1; k <= last / 2; k++) {
    let scaled = (n + k - 1) * (ways[k - 1] ?? 0);
    if (k >= m) scaled -= (m * n + m - k) * (ways[k - m] ?? 0);
    if (k > m) scaled += (last + m + 1 - k) * (ways[k - m - 1] ?? 0);
    ways[k] = ways[last - k] = scaled / k;
  }
  const all = sum(ways);
  for (let k = 0; k <= last; k++) ways[k] = (ways[k] ?? 0) / all;
  return ways;
}
