/** A fraction in lowest terms. */
export interface Fraction {
  readonly numerator: bigint;
  readonly denominator: bigint;
}

export function fraction(numerator: bigint, denominator: bigint): Fraction {
  let [divisor, rest] = [denominator, numerator];
  while (rest !== 0n) [divisor, rest] = [rest, divisor % rest];
  return { numerator: numerator / divisor, denominator: denominator / divisor };
}

/** Always with a slash, so `0/1` is impossible and `1/1` is certain. */
export const fractionText = ({ numerator, denominator }: Fraction): string => `${numerator}/${denominator}`;

/** The nearest number to a fraction of at most 1, even where its parts are too large to be numbers. */
export function valueOf({ numerator, denominator }: Fraction): number {
  const bits = (whole: bigint): number => whole.toString(16).length * 4;
  const shift = bits(denominator) - bits(numerator) + 80;
  return Number((numerator << BigInt(shift)) / denominator) * 2 ** -80 * 2 ** (80 - shift);
}
