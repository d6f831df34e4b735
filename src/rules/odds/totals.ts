import { type Pool, removesDice } from '../dice/pool';
import { certainly, type Distribution, floored, mixed, shifted } from './distribution';
import { allFaces, countOf, explosionStep, plainDiceOf, quietFaces, wildOneValue } from './faces';
import { withDie, withExplodingDie } from './one-die';
import { plainDice, withoutHighest } from './plain-dice';

/** What the odds need of a `RollSpec`. */
export interface PoolAndBonus {
  readonly pool: Pool;
  readonly bonus: number;
  readonly least?: { readonly total: number };
}

/** The chance of every total that `throwPool` can give. A number stands for a total that is not rolled. */
export function totalsOf(roll: PoolAndBonus | number): Distribution {
  if (typeof roll === 'number') return certainly(roll);
  const { pool, bonus, least } = roll;
  const { sides, wildDie } = pool;
  const plain = plainDice(pool, plainDiceOf(pool));
  const floor = least?.total ?? 0;
  const finish = (totals: Distribution): Distribution =>
    shifted(floored(shifted(withBought(totals, pool), bonus - floor)), floor);
  if (wildDie === 'none') return finish(plain);

  const quiet = quietFaces(pool);
  const noOne = mixed([
    [countOf(quiet) / (sides - 1), withDie(plain, pool, quiet)],
    [1 / (sides - 1), shifted(withExplodingDie(plain, pool), explosionStep(pool))],
  ]);
  const eitherWay = (one: Distribution, other: Distribution): Distribution =>
    mixed([
      [1 / sides, one],
      [(sides - 1) / sides, other],
    ]);
  if (wildDie === 'zero') return eitherWay(certainly(0), finish(noOne));

  const kept = removesDice(wildDie) ? withoutHighest(pool, plainDiceOf(pool)) : plain;
  return finish(eitherWay(shifted(kept, wildOneValue(pool)), noOne));
}

export function complicationChance({ wildDie, sides }: Pool): number {
  if (wildDie === 'confirm') return 1 / sides ** 2;
  return wildDie === 'complicate' ? 1 / sides : 0;
}

function withBought(before: Distribution, pool: Pool): Distribution {
  let totals = before;
  for (let thrown = 0; thrown < pool.bought; thrown++)
    totals = pool.boughtExplode ? withExplodingDie(totals, pool) : withDie(totals, pool, allFaces(pool));
  return totals;
}
