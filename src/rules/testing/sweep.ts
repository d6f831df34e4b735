// `npm run test:deep` sets these. Without them a sweep is at its least size, and always the same.

export const SWEEP_SEED = Number(process.env.SWEEP_SEED ?? 1);

const TIMES = Number(process.env.SWEEP_TIMES ?? 1);

/** How many cases to try. */
export const sweep = (least: number): number => least * TIMES;

/** The timeout in milliseconds for a test whose work grows with the sweep. */
export const SWEEP_TIMEOUT = sweep(120_000);
