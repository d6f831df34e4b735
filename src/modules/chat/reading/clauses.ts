import { findNamed, type Named } from '../../../rules/kernel/names';
import { leadingWords, unquoted, UnreadLine } from './line';

/** The fields of a request, as a line gives them. The route's own validation judges their values. */
export interface LineFields {
  readonly as?: string;
  readonly difficulty?: string;
  readonly target?: string;
  readonly weapon?: string;
  readonly [field: string]: unknown;
}

type IsKnown = (name: string) => boolean;

type Opening =
  | { readonly rest: string; readonly fields: LineFields }
  | {
      readonly rest: string;
      readonly read: (name: string) => LineFields;
      readonly isKnown: IsKnown | undefined;
    };

/** One part of a line, such as `vs 15` or `fp`. It is asked whether a text starts with it. */
export type Clause = (text: string) => Opening | undefined;

const atStart = ({ source }: RegExp): RegExp => new RegExp(`^(?:${source})(?=[ ,]|$)`, 'iu');

/** A clause that is whole in itself. */
export function wordClause(pattern: RegExp, read: (...groups: string[]) => LineFields): Clause {
  const start = atStart(pattern);
  return (text) => {
    const [all, ...groups] = start.exec(text) ?? [];
    return all === undefined ? undefined : { rest: text.slice(all.length), fields: read(...groups) };
  };
}

/** A keyword with a name after it, which runs up to the next clause. */
export function nameClause(
  keyword: RegExp,
  field: string | ((name: string) => LineFields),
  isKnown?: IsKnown,
): Clause {
  const read = typeof field === 'string' ? (name: string) => ({ [field]: name }) : field;
  const start = atStart(keyword);
  return (text) => {
    const [all] = start.exec(text) ?? [];
    return all === undefined ? undefined : { rest: text.slice(all.length), read, isKnown };
  };
}

const LONGEST_LISTED_NAME = 5;

/** The bare name of something that the ruleset lists. */
export function listedClause(
  items: Readonly<Record<string, Named>> | undefined,
  read: (id: string) => LineFields,
): Clause {
  return (text) => {
    const found = items && leadingWords(text, LONGEST_LISTED_NAME, (words) => findNamed(items, words));
    return found && { rest: found.rest, fields: read(found.meaning) };
  };
}

const trimmed = (text: string): string => text.replace(/^[ ,]+|[ ,]+$/g, '');

function openingOf(text: string, clauses: readonly Clause[]): Opening | undefined {
  for (const clause of clauses) {
    const opening = clause(text);
    if (opening) return opening;
  }
  return undefined;
}

/**
 * A name ends where a clause begins. One that is known may hold a keyword, as `Lay on Hands` does, and so may one in
 * quotes.
 */
function takeName(
  text: string,
  clauses: readonly Clause[],
  isKnown: IsKnown | undefined,
  mayBeEmpty: boolean,
): [name: string, rest: string] {
  const gaps = [...text.matchAll(/["“„][^"“”]*["“”]|( )/g)].flatMap((found) =>
    found[1] ? found.index + 1 : [],
  );
  const starts = mayBeEmpty ? [0, ...gaps] : gaps;
  const ends = [...starts.filter((at) => openingOf(text.slice(at), clauses)), text.length];
  const nameTo = (end: number): string => unquoted(trimmed(text.slice(0, end)));
  const end = ends.findLast((at) => at > 0 && isKnown?.(nameTo(at))) ?? ends[0] ?? 0;
  return [nameTo(end), text.slice(end)];
}

export interface ReadClauses {
  /** The words before the first clause. It is empty if there are none. */
  readonly head: string;
  readonly fields: LineFields;
}

/** Reads a name and then clauses, in any order. Every word must have a part, and no field may be given twice. */
export function readClauses(text: string, clauses: readonly Clause[], isKnown?: IsKnown): ReadClauses {
  const [head, afterHead] = takeName(trimmed(text), clauses, isKnown, true);
  const fields: Record<string, unknown> = {};
  for (let left = trimmed(afterHead); left !== '';) {
    const opening = openingOf(left, clauses);
    if (!opening) throw new UnreadLine(`"${left}" is not understood.`);
    const [given, rest] = readOpening(left, opening, clauses);
    for (const [field, value] of Object.entries(given)) {
      const earlier = fields[field];
      if (earlier !== undefined && !Array.isArray(earlier))
        throw new UnreadLine(
          `"${trimmed(left.slice(0, left.length - rest.length))}" repeats an earlier part of the line.`,
        );
      fields[field] = earlier ? [earlier, value].flat() : value;
    }
    left = trimmed(rest);
  }
  return { head, fields };
}

function readOpening(text: string, opening: Opening, clauses: readonly Clause[]): [LineFields, rest: string] {
  if ('fields' in opening) return [opening.fields, opening.rest];
  const [name, rest] = takeName(trimmed(opening.rest), clauses, opening.isKnown, false);
  if (name === '') throw new UnreadLine(`Something is missing after "${text}".`);
  return [opening.read(name), rest];
}

/** Reads a line that has clauses and nothing else. */
export function onlyClauses(text: string, clauses: readonly Clause[]): LineFields {
  const { head, fields } = readClauses(text, clauses);
  if (head !== '') throw new UnreadLine(`"${head}" is not understood.`);
  return fields;
}

/** @param question what to ask if the name was left out */
export function needed(name: string | undefined, question: string): string {
  if (!name) throw new UnreadLine(question);
  return name;
}
