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
