import { own } from '../../../kernel/objects';
import { invalid, isRefusal, type Refusal } from '../../../kernel/refusal';
import type { Ruleset } from '../../../rulesets/ruleset';
import { fitted } from '../bounds';
import { checkFit, checkUnknownAttributes } from '../fit';
import { escaped } from '../text/marks';
import { readStatBlocks } from '../text/read-text';
import { labelOf, traitsNamedIn } from '../text/vocabulary';
import { type FoundCharacter, quotedText, type Warn, type Warning, warning } from '../warning';
import { fromMarkdown, isBlank, plainCell, plainNumber, type TableRow } from './cells';
import type { Column } from './columns';

export interface Table {
  readonly ruleset: Ruleset;
  readonly columns: readonly Column[];
  readonly isMarkdown: boolean;
}

interface Cell {
  readonly column: Column;
  text: string;
}

const NO_COLUMN: Column = { is: 'unknown', heading: '', label: '' };
const LISTS: readonly Column['is'][] = ['skills', 'attribute-skills', 'gear', 'list'];
const IN_NOTES: readonly Column['is'][] = ['notes', 'remark', 'stranger', 'unknown'];

const oneLine = (text: string): string => text.replace(/[\s\p{Cc}]+/gu, ' ').trim();
const titled = ({ column, text }: Cell): string => (column.heading ? `${column.heading}: ${text}` : text);

/** Whether a row has a rating under an attribute, as a title, a total or a footnote does not. */
export function isCharacter({ ruleset, columns }: Table, { cells }: TableRow): boolean {
  const rating = ruleset.ratings.style === 'number' ? /^\d/ : /^\d{1,2} ?[dwд]|^[dw] ?\d/i;
  return cells.some((cell, at) => {
    const { is } = columns[at] ?? NO_COLUMN;
    if (is === 'stats') return /\d/.test(cell);
    return (is === 'attribute' || is === 'stranger') && rating.test(plainCell(cell.slice(0, 50)));
  });
}

/** Writes a row as a stat block for that reader, so that a cell may hold whatever a stat block may. */
export function readRow(table: Table, row: TableRow): FoundCharacter | Refusal {
  const { ruleset, isMarkdown } = table;
  const { line } = row;
  const warnings: Warning[] = [];
  const warn: Warn = (code, detail) => warnings.push(warning(code, line, detail));
  const ownWords = (text: string): string => (isMarkdown ? fromMarkdown(text) : text);
  const cells = cellsOf(table, row, warn);

  const named = cells.find(({ column }) => column.is === 'name');
  const name = named ? oneLine(ownWords(named.text)) : `Unnamed ${line}`;
  if (!named) warn('missing-name', 'This row has no name.');
  const who = `${quotedText(name)} (line ${line})`;
  const rated = cells.flatMap(({ column, text }) => {
    const { is, label } = column;
    const name = column.is === 'attribute' ? (own(ruleset.attributes, column.id)?.name ?? label) : label;
    return is === 'attribute' || is === 'stranger' ? { name, typed: label, rating: plainCell(text) } : [];
  });
  const stranger =
    cells.some(({ column }) => column.is === 'stranger') &&
    (checkFit(ruleset, rated, who, '/text') ?? checkUnknownAttributes(ruleset, rated, who, '/text'));
  if (stranger) return stranger;

  const notes: string[] = [];
  const keep = (cell: Cell, why?: string): void => {
    notes.push(ownWords(cell.column.is === 'notes' ? cell.text : titled(cell)));
    if (why) warn('unreadable-value', `${quotedText(oneLine(titled(cell)))} is kept in the notes: ${why}.`);
  };
  const given = new Set<string>();
  const fields = cells.filter((cell) => {
    const { column } = cell;
    const { is } = column;
    if (cell === named) return false;
    if (is === 'name' || IN_NOTES.includes(is)) keep(cell);
    else if (is === 'detail') keep(cell, 'no single item is to its left');
    else if ((is === 'attribute' || is === 'skill') && !/^\+? ?[dw]? ?\d/i.test(plainCell(cell.text)))
      keep(cell, 'it is no rating');
    else if (column.is === 'attribute' && given.size === given.add(column.id).size)
      keep(cell, 'an earlier column has that attribute');
    else return true;
    return false;
  });

  const read = withoutStrays(ruleset, fields, (cell) =>
    keep(cell, 'it does not read as part of one character'),
  );
  if (!read)
    return invalid(
      'invalid-roster',
      '/text',
      `The attributes of ${who} do not read as those of one character.`,
    );
  if (isRefusal(read)) return read;
  const all = [...notes, read.character.notes].filter(Boolean).join('\n');
  const character = fitted({ ...read.character, name, notes: all }, warn);
  return { character, line, warnings: [...warnings, ...read.warnings.map((one) => ({ ...one, line }))] };
}

/** The cells that say something. Columns such as Damage join the item to their left. */
function cellsOf({ columns }: Table, row: TableRow, warn: Warn): Cell[] {
  const cells: Cell[] = [];
  const details = new Map<Cell, string[]>();
  let item: Cell | undefined;
  row.cells.slice(0, columns.length).forEach((text, at) => {
    const cell = { column: columns[at] ?? NO_COLUMN, text };
    const { is, label } = cell.column;
    if (text === '' || (isBlank(text) && is !== 'notes')) {
      if (is === 'gear') item = undefined;
      return;
    }
    if (is === 'detail' && item) details.get(item)?.push(`${label} ${text}`);
    else cells.push(cell);
    if (is !== 'gear') return;
    if (/^\+?\d{1,2}(?:d(?:\+\d)?)?$/i.test(text) && /^armou?r$/i.test(label))
      cell.text = `armor (Armor Value ${text})`;
    item = /[,;(\n]/.test(cell.text) ? undefined : cell;
    if (item) details.set(item, []);
  });
  for (const [cell, said] of details) if (said.length > 0) cell.text += ` (${said.join('; ')})`;

  const spilled = row.cells.slice(columns.length).filter((text) => !isBlank(text));
  if (spilled.length === 0) return cells;
  // A list that was typed without quotes runs on past the last column.
  const [last, text] = [cells.at(-1), spilled.join(', ')];
  const list = last?.column === columns.at(-1) && last && LISTS.includes(last.column.is) ? last : undefined;
  const done = list ? `read as part of ${list.column.heading}` : 'kept in the notes';
  warn(
    'unread-text',
    `${quotedText(text)} is past the last column, and was ${done}. Put a cell that holds the separator in quotes.`,
  );
  if (list) list.text += `, ${text}`;
  return list ? cells : [...cells, { column: NO_COLUMN, text }];
}

/** Where the cells make more than one character, this leaves out those that name an attribute, or else all but the ratings. */
function withoutStrays(
  ruleset: Ruleset,
  cells: readonly Cell[],
  leaveOut: (cell: Cell) => void,
): FoundCharacter | Refusal | undefined {
  const isRating = ({ column }: Cell): boolean => column.is === 'attribute' || column.is === 'stats';
  const tries: ((cell: Cell) => boolean)[] = [
    () => true,
    (cell) => isRating(cell) || traitsNamedIn(ruleset, cell.text, 'attribute').length === 0,
    isRating,
  ];
  for (const stays of tries) {
    const kept = cells.filter(stays);
    const read = asCharacter(ruleset, kept);
    if (!read) continue;
    cells.filter((cell) => !kept.includes(cell)).forEach(leaveOut);
    return read;
  }
  return undefined;
}

/** Gives undefined if the cells make no character, or more than one. */
function asCharacter(ruleset: Ruleset, cells: readonly Cell[]): FoundCharacter | Refusal | undefined {
  const read = readStatBlocks(ruleset, statBlockOf(ruleset, cells));
  if (isRefusal(read)) return read.code === 'import-too-large' ? read : undefined;
  return read.found.length === 1 && read.warnings.length === 0 ? read.found[0] : undefined;
}

function statBlockOf(ruleset: Ruleset, cells: readonly Cell[]): string {
  const of = (...kinds: Column['is'][]): Cell[] => cells.filter(({ column }) => kinds.includes(column.is));
  const items = ({ text }: Cell, separator: string): string =>
    text
      .split('\n')
      .map((item) => item.trim().replace(/^[-*•] |[,;]$/g, ''))
      .filter(Boolean)
      .join(separator);
  const number = ({ text }: Cell): string => plainNumber(oneLine(text));

  const placed = new Set<string>();
  const strays: string[] = [];
  const attributes = of('attribute').flatMap((cell) => {
    const id = 'id' in cell.column ? cell.column.id : '';
    const rated = `${escaped(own(ruleset.attributes, id)?.name ?? cell.column.label)} ${number(cell)}`;
    const skills = of('attribute-skills').filter(({ column }) => 'id' in column && column.id === id);
    placed.add(id);
    return { skilled: skills.length > 0, text: [rated, ...skills.map((one) => items(one, ', '))].join('\n') };
  });
  for (const cell of of('attribute-skills'))
    if ('id' in cell.column && !placed.has(cell.column.id)) strays.push(items(cell, ', '));
  const skills = [
    ...of('skill').map((cell) => `${cell.column.label} ${number(cell)}`),
    ...of('skills').map((cell) => items(cell, ', ')),
    ...strays,
  ];
  return [
    `${labelOf(ruleset, 'name')}: Row`,
    [
      // An attribute owns the skills after it only if another attribute follows them.
      ...attributes.toSorted((a, b) => Number(b.skilled) - Number(a.skilled)).map(({ text }) => text),
      ...of('stats').map((cell) => items(cell, ', ')),
    ].join('\n'),
    // One label right after an attribute would give the skills to that attribute. A second leaves them to the ruleset.
    ...(skills.length > 0
      ? [`${labelOf(ruleset, 'skills')}:`, `${labelOf(ruleset, 'skills')}: ${skills.join(', ')}`]
      : []),
    ...of('number', 'words').map((cell) => `${cell.column.label}: ${number(cell)}`),
    ...of('list', 'gear').map((cell) => `${cell.column.label}: ${items(cell, '; ')}`),
  ].join('\n\n');
}
