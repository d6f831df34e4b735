import type { Pool } from '../dice/pool';
import { type Distribution, mixed, NEGLIGIBLE, shifted, trimmed } from './distribution';
import { countOf, explosionStep, type FaceRange, lastFaces, successesAmong } from './faces';

/** Adds a die that is known to show one of these faces. */
export function withDie(totals: Distribution, pool: Pool, faces: FaceRange): Distribution {
  const width = countOf(faces);
  if (width === 0) return totals;
  if (pool.scoring === 'sum')
    return trimmed({ lowest: totals.lowest + faces.low, chances: movingMean(totals.chances, width) });
  const successes = successesAmong(pool, faces);
  return mixed([
    [(width - successes) / width, totals],
    [successes / width, shifted(totals, 1)],
  ]);
}

/** Adds a die that is thrown again for as long as it shows its top face: a last throw, and explosions before it. */
export function withExplodingDie(totals: Distribution, pool: Pool): Distribution {
  const { sides } = pool;
  const step = explosionStep(pool);
  const { lowest, chances: last } = withDie(totals, pool, lastFaces(pool));
  if (step === 0) return { lowest, chances: last };

  const explosions = Math.ceil(-Math.log(NEGLIGIBLE) / Math.log(sides));
  const chances = new Float64Array(last.length + explosions * step);
  chances.set(last);
  for (let at = 0; at < chances.length; at++) {
    const exploded = at < step ? 0 : (chances[at - step] ?? 0);
    chances[at] = ((sides - 1) * (chances[at] ?? 0) + exploded) / sides;
  }
  return trimmed({ lowest, chances });
}

/**
 * The mean of each window of `width` chances. A window is the end of one block and the start of the next, so
 * nothing is subtracted, as a running sum would, and the smallest chances keep their digits.
 */
function movingMean(chances: Float64Array, width: number): Float64Array {
  const means = new Float64Array(chances.length + width - 1);
  const share = 1 / width;
  for (let block = 0; block < means.length; block += width) {
    let start = 0;
    for (let at = block; at < Math.min(block + width, means.length); at++) {
      if (at < chances.length) start += chances[at] ?? 0;
      means[at] = ((means[at] ?? 0) + start) * share;
    }
    let end = 0;
    for (let at = Math.min(block + width, chances.length) - 1; at > block; at--)
      means[at + width - 1] = end += chances[at] ?? 0;
  }
  return means;
}
