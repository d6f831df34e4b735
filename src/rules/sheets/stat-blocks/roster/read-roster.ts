import { nameKey } from '../../../kernel/names';
import { invalid, isRefusal, type Refusal } from '../../../kernel/refusal';
import type { Ruleset } from '../../../rulesets/ruleset';
import { checkCount } from '../bounds';
import { COLOR_CODE } from '../text/marks';
import { readStatBlocks } from '../text/read-text';
import { type FoundCharacter, type ImportFindings, quotedText, type Warning, warning } from '../warning';
import { isBlank, markdownTables, plainCell, type TableRow } from './cells';
import { type Column, headerColumns } from './columns';
import { allRows, CELL_SEPARATORS, MAX_COLUMNS, shownRows, type SplitRows } from './delimited-rows';
import { isCharacter, readRow, type Table } from './read-row';

interface Roster extends Table {
  readonly header: TableRow;
  readonly rows: TableRow[];
}

/** A header comes within this much of the start of a file. */
const HEAD = { rows: 50, length: 64_000 };

const isEmpty = ({ cells }: TableRow): boolean => cells.every(isBlank);

/**
 * Reads a text that has a table with a row for each character, and any stat blocks beside that table.
 * @returns undefined if it has no such table
 */
export function readRoster(
  ruleset: Ruleset,
  typed: string,
  split: SplitRows,
): ImportFindings | Refusal | undefined {
  const lines = typed.replace(COLOR_CODE, '').split(/\r\r?\n|[\r\n]/);
  const text = lines.join('\n');
  const delimited = delimitedRosters(ruleset, text, split);
  if (isRefusal(delimited)) return delimited;
  const headed = delimited ?? markdownTables(lines).flatMap((rows) => rostersIn(ruleset, rows, true));
  const rosters = headed.filter((roster) => roster.rows.some((row) => isCharacter(roster, row)));
  if (rosters.length === 0) return headed[0] && withoutRatings(ruleset, typed, headed[0]);

  const count = rosters.flatMap((roster) => roster.rows.filter((row) => isCharacter(roster, row))).length;
  const tooMany = checkCount(count, '/text');
  if (tooMany) return tooMany;
  const beside = readBeside(ruleset, lines, delimited ?? rosters, delimited !== undefined);
  if (isRefusal(beside)) return beside;

  const found = [...beside.found];
  const warnings = [...beside.warnings];
  const described = new Set(found.map(({ character }) => nameKey(character.name)));
  for (const roster of delimited ?? rosters) {
    warnings.push(...columnWarnings(roster));
    for (const row of roster.rows.filter((one) => !isEmpty(one))) {
      const read: FoundCharacter | Refusal | undefined = isCharacter(roster, row)
        ? readRow(roster, row)
        : undefined;
      if (isRefusal(read)) return read;
      if (!read) warnings.push(skipped(row, 'has no die code under an attribute'));
      else if (described.has(nameKey(read.character.name)))
        warnings.push(skipped(row, 'has a stat block too'));
      else found.push(read);
    }
  }
  return (
    checkCount(found.length, '/text') ?? {
      found: found.sort((a, b) => (a.line ?? 0) - (b.line ?? 0)),
      warnings,
    }
  );
}

function delimitedRosters(ruleset: Ruleset, text: string, split: SplitRows): Roster[] | Refusal | undefined {
  const head = text.slice(0, HEAD.length);
  const separator = CELL_SEPARATORS.find(
    (one) =>
      head.includes(one) && rostersIn(ruleset, shownRows(split(head, one, HEAD.rows).rows), false).length > 0,
  );
  if (separator === undefined) return undefined;
  const rows = allRows(text, separator, split);
  return isRefusal(rows) ? rows : rostersIn(ruleset, rows, false);
}

/** Each header begins a roster, so a sheet may hold several tables, or repeat its header on each page. */
function rostersIn(ruleset: Ruleset, rows: readonly TableRow[], isMarkdown: boolean): Roster[] {
  const rosters: Roster[] = [];
  for (const row of rows) {
    const width = row.cells.findLastIndex((cell) => cell !== '') + 1;
    const columns = width <= MAX_COLUMNS ? headerColumns(ruleset, row.cells.slice(0, width)) : undefined;
    if (columns) rosters.push({ ruleset, columns, isMarkdown, header: row, rows: [] });
    else rosters.at(-1)?.rows.push(row);
  }
  // Without names, a Markdown table is part of one character's stat block.
  return rosters
    .map(withNames)
    .filter(({ columns }) => !isMarkdown || columns.some(({ is }) => is === 'name'));
}

/** Where no heading says Name, the names are in the first column of words that means nothing else. */
function withNames(roster: Roster): Roster {
  const { columns, rows } = roster;
  if (columns.some(({ is }) => is === 'name')) return roster;
  const worded = filledColumns(rows, (cell) => /\p{L}{2}/u.test(cell));
  const at = columns.findIndex(({ is }, index) => is === 'unknown' && worded.has(index));
  return {
    ...roster,
    columns: columns.map((column, index): Column => (index === at ? { ...column, is: 'name' } : column)),
  };
}

function filledColumns(rows: readonly TableRow[], counts: (cell: string) => boolean): Set<number> {
  const filled = new Set<number>();
  for (const { cells } of rows) cells.forEach((cell, at) => counts(cell) && filled.add(at));
  return filled;
}

function columnWarnings({ ruleset, columns, header, rows }: Roster): Warning[] {
  const filled = filledColumns(rows, (cell) => !isBlank(cell));
  return columns.flatMap(({ is, heading }, at) => {
    if ((is !== 'unknown' && is !== 'stranger') || !filled.has(at)) return [];
    const column = heading === '' ? `Column ${at + 1}` : `The column ${quotedText(heading)}`;
    const detail = `${column} is no attribute, skill or field of ${ruleset.name}. Its cells are kept in the notes.`;
    return warning('unread-text', header.line, detail);
  });
}

function skipped({ line, cells }: TableRow, why: string): Warning {
  const words = cells.filter((cell) => cell !== '').join(', ');
  return warning('skipped', line, `The row ${quotedText(words)} ${why}, and was skipped.`);
}

/** Reads what is outside the tables: a title, or in a chapter its stat blocks. */
function readBeside(
  ruleset: Ruleset,
  lines: readonly string[],
  rosters: readonly Roster[],
  toTheEnd: boolean,
): ImportFindings | Refusal {
  const rest = [...lines];
  for (const { header, rows } of toTheEnd ? rosters.slice(0, 1) : rosters)
    rest.fill('', header.line - 1, toTheEnd ? undefined : (rows.at(-1) ?? header).line);
  const read = readStatBlocks(ruleset, rest.join('\n'));
  if (!isRefusal(read) || read.code !== 'no-characters') return read;
  const warnings = rest.flatMap((line, index) => {
    // `sep=;` tells a spreadsheet the separator.
    if (!/[\p{L}\p{N}]/u.test(line) || /^"?sep=.?"?$|^```/i.test(line.trim())) return [];
    const words = plainCell(line.slice(0, 200)).replace(/^[,;"\s]+|[,;"\s]+$/g, '');
    return warning('skipped', index + 1, `${quotedText(words)} belongs to no character, and was skipped.`);
  });
  return { found: [], warnings };
}

/** A line of attributes may also be a sentence among stat blocks. Only if there are none is it a roster's header. */
function withoutRatings(ruleset: Ruleset, text: string, { header }: Roster): ImportFindings | Refusal {
  const read = readStatBlocks(ruleset, text);
  if (!isRefusal(read) || read.code !== 'no-characters') return read;
  const detail = `Line ${header.line} is the header of a roster, but no row below it has a rating such as ${ruleset.creation.attributeMin} under an attribute.`;
  return invalid('no-characters', '/text', detail);
}
