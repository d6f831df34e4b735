import { escapedMarkdown, unmasked, withoutMarks } from '../text/marks';

export interface TableRow {
  /** Where it begins, counted from 1. */
  readonly line: number;
  readonly cells: readonly string[];
}

/** A spreadsheet runs a cell that begins like this as a formula. Apostrophes count, so that a guard can be told from one's own. */
const FORMULA = /^'*(?:[\t\r]|\s*[=+\-@＝＋－＠])/;
const NEGATIVE = /^-\d+$/;

/** A cell with the apostrophe that makes a spreadsheet show it as text, if it needs one. */
export const guarded = (cell: string): string =>
  FORMULA.test(cell) && !NEGATIVE.test(cell) ? `'${cell}` : cell;

/** What a cell of a spreadsheet shows. Some programs keep text from being changed by saving it as `="3D"`. */
export function unguarded(cell: string): string {
  const text = cell.trim();
  return text.startsWith("'") && FORMULA.test(text)
    ? text.slice(1)
    : (/^="([^"]*)"$/.exec(text)?.[1] ?? text);
}

/** A spreadsheet may save 1250 as `1250.00`, `1250,00`, `1 250` or `1.25E+03`. Any other cell stays as it is. */
export function plainNumber(cell: string): string {
  if (/^-?\d{1,10}(?:\.\d{1,15})?e[+-]?\d\d?$/i.test(cell)) return `${Number(cell)}`;
  const whole = /^([+-]?(?:\d+|\d{1,3}(?:\s\d{3})+))(?:[.,]0{1,2})?$/.exec(cell)?.[1];
  return whole?.replace(/\s/g, '') ?? cell;
}

export const isBlank = (cell: string): boolean => /^[-–—]?$|^n\/a$/i.test(cell);

/** A cell as one line of words, without the marks of Markdown. */
export const plainCell = (cell: string): string => unmasked(withoutMarks(cell.replace(/^#/, '\\#')).text);

const MARKDOWN_RULE = /^:?-+:?$/;

/** The Markdown tables of a text. Each is a run of lines that hold a `|`. */
export function markdownTables(lines: readonly string[]): TableRow[][] {
  const tables: TableRow[][] = [];
  let table: TableRow[] | undefined;
  lines.forEach((typed, index) => {
    if (!typed.includes('|')) return void (table = undefined);
    if (!table) tables.push((table = []));
    const cells = markdownCells(typed.trim());
    table.push({ line: index + 1, cells: cells.every((cell) => MARKDOWN_RULE.test(cell)) ? [] : cells });
  });
  return tables;
}

function markdownCells(line: string): string[] {
  const cells: string[] = [];
  let start = 0;
  for (const { 0: mark, index } of line.matchAll(/\\.|\|/g)) {
    if (mark !== '|') continue;
    if (index > 0) cells.push(line.slice(start, index));
    start = index + 1;
  }
  if (start < line.length) cells.push(line.slice(start));
  return cells.map((cell) => cell.trim().replace(/(?<!\\)<br ?\/?>|(\\\\)<br ?\/?>/gi, '$1\n'));
}

/** Someone's own words as a cell of a Markdown table. */
export const inMarkdown = (words: string): string => escapedMarkdown(words).replace(/\r\n?|\n/g, '<br>');

/** The words of a Markdown cell, without its escapes and the emphasis around it. */
export const fromMarkdown = (cell: string): string =>
  cell.replace(/^([*_`]{1,3})([^*_`]*[^*_`\\])\1$/, '$2').replace(/\\([!-/:-@[-`{-~])/g, '$1');
