import { invalid, type Refusal } from '../../../kernel/refusal';
import { type TableRow, unguarded } from './cells';

export interface SplitText {
  readonly rows: readonly TableRow[];
  /** The line where a quote opens that is never closed. The rows end before it. */
  readonly openQuote?: number;
}

/** Splits CSV whose lines end in `\n`, and stops after `most` rows. */
export type SplitRows = (text: string, separator: string, most: number) => SplitText;

export const CELL_SEPARATORS = ['\t', ';', ','];
export const MAX_COLUMNS = 300;
/** Spreadsheets save empty rows too, so there is room for far more than the sheets of one import. */
const MAX_ROWS = 70_000;

/** Gives each cell as a spreadsheet shows it. */
export const shownRows = (rows: readonly TableRow[], linesAbove = 0): TableRow[] =>
  rows.map(({ line, cells }) => ({ line: linesAbove + line, cells: cells.map(unguarded) }));

/**
 * Splits a whole table of characters or of vehicles.
 * @param linesAbove how many lines of the file come before this text
 */
export function allRows(
  text: string,
  separator: string,
  split: SplitRows,
  linesAbove = 0,
): TableRow[] | Refusal {
  const { rows, openQuote } = split(text, separator, MAX_ROWS + 1);
  if (rows.length > MAX_ROWS)
    return invalid('import-too-large', '/text', `A table may have ${MAX_ROWS} rows, empty ones included.`);
  if (openQuote === undefined) return shownRows(rows, linesAbove);
  const detail = `The row on line ${linesAbove + openQuote} opens a quote that is never closed, or the file is cut short.`;
  return invalid('invalid-roster', '/text', detail);
}
