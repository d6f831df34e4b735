export interface GoodnessOfFit {
  readonly chiSquare: number;
  readonly degreesOfFreedom: number;
  /** How often fair dice would look at least this uneven. */
  readonly pValue: number;
}

/** Pearson's test of how often each face came up, against all faces being equally likely. */
export function fitOf(counts: readonly number[]): GoodnessOfFit {
  const expected = counts.reduce((sum, count) => sum + count, 0) / counts.length;
  const chiSquare =
    expected === 0 ? 0 : counts.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
  const degreesOfFreedom = counts.length - 1;
  return { chiSquare, degreesOfFreedom, pValue: upperTail(chiSquare, degreesOfFreedom) };
}

/** Past this, the chance is below 1e-100 for every size of die, and the series would overflow. */
const HOPELESS = 1300;

/** One less the series of the lower incomplete gamma function. Exact to about 1e-13. */
export function upperTail(chiSquare: number, degreesOfFreedom: number): number {
  if (chiSquare <= 0) return 1;
  if (chiSquare > HOPELESS) return 0;
  const [shape, half] = [degreesOfFreedom / 2, chiSquare / 2];

  let logFactorial = Number.isInteger(shape) ? 0 : Math.log(Math.PI) / 2;
  for (let factor = shape; factor > 0; factor--) logFactorial += Math.log(factor);

  let sum = 1;
  for (let step = 1, term = 1; term > sum * Number.EPSILON; step++) {
    term *= half / (shape + step);
    sum += term;
  }
  return Math.max(0, 1 - Math.exp(shape * Math.log(half) - half - logFactorial + Math.log(sum)));
}
