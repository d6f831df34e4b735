import type { Pool } from '../../dice/pool';

export const rolled = (dice: number, bonus = 0, pool: Partial<Pool> = {}) => ({
  pool: {
    dice,
    sides: 6,
    wildDie: 'confirm',
    scoring: 'sum',
    bought: 0,
    boughtExplode: true,
    ...pool,
  } satisfies Pool,
  bonus,
});
