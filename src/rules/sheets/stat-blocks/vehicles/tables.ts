import { isRefusal, type Refusal } from '../../../kernel/refusal';
import { isBlank, markdownTables, plainCell, plainNumber, type TableRow } from '../roster/cells';
import { allRows, CELL_SEPARATORS, MAX_COLUMNS, type SplitRows } from '../roster/delimited-rows';
import { withoutMarks } from '../text/marks';
import { PastedText } from '../text/pasted-text';
import { type BlockEntry, blockEntriesOf } from '../text/vehicles/entries';
import { type BlockField, fieldLabelled, isCraftField, isMountField } from '../text/vehicles/labels';
import type { CraftBlock } from '../text/vehicles/layout';

interface Heading {
  readonly label: string;
  readonly field: BlockField | undefined;
}

export interface TabledText {
  /** A block for each row of a table of vehicles. */
  readonly rows: Pick<CraftBlock, 'title' | 'entries'>[];
  /** The text without those tables, and with any other table written as the lines of a stat block. */
  readonly rest: string;
  /** The line of the first header of a table of vehicles. */
  readonly header?: number;
}

const LONGEST_HEADER = 2000;
const NAMES = /^(?:name|vehicle(?: type| name)?|(?:star)?ship|craft|vessel|weapon)$/i;

/** A heading without its footnote: `Move (1)`, `Move [#note]_`. */
function headingOf(cell: string): Heading {
  const label = plainCell(cell.slice(0, 100).replace(/ ?(?:\(\d\)|\[.*|[*†¹²³]{1,3})$/, '')).replace(
    /:$/,
    '',
  );
  return { label, field: NAMES.test(label) ? 'name' : fieldLabelled(label) };
}

function headerOf(cells: readonly string[]): Heading[] | undefined {
  if (cells.length > MAX_COLUMNS || cells.some((cell) => /\dD\b/i.test(cell))) return undefined;
  const headings = cells.map(headingOf);
  return headings.filter(({ field }) => field !== undefined).length > 2 ? headings : undefined;
}

const has = (headings: readonly Heading[] | undefined, wanted: BlockField): boolean =>
  headings?.some(({ field }) => field === wanted) === true;

/** Takes the tables out of a text. @param split without it, only Markdown's are looked for */
export function withoutTables(text: string, split?: SplitRows): TabledText | Refusal {
  // `sep=;` tells a spreadsheet the separator.
  const lines = text.replace(/^"?sep=."?(?=[\r\n])/i, '').split(/\r\r?\n|[\r\n]/);
  const rows: TabledText['rows'] = [];
  const delimited = split && delimitedRows(lines, split);
  if (isRefusal(delimited)) return delimited;

  const take = (table: readonly TableRow[]): void => {
    let headings: Heading[] | undefined;
    for (const { line, cells } of table) {
      const header = headerOf(cells);
      const isHeader = has(header, 'toughness') || has(header, 'damage');
      if (isHeader) headings = header;
      if (isHeader || cells.every(isBlank)) lines[line - 1] = '';
      else if (table === delimited && !isRow(headings ?? [], cells)) continue;
      else if (headings && has(headings, 'toughness') && (table === delimited || has(headings, 'name'))) {
        rows.push(blockOfRow(headings, { line, cells }));
        lines.fill('', line - 1, line + (table === delimited ? cells.join().split('\n').length - 1 : 0));
      } else if (headings) lines[line - 1] = lineOfRow(headings, cells);
      else if (lines[line - 1]?.trimStart().startsWith('|') || cells.length === 2)
        lines[line - 1] = lineOfPairs(cells);
    }
  };
  if (delimited) take(delimited);
  markdownTables(lines).forEach(take);
  return {
    rows,
    header: delimited?.[0]?.line,
    rest: lines
      .map((line) => line.replace(/^ {0,9}([\p{L}*][\p{L}* ]{1,30}?):?\t+(?=\S[^\t]*$)/u, '$1: '))
      .join('\n'),
  };
}

/** The rows of CSV or TSV, from its header on. */
function delimitedRows(lines: readonly string[], split: SplitRows): TableRow[] | Refusal | undefined {
  for (const [at, line] of lines.entries()) {
    if (line.length > LONGEST_HEADER || /\dD\b|\|/i.test(line) || !/toughness|hull|body/i.test(line))
      continue;
    const separator = CELL_SEPARATORS.find((one) =>
      has(headerOf(line.split(one).map((cell) => cell.replaceAll('"', '').trim())), 'toughness'),
    );
    if (separator !== undefined) return allRows(lines.slice(at).join('\n'), separator, split, at);
  }
  return undefined;
}

/** A subtitle, a footnote or a stat block below a table is none of its rows. */
function isRow(headings: readonly Heading[], cells: readonly string[]): boolean {
  const toughness = cells[headings.findIndex(({ field }) => field === 'toughness')];
  return (
    toughness !== undefined &&
    !/\p{L}{3}/u.test(toughness) &&
    cells.filter((cell) => !isBlank(cell)).length > 1
  );
}

function blockOfRow(
  headings: readonly Heading[],
  { line: number, cells }: TableRow,
): TabledText['rows'][number] {
  const line = { number, start: 0, heading: 0, bullet: false };
  const named = headings.findIndex(({ field }) => field === 'name');
  const nameAt =
    named < 0 ? headings.findIndex(({ field }) => field === undefined || field === 'class') : named;
  const entries = cells.flatMap((cell, at): BlockEntry[] => {
    const { label, field: headed } = headings[at] ?? { label: '', field: undefined };
    if (isBlank(cell)) return [];
    if (headed === 'weapons')
      return blockEntriesOf(new PastedText(`Weapons: ${cell}`)).map((entry) => ({ ...entry, line }));
    const isKnown =
      headed !== undefined && headed !== 'name' && (isCraftField(headed) || !isMountField(headed));
    const field = at === nameAt ? 'name' : isKnown ? headed : 'remark';
    const value = withoutMarks(
      plainNumber(cell).replace(/^(?:#|- (?=\d))/, (mark) => (mark === '#' ? '\\#' : '-')),
    ).text;
    return [{ field, label, value, line, lastLine: number, startsLine: true, startsParagraph: false }];
  });
  return { title: entries.find(({ field }) => field === 'name'), entries };
}

/** A row of weapons as an item of a list, or a row of one vehicle's numbers as a run of fields. */
function lineOfRow(headings: readonly Heading[], cells: readonly string[]): string {
  const nameAt = has(headings, 'toughness')
    ? -1
    : Math.max(
        0,
        headings.findIndex(({ field }) => field === 'name'),
      );
  const fields = cells.flatMap((cell, at) => {
    const { label = '', field } = headings[at] ?? {};
    const value = field === 'arcs' ? cell.replaceAll(',', ' ') : cell;
    return at === nameAt || isBlank(cell) ? [] : `${label}: ${value.replaceAll('\n', ' ')}`;
  });
  return nameAt < 0
    ? fields.join('; ')
    : `Weapons: ${cells[nameAt]?.replaceAll('\n', ' ') ?? ''} (${fields.join('; ')})`;
}

/** `| Hull | 4D | Shields | 1D |` */
function lineOfPairs(cells: readonly string[]): string {
  const flat = cells.map((cell) => cell.replaceAll('\n', '; '));
  if (/^(?:stat|field|attribute|property)\w* value$/i.test(flat.map(plainCell).join(' '))) return '';
  const isLabel = (at: number): boolean =>
    at % 2 === 0 && !/\d|: \S/.test(flat[at] ?? '') && Boolean(flat[at + 1]);
  return flat
    .map((cell, at) =>
      isLabel(at)
        ? `${plainCell(cell).replace(/:$/, '')}: `
        : at < flat.length - 1 && cell
          ? `${cell}; `
          : cell,
    )
    .join('');
}
