import { CsvError, parse } from 'csv-parse/sync';
import { stringify } from 'csv-stringify/sync';
import { guarded, type TableRow } from '../../rules/sheets/stat-blocks/roster/cells';
import type { SplitText } from '../../rules/sheets/stat-blocks/roster/delimited-rows';

export function splitRows(text: string, delimiter: string, most: number, rtrim = true): SplitText {
  const rows: TableRow[] = [];
  let line = 1;
  try {
    parse(text, {
      delimiter,
      record_delimiter: '\n',
      to: most,
      ltrim: true,
      rtrim,
      relax_quotes: true,
      relax_column_count: true,
      on_record(cells: string[], { lines }) {
        rows.push({ line, cells });
        line = lines + 1;
        return cells;
      },
    });
    return { rows };
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    // The parser takes either spaces after a closing quote or words, as in `"Red" Ann`, but not both.
    const hasWords = rtrim && error.code === 'CSV_NON_TRIMABLE_CHAR_AFTER_CLOSING_QUOTE';
    return hasWords ? splitRows(text, delimiter, most, false) : { rows, openQuote: line };
  }
}

/** Excel needs the byte order mark to read UTF-8, and in some countries it splits an unquoted cell at a semicolon. */
export const joinRows = (rows: readonly string[][], delimiter: string): string =>
  stringify(
    rows.map((cells) => cells.map(guarded)),
    { delimiter, bom: true, record_delimiter: '\r\n', quoted_match: /[,;\r\n]/ },
  );
