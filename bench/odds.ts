import { SCORINGS, WILD_DIE_MODES } from '../src/rules/kernel/dice-modes';
import { meanOf } from '../src/rules/odds/distribution';
import { rollOdds } from '../src/rules/odds/roll-odds';
import { totalsOf, type PoolAndBonus } from '../src/rules/odds/totals';
import type { Figure } from './figure';
import { median } from './measure';

/** The slowest pool of each size. Nothing is cached, and each answer has its table and, up to 30D, its fraction. */
export async function benchOdds(): Promise<Figure[]> {
  const upTo30 = await slowest(poolsOf([1, 5, 10, 20, 30], 6), 41);
  const of200 = await slowest(poolsOf([200], 6), 11);
  const largest = await slowest(poolsOf([30, 200], 256), 3);
  return [
    timed('Exact odds, slowest pool up to 30D', upTo30, 1),
    timed('Exact odds, slowest pool of 200D', of200, 50),
    timed('Exact odds, slowest pool of 256-sided dice', largest, 100),
  ];
}

function poolsOf(sizes: readonly number[], sides: number): PoolAndBonus[] {
  return sizes.flatMap((dice) =>
    WILD_DIE_MODES.flatMap((wildDie) =>
      SCORINGS.flatMap((scoring) =>
        [0, 2].map((bought) => ({
          pool: { dice, sides, wildDie, scoring, bought, boughtExplode: true },
          bonus: 2,
        })),
      ),
    ),
  );
}

/** The highest of the pools' median times, each against a difficulty half as high again as its mean. */
async function slowest(pools: readonly PoolAndBonus[], runs: number): Promise<number> {
  let worst = 0;
  for (const rolled of pools) {
    const needed = Math.round(meanOf(totalsOf(rolled)) * 1.5);
    const times = Array.from({ length: runs }, () => {
      const start = performance.now();
      rollOdds(rolled, needed);
      return performance.now() - start;
    });
    worst = Math.max(worst, median(times));
    await new Promise(setImmediate);
  }
  return worst;
}

function timed(work: string, milliseconds: number, target: number): Figure {
  const measured = `${milliseconds.toFixed(2)} ms`;
  return { work, measured, target: `under ${target} ms`, reached: milliseconds < target };
}
