import { type Pool, removesDice } from '../dice/pool';
import {
  allFaces,
  countOf,
  explosionStep,
  type FaceRange,
  isOpenEnded,
  lastFaces,
  plainDiceOf,
  quietFaces,
  successesAmong,
  wildOneValue,
} from './faces';
import { type Fraction, fraction } from './fraction';
import type { PoolAndBonus } from './totals';

/** Past these a fraction is too long to be of use, and slow to find. Bought dice are not counted in `dice`. */
const FRACTION_LIMITS = { dice: 30, explosions: 200, steps: 20_000 } as const;

/**
 * The chance of `total` or more, as a fraction. It counts the ways to fall short, which are finitely many however
 * the dice explode.
 *
 * The throws are the coefficients of a power series in x, where x^k stands for a total of k. Dividing by 1 - x
 * turns "exactly k" into "k or less", and dividing by `sides` - x^step lets a die explode without end.
 */
export function exactlyAtLeast({ pool, bonus, least }: PoolAndBonus, total: number): Fraction | undefined {
  if (pool.dice > FRACTION_LIMITS.dice) return undefined;
  if (total <= 0) return fraction(1n, 1n);

  const { sides, wildDie } = pool;
  // A roll is topped up to its least total, unless a wild 1 has voided it.
  if (least && total <= least.total)
    return fraction(BigInt(wildDie === 'zero' ? sides - 1 : sides), BigInt(sides));

  const short = total - bonus - 1;
  const step = explosionStep(pool);
  if (!isOpenEnded(pool) && short >= (pool.dice + pool.bought) * step) return fraction(0n, 1n);

  // A removed die or a lost success lets throws that are a little higher fall short too.
  const length = Math.max(0, short + step + 2);
  const explosions = isOpenEnded(pool) ? Math.ceil(length / step) : 0;
  if (explosions > FRACTION_LIMITS.explosions || length * (pool.bought + 2) > FRACTION_LIMITS.steps)
    return undefined;

  const plain = plainDiceOf(pool);
  const die = BigInt(sides);
  // Every way is counted `scale` times over, so that each division by `sides` below comes out whole.
  const scale = die ** BigInt(explosions + pool.bought + 2);
  let series = runningTotals(pool.scoring === 'sum' ? plain + 1 : 1, length, scale);
  for (let thrown = 0; thrown < pool.bought; thrown++)
    series = pool.boughtExplode ? timesExplodingDie(series, pool) : timesDie(series, pool, allFaces(pool));

  const all = scale * die ** BigInt(plain);
  const terms = plainTerms(pool, plain);
  if (wildDie === 'none') return fraction(all - coefficient(terms, series, short), all);

  const afterOne = removesDice(wildDie) ? termsWithoutHighest(pool, plain) : terms;
  const shortOnOne = wildDie === 'zero' ? all : coefficient(afterOne, series, short - wildOneValue(pool));
  const shortOnTop = coefficient(terms, timesExplodingDie(series, pool), short - step);
  const shortOtherwise = coefficient(terms, timesDie(series, pool, quietFaces(pool)), short) * die;
  return fraction(all * die - shortOnOne - shortOnTop - shortOtherwise, all * die);
}

type Series = readonly bigint[];

/** A polynomial with few terms. */
type Terms = readonly (readonly [power: number, factor: bigint])[];

const at = (series: Series, power: number): bigint => (power < 0 ? 0n : (series[power] ?? 0n));

function coefficient(terms: Terms, series: Series, power: number): bigint {
  let sum = 0n;
  for (const [own, factor] of terms) if (own <= power) sum += factor * at(series, power - own);
  return sum;
}

/** `scale` / (1 - x)^times. */
function runningTotals(times: number, length: number, scale: bigint): Series {
  const series = [scale];
  for (let k = 1; k < length; k++) series.push((at(series, k - 1) * BigInt(times + k - 1)) / BigInt(k));
  return series;
}

/** Times the ways to show one of these faces. */
function timesFaces(series: Series, pool: Pool, faces: FaceRange): bigint[] {
  if (pool.scoring === 'successes') {
    const successes = BigInt(successesAmong(pool, faces));
    const failures = BigInt(countOf(faces)) - successes;
    return series.map((ways, k) => failures * ways + successes * at(series, k - 1));
  }
  let window = 0n;
  return series.map((_, k) => (window += at(series, k - faces.low) - at(series, k - faces.high - 1)));
}

function timesDie(series: Series, pool: Pool, faces: FaceRange): Series {
  const die = BigInt(pool.sides);
  return timesFaces(series, pool, faces).map((ways) => ways / die);
}

function timesExplodingDie(series: Series, pool: Pool): Series {
  const step = explosionStep(pool);
  if (step === 0) return series;
  const die = BigInt(pool.sides);
  const product = timesFaces(series, pool, lastFaces(pool));
  for (let k = 0; k < product.length; k++) product[k] = (at(product, k) + at(product, k - step)) / die;
  return product;
}

/** The plain dice. Where faces are summed these are x^n (1 - x^top)^n, and the series holds the divisor. */
function plainTerms(pool: Pool, count: number, top = pool.sides): Terms {
  if (pool.scoring === 'sum')
    return binomials(count).map((ways, j) => [count + top * j, j % 2 === 0 ? ways : -ways]);
  const successes = BigInt(successesAmong(pool, allFaces(pool)));
  const failures = BigInt(pool.sides) - successes;
  return binomials(count).map((ways, j) => [
    j,
    ways * successes ** BigInt(j) * failures ** BigInt(count - j),
  ]);
}

function termsWithoutHighest(pool: Pool, count: number): Terms {
  if (count === 0) return [[0, 1n]];
  if (pool.scoring === 'successes')
    return plainTerms(pool, count).map(([successes, ways]) => [Math.max(0, successes - 1), ways]);

  const terms: Terms[number][] = [];
  let below: Terms = [];
  for (let top = 1; top <= pool.sides; top++) {
    const upToTop = plainTerms(pool, count, top);
    for (const [power, ways] of upToTop) terms.push([power - top, ways]);
    for (const [power, ways] of below) terms.push([power - top, -ways]);
    below = upToTop;
  }
  return terms;
}

function binomials(n: number): bigint[] {
  const row = [1n];
  for (let j = 1; j <= n; j++) row.push((at(row, j - 1) * BigInt(n - j + 1)) / BigInt(j));
  return row;
}
