import { listed } from '../kernel/chat';
import { findNamed } from '../kernel/names';
import { invalid, type Refusal } from '../kernel/refusal';
import type { Ruleset } from '../rulesets/ruleset';

/** A number, or a name on the ladder. */
export type Difficulty = number | string;
export type Winner = 'first' | 'second' | 'tie';

const MAX_DIFFICULTY = 100_000;

/** The lowest total that succeeds. */
export function totalNeeded(
  { ties }: Ruleset,
  difficulty: number,
  kind: 'check' | 'attack' = 'check',
): number {
  return ties[kind] === 'succeeds' ? difficulty : difficulty + 1;
}

export function succeeds(
  ruleset: Ruleset,
  total: number,
  difficulty: number,
  kind?: 'check' | 'attack',
): boolean {
  return total >= totalNeeded(ruleset, difficulty, kind);
}

export function contestWinner({ ties }: Ruleset, first: number, second: number): Winner {
  if (first === second) return ties.contest;
  return first > second ? 'first' : 'second';
}

/** The ladder from its easiest rung up. */
export function rungs({ ladder }: Ruleset): { id: string; name: string; value: number }[] {
  return Object.entries(ladder)
    .map(([id, { name, value }]) => ({ id, name, value }))
    .sort((a, b) => a.value - b.value || (a.id < b.id ? -1 : 1));
}

/** The number that a difficulty stands for. Digits in a string, as a query gives them, are a number. */
export function difficultyOf(ruleset: Ruleset, typed: Difficulty, pointer = '/difficulty'): number | Refusal {
  const rung = typeof typed === 'string' ? findNamed(ruleset.ladder, typed) : undefined;
  const digits = `${typed}`.normalize('NFKC').trim();
  const value =
    rung === undefined ? (/^\d+$/.test(digits) ? Number(digits) : undefined) : ruleset.ladder[rung]?.value;
  if (value !== undefined && value <= MAX_DIFFICULTY) return value;
  const choices = [`a whole number from 0 to ${MAX_DIFFICULTY}`, ...rungs(ruleset).map(({ name }) => name)];
  return invalid(
    'unknown-difficulty',
    pointer,
    `"${typed}" is not a difficulty. Give ${listed(choices, 'or')}.`,
  );
}

/** What the game calls a success by this margin, if it has names for them. */
export function degreeOf(
  { degrees = {} }: Ruleset,
  { success, margin }: { success: boolean; margin: number },
): string | undefined {
  if (!success) return undefined;
  return Object.values(degrees)
    .filter(({ from }) => from <= margin)
    .sort((a, b) => b.from - a.from || (a.name < b.name ? -1 : 1))[0]?.name;
}
