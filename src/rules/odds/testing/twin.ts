import { throwPool } from '../../dice/pool';
import type { PoolAndBonus } from '../totals';

class NeedsAnotherFace extends Error {}
const NEEDS_ANOTHER_FACE = new NeedsAnotherFace();

export interface Counted {
  /** Out of `all`, by total. */
  readonly ways: Map<number, bigint>;
  readonly complications: bigint;
  /** Throws that were still going at the depth where counting stopped. */
  readonly unfinished: bigint;
  readonly all: bigint;
}

/** Plays every sequence of up to `depth` faces through the real roller. It knows no rule of its own. */
export function everyThrow({ pool, bonus }: PoolAndBonus, depth: number): Counted {
  const weight = (thrown: number) => BigInt(pool.sides) ** BigInt(depth - thrown);
  const counted = { ways: new Map<number, bigint>(), complications: 0n, unfinished: 0n, all: weight(0) };
  const play = (faces: number[]) => {
    let next = 0;
    try {
      const { total, complication } = throwPool(pool, bonus, () => {
        if (next === faces.length) throw NEEDS_ANOTHER_FACE;
        return faces[next++]!;
      });
      counted.ways.set(total, (counted.ways.get(total) ?? 0n) + weight(faces.length));
      if (complication) counted.complications += weight(faces.length);
    } catch (error) {
      if (error !== NEEDS_ANOTHER_FACE) throw error;
      if (faces.length === depth) counted.unfinished += 1n;
      else for (let face = 1; face <= pool.sides; face++) play([...faces, face]);
    }
  };
  play([]);
  return counted;
}
