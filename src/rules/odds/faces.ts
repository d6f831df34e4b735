import { removesDice, score, type Pool } from '../dice/pool';
import { DEFAULT_SUCCESS_FROM } from '../kernel/dice-modes';

/** The faces from `low` to `high` of one die. There are none if `high` is the lower. */
export interface FaceRange {
  readonly low: number;
  readonly high: number;
}

export const countOf = ({ low, high }: FaceRange): number => Math.max(0, high - low + 1);

export const allFaces = (pool: Pool): FaceRange => ({ low: 1, high: pool.sides });

/** The faces that end a run of explosions. */
export const lastFaces = (pool: Pool): FaceRange => ({ low: 1, high: pool.sides - 1 });

/** The faces on which the wild die's first throw is nothing special. */
export const quietFaces = (pool: Pool): FaceRange => ({ low: 2, high: pool.sides - 1 });

export function successesAmong(pool: Pool, { low, high }: FaceRange): number {
  return countOf({ low: Math.max(low, pool.successFrom ?? DEFAULT_SUCCESS_FROM), high });
}

/** What each explosion adds. It is 0 only where no face is a success, and then exploding changes nothing. */
export const explosionStep = (pool: Pool): number => score(pool, pool.sides);

export const plainDiceOf = (pool: Pool): number =>
  pool.wildDie === 'none' ? pool.dice : Math.max(0, pool.dice - 1);

/** What a first wild 1 adds to the total. */
export function wildOneValue(pool: Pool): number {
  if (removesDice(pool.wildDie)) return 0;
  return pool.wildDie === 'lose-success' ? -1 : score(pool, 1);
}

/** Whether a total can be as high as you like. */
export function isOpenEnded(pool: Pool): boolean {
  return explosionStep(pool) > 0 && (pool.wildDie !== 'none' || (pool.bought > 0 && pool.boughtExplode));
}
