import { Misreading, readSum } from '../../../rules/dice/terms';
import { findNamed } from '../../../rules/kernel/names';
import { findPoint, type PointEffect } from '../../../rules/rulesets/points';
import type { Ruleset } from '../../../rules/rulesets/ruleset';
import { type Clause, type LineFields, nameClause, wordClause } from './clauses';
import { leadingWords, namesIn, UnreadLine } from './line';
import { type ChatTable, isSomeone } from './table';

// These are the clauses that several commands share.

export function isDice(text: string): boolean {
  const sum = readSum(text, false);
  return !(sum instanceof Misreading) && sum.terms.some(({ dice }) => dice);
}

/** Whether a text is meant as dice, even if they are mistyped. */
export const startsAsDice = (text: string): boolean => /^(\d|d[\d%])/i.test(text.normalize('NFKC'));

export const asClause = (table: ChatTable): Clause => nameClause(/as/, 'as', isSomeone(table));

export const targetClause = (table: ChatTable, keywords = /at|on/): Clause =>
  nameClause(keywords, 'target', isSomeone(table));

export const difficultyClause = ({ ruleset }: ChatTable): Clause => {
  const spaced = nameClause(
    /vs\.?|versus|against|dc|tn|difficulty/,
    'difficulty',
    (name) => findNamed(ruleset.ladder, name) !== undefined,
  );
  const joined = wordClause(/(?:vs\.?|dc|tn)(\d+)/, (difficulty) => ({ difficulty }));
  return (text) => joined(text) ?? spaced(text);
};

export const hasDifficulty = (table: ChatTable, text: string): boolean => {
  const [clause, words] = [difficultyClause(table), text.split(' ')];
  return words.some((_, at) => clause(words.slice(at).join(' ')));
};

export const modifierClause = wordClause(/([+\-−–] ?\d+(?:d\d*)?(?:[+\-−–]\d+)?)/, (value) => ({
  modifiers: [{ value }],
}));

export const actionsClause = wordClause(/(\d+) ?actions?/, (actions) => ({ actions: Number(actions) }));

export const roundsClause = wordClause(/(?:for )?(\d+) rounds?/, (rounds) => ({ rounds: Number(rounds) }));

export const terrainClause = nameClause(/vs\.?|over/, 'terrain');

/** Reads `9 m`. The unit only marks the number as a distance, and is not converted. */
export const distanceClause = ({ before = /(?:)/, needsUnit = true } = {}): Clause =>
  wordClause(
    new RegExp(`${before.source}(\\d+(?:\\.\\d+)?) ?(?:m|meters?|metres?|ft|feet)${needsUnit ? '' : '?'}`),
    (distance) => ({ distance: Number(distance) }),
  );

export const secrecyClauses = [
  wordClause(/(?:in )?(?:secret|private)(?:ly)?/, () => ({ visibility: 'private' })),
  wordClause(/blind/, () => ({ visibility: 'blind' })),
];

export const facesClause = wordClause(/(?:faces|rolled) (\d+(?:(?: |, ?)\d+(?=[ ,]|$))*)/, (faces) => ({
  faces: faces.split(/[ ,]+/).map(Number),
}));

const LONGEST_POINT_NAME = 3;

/** Reads `2 cp`, `2cp`, `fate point` or `with a fate point`. */
function pointsAt<Kind>(text: string, kindOf: (words: string) => Kind | undefined) {
  const [start = '', count = '1'] = /^(?:with |and )?(?:an? |\+?(\d+) ?)?/i.exec(text) ?? [];
  const found = leadingWords(text.slice(start.length), LONGEST_POINT_NAME, kindOf);
  return found && { kind: found.meaning, count: Number(count), rest: found.rest };
}

/** A game that lacks these points still reads them, so that its rules can say so. */
const USUAL_POINTS = new Map<string, PointEffect>([
  ['cp', 'extra-die'],
  ['fp', 'double'],
]);

export function effectOfPoint(ruleset: Ruleset, typed: string): PointEffect | undefined {
  const effect = ruleset.points[findPoint(ruleset, typed) ?? '']?.effect;
  return USUAL_POINTS.get(typed.toLowerCase()) ?? effect;
}

const STAKES: Partial<Record<PointEffect, (count: number) => LineFields>> = {
  'extra-die': (characterPoints) => ({ characterPoints }),
  bonus: (heroPoints) => ({ heroPoints }),
  double: (count) => ({ fatePoint: count === 1 || count }),
  luck: (count) => ({ luck: count === 1 || count }),
};

/** Points that are spent on a roll, by whatever the game calls them. */
const stakeClause =
  ({ ruleset }: ChatTable): Clause =>
  (text) => {
    const found = pointsAt(text, (words) => STAKES[effectOfPoint(ruleset, words) ?? 'none']);
    return found && { rest: found.rest, fields: found.kind(found.count) };
  };

export const stakeClauses = (table: ChatTable): Clause[] => [
  stakeClause(table),
  modifierClause,
  nameClause(/using/, (names) => ({ using: namesIn(names) })),
];

const POINTS = 'points ';

/** Points that are given or spent outright. `pointsIn` collects them. */
export const pointsClause =
  ({ ruleset }: ChatTable): Clause =>
  (text) => {
    const found = pointsAt(text, (words) => findPoint(ruleset, words));
    return found && { rest: found.rest, fields: { [POINTS + found.kind]: found.count } };
  };

export const cashClause = wordClause(/(?:and )?(?:(\d+) ?cash|\$(\d+))/, (plain, signed) => ({
  cash: Number(plain || signed),
}));

/** Gathers the points of a line as a request's `points`. */
export function pointsIn(fields: LineFields): LineFields {
  const entries = Object.entries(fields);
  const kinds = entries.flatMap(([key, count]) =>
    key.startsWith(POINTS) ? [[key.slice(POINTS.length), count] as const] : [],
  );
  const others = Object.fromEntries(entries.filter(([key]) => !key.startsWith(POINTS)));
  return kinds.length === 0 ? others : { ...others, points: { other: Object.fromEntries(kinds) } };
}

const UNITS = { m: 'minutes', h: 'hours', d: 'days', w: 'weeks' } as const;

export const durationClause = wordClause(
  /(?:for |and )?(?:(\d+(?:\.\d+)?) ?|an? )(m(?:in(?:ute)?s?)?|h(?:(?:ou)?rs?)?|days?|w(?:eeks?)?)/,
  (count, unit) => ({ [UNITS[unit.charAt(0).toLowerCase() as keyof typeof UNITS]]: Number(count || 1) }),
);

/** Refuses a line that names one thing in two ways. */
export function oneOfTwo(head: string, clause: string | undefined): string {
  if (head !== '' && clause !== undefined) throw new UnreadLine(`Is it "${head}" or "${clause}"?`);
  return clause ?? head;
}
