/** Reading and parsing this much takes some 20 ms on the embedded database. */
export const STEP_BYTES = 512 * 1024;

/** Splits rows into runs of at most `most` bytes, in order. A larger row is a run by itself. */
export function inSteps<Row extends { readonly bytes: number }>(
  rows: readonly Row[],
  most = STEP_BYTES,
): Row[][] {
  const steps: Row[][] = [];
  let bytes = Infinity;
  for (const row of rows) {
    bytes += row.bytes;
    if (bytes <= most) steps.at(-1)?.push(row);
    else {
      steps.push([row]);
      bytes = row.bytes;
    }
  }
  return steps;
}
