import type { Description } from '../creation/description';

export const WARNING_CODES = [
  'scanned-rating',
  'unreadable-value',
  'below-attribute',
  'missing-attribute',
  'unknown-skill',
  'repeated',
  'unread-text',
  'skipped',
  'missing-name',
  'shortened',
  'guessed',
  'more-warnings',
] as const;
export type WarningCode = (typeof WARNING_CODES)[number];

/** What each code means, as the API describes it. */
export const WARNING_MEANS: Readonly<Record<WarningCode, string>> = {
  'scanned-rating':
    'A rating such as `30` or `3D+l` looks like a scanning error, and was read as the `suggestion`.',
  'unreadable-value': 'The game has no such rating or number, so it was kept in the notes.',
  'below-attribute': 'A skill is lower than its attribute, and was kept as written.',
  'missing-attribute': 'An attribute has no rating, so it stands at the least that the game allows.',
  'unknown-skill':
    'A skill is misspelled or not in the ruleset, and was added under the attribute before it.',
  repeated:
    'A trait or a field is given twice and its first value stands, or an `externalId` is in use, or two share a name and both were made.',
  'unread-text': 'Some words were not understood, and were kept in the notes or as the text of an ability.',
  skipped: 'Some prose, a row, or something that the other import reads was left out.',
  'missing-name': 'No name comes before the attributes, so the character is called `Unnamed`.',
  shortened: 'A text was cut to the length that its field holds.',
  guessed:
    'Something was read as the `detail` says, such as `lifting` for `lift`, or a rank that does not match its effect.',
  'more-warnings': 'There are more than 1,000 warnings, and the rest are only counted.',
};

/** Something that was guessed, kept as a note or left out. */
export interface Warning {
  readonly code: WarningCode;
  /** Counted from 1 in the text as it was sent. Null for a JSON document. */
  readonly line: number | null;
  /** The name of the character that it is about. */
  readonly character: string | null;
  readonly detail: string;
  /** What was probably meant. */
  readonly suggestion: string | null;
}

export type Warn = (code: WarningCode, detail: string, suggestion?: string) => void;

export function warning(
  code: WarningCode,
  line: number | null,
  detail: string,
  suggestion?: string,
): Warning {
  return { code, line, character: null, detail, suggestion: suggestion ?? null };
}

/** A character as it was read, before the rules have looked at it. */
export interface FoundCharacter<Character = Description> {
  readonly character: Character;
  /** Where it begins. */
  readonly line: number | null;
  readonly warnings: readonly Warning[];
}

export interface ImportFindings<Character = Description> {
  readonly found: readonly FoundCharacter<Character>[];
  /** About what belongs to no character. */
  readonly warnings: readonly Warning[];
}

const MAX_WARNINGS = 1000;

/** Sorts warnings into the order of the text, and cuts a long list short. */
export function sortWarnings(warnings: readonly Warning[]): Warning[] {
  const sorted = warnings.toSorted((a, b) => (a.line ?? 0) - (b.line ?? 0));
  const [firstLeft] = sorted.slice(MAX_WARNINGS, MAX_WARNINGS + 1);
  if (!firstLeft) return sorted;
  const detail = `${sorted.length - MAX_WARNINGS} more warnings follow. Import a smaller part to see them.`;
  return [...sorted.slice(0, MAX_WARNINGS), warning('more-warnings', firstLeft.line, detail)];
}

/** The start of a text, never cut inside a character. */
export function cut(text: string, length: number): string {
  return text.length <= length ? text : text.slice(0, length).replace(/[\ud800-\udbff]$/, '');
}

export const quotedText = (text: string): string => `"${text.length > 60 ? `${cut(text, 59)}…` : text}"`;
