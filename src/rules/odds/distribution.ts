/** The chance of each whole number from `lowest` up. */
export interface Distribution {
  readonly lowest: number;
  readonly chances: Float64Array;
}

/** Chances below this are dropped from the ends. It is below that of 30 sixes, and far below rounding error. */
export const NEGLIGIBLE = 1e-30;

export const certainly = (total: number): Distribution => ({ lowest: total, chances: Float64Array.of(1) });

export const highestOf = ({ lowest, chances }: Distribution): number => lowest + chances.length - 1;

export const shifted = ({ lowest, chances }: Distribution, by: number): Distribution => ({
  lowest: lowest + by,
  chances,
});

export function trimmed({ lowest, chances }: Distribution): Distribution {
  let start = 0;
  let end = chances.length;
  while (end > 1 && (chances[end - 1] ?? 0) < NEGLIGIBLE) end--;
  while (start < end - 1 && (chances[start] ?? 0) < NEGLIGIBLE) start++;
  return { lowest: lowest + start, chances: chances.subarray(start, end) };
}

/** One of several things happens, each with its own chance. */
export function mixed(cases: readonly (readonly [chance: number, totals: Distribution])[]): Distribution {
  const lowest = Math.min(...cases.map(([, totals]) => totals.lowest));
  const highest = Math.max(...cases.map(([, totals]) => highestOf(totals)));
  const chances = new Float64Array(highest - lowest + 1);
  for (const [chance, totals] of cases) addInto(chances, totals.lowest - lowest, totals.chances, chance);
  return trimmed({ lowest, chances });
}

export function addInto(sums: Float64Array, offset: number, chances: Float64Array, weight: number): void {
  for (let at = 0; at < chances.length; at++)
    sums[offset + at] = (sums[offset + at] ?? 0) + weight * (chances[at] ?? 0);
}

/** Every total below 0 becomes 0. */
export function floored(totals: Distribution): Distribution {
  if (totals.lowest >= 0) return totals;
  if (highestOf(totals) <= 0) return certainly(0);
  const chances = totals.chances.slice(-totals.lowest);
  chances[0] = sum(totals.chances.subarray(0, 1 - totals.lowest));
  return { lowest: 0, chances };
}

export function atLeast({ lowest, chances }: Distribution, total: number): number {
  return total <= lowest ? 1 : Math.min(1, sum(chances.subarray(total - lowest)));
}

/** For each total, the chance of it or more. */
export function upperTails({ chances }: Distribution): Float64Array {
  const tails = new Float64Array(chances.length);
  let above = 0;
  for (let at = chances.length - 1; at > 0; at--) tails[at] = Math.min(1, (above += chances[at] ?? 0));
  tails[0] = 1;
  return tails;
}

export function meanOf({ lowest, chances }: Distribution): number {
  const around = (center: number): number => {
    let moment = 0;
    for (let at = 0; at < chances.length; at++) moment += (at - center) * (chances[at] ?? 0);
    return moment;
  };
  // Measured again from near the mean, so that rounding grows with the spread and not with the total.
  const center = Math.round(around(0));
  return lowest + center + around(center);
}

/** The first less the second. The work is the product of their lengths. */
export function difference(first: Distribution, second: Distribution): Distribution {
  const last = second.chances.length - 1;
  const chances = new Float64Array(first.chances.length + last);
  second.chances.forEach((chance, at) => addInto(chances, last - at, first.chances, chance));
  return trimmed({ lowest: first.lowest - highestOf(second), chances });
}

/** The chance that the first is ahead of the second by `lead` or more. The work is the sum of their lengths. */
export function leadsBy(first: Distribution, second: Distribution, lead: number): number {
  if (first.lowest - highestOf(second) >= lead) return 1;
  const tails = upperTails(first);
  let chance = 0;
  for (let at = 0; at < second.chances.length; at++) {
    const needed = Math.max(0, second.lowest + at + lead - first.lowest);
    if (needed >= tails.length) break;
    chance += (second.chances[at] ?? 0) * (tails[needed] ?? 0);
  }
  return Math.min(1, chance);
}

export function equalChance(first: Distribution, second: Distribution): number {
  const offset = first.lowest - second.lowest;
  return sum(first.chances.map((chance, at) => chance * (second.chances[at + offset] ?? 0)));
}

/** Adds from the top, where the chances are smallest. */
export function sum(chances: Float64Array): number {
  let total = 0;
  for (let at = chances.length - 1; at >= 0; at--) total += chances[at] ?? 0;
  return total;
}
