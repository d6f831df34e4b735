import { atLeast, type Distribution, meanOf, sum, upperTails } from './distribution';
import { exactlyAtLeast } from './exact';
import { isOpenEnded } from './faces';
import { fractionText, valueOf } from './fraction';
import { complicationChance, type PoolAndBonus, totalsOf } from './totals';

/** An open-ended table stops once less than this is left. */
const TAIL = 1e-13;
export const MAX_ROWS = 2000;

export interface TotalChance {
  readonly total: number;
  readonly probability: number;
  readonly atLeast: number;
}

export interface DistributionTable {
  readonly distribution: TotalChance[];
  /** How many totals a row covers, from its own up: 1, unless that would take more than `MAX_ROWS`. */
  readonly step: number;
  /** The chance of a total beyond the last row. */
  readonly tail: number;
}

export interface RollOdds extends DistributionTable {
  /** This and the fraction are null where there is no total to reach. */
  readonly probability: number | null;
  readonly fraction: string | null;
  readonly complication: number;
  readonly mean: number;
}

/** @param needed the lowest total that succeeds */
export function rollOdds(rolled: PoolAndBonus, needed?: number, totals = totalsOf(rolled)): RollOdds {
  const exact = needed === undefined ? undefined : exactlyAtLeast(rolled, needed);
  const probability = needed === undefined ? null : atLeast(totals, needed);
  return {
    probability: exact ? valueOf(exact) : probability,
    fraction: exact ? fractionText(exact) : null,
    complication: complicationChance(rolled.pool),
    mean: meanOf(totals),
    ...tableOf(totals, isOpenEnded(rolled.pool)),
  };
}

export function tableOf(totals: Distribution, openEnded: boolean): DistributionTable {
  const tails = upperTails(totals);
  const length = openEnded ? tails.findLastIndex((tail) => tail >= TAIL) + 1 : tails.length;
  const step = Math.ceil(length / MAX_ROWS);
  const distribution: TotalChance[] = [];
  let at = 0;
  for (; at < length; at += step) {
    const probability = step === 1 ? (totals.chances[at] ?? 0) : sum(totals.chances.subarray(at, at + step));
    if (probability > 0)
      distribution.push({ total: totals.lowest + at, probability, atLeast: tails[at] ?? 0 });
  }
  return { distribution, step, tail: tails[at] ?? 0 };
}
