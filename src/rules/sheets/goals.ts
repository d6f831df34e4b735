import { addsUpDice, type Adjustment, flatIn, printParts } from '../dice/adjustments';
import { type Difficulty, difficultyOf } from '../dice/outcome';
import type { PrintedModifier } from '../dice/roll';
import { invalid, isRefusal, Refusal } from '../kernel/refusal';
import { allParts } from '../kernel/results';
import { DIE, wholeDice } from '../rulesets/rating';
import type { Ruleset } from '../rulesets/ruleset';
import type { NewSheet } from './sheet';
import { readTask, type Task, type TaskFields } from './situations';
import type { Trait } from './traits';

export const BASE = 'base';

/** A number to reach, with what it is made of if that is more than one part. */
export interface Goal {
  readonly difficulty: number;
  readonly reasons?: readonly PrintedModifier[];
}

/** The difficulty that a request gives, as the first part of a goal. */
export function givenDifficulty(
  ruleset: Ruleset,
  typed: Difficulty | undefined,
): Adjustment | undefined | Refusal {
  const flat = typed === undefined ? undefined : difficultyOf(ruleset, typed);
  return typeof flat === 'number' ? { flat, reason: BASE } : flat;
}

/** The number that a task must reach, or undefined for a plain roll. @param base the difficulty before its circumstances */
export function goalOf(
  ruleset: Ruleset,
  task: Task,
  base: Adjustment | undefined,
): Goal | undefined | Refusal {
  const start =
    base ?? (task.interaction === undefined ? undefined : { flat: task.interaction, reason: BASE });
  const [first] = task.harder;
  if (!start)
    return (
      first &&
      invalid('no-difficulty', '/difficulty', `"${first.reason}" changes the difficulty, so give one.`)
    );
  return goalFrom(ruleset, start, task.harder);
}

/** Reads what a request asks a sheet to roll, and the number to reach if it gives a difficulty. */
export function readCheck(
  ruleset: Ruleset,
  sheet: NewSheet,
  fields: TaskFields & { readonly difficulty?: Difficulty },
): { task: Task; goal: Goal | undefined } | Refusal {
  const parts = allParts(readTask(ruleset, sheet, fields), givenDifficulty(ruleset, fields.difficulty));
  if (isRefusal(parts)) return parts;
  const [task, base] = parts;
  const goal = goalOf(ruleset, task, base);
  return isRefusal(goal) ? goal : { task, goal };
}

export function goalFrom(ruleset: Ruleset, start: Adjustment, harder: readonly Adjustment[]): Goal {
  const parts = [start, ...harder];
  const difficulty = Math.max(0, flatIn(parts));
  return harder.length > 0 || start.reason !== BASE
    ? { difficulty, reasons: printParts(ruleset, parts) }
    : { difficulty };
}

/** The difficulty of overcoming someone who does not roll: twice their dice, and their pips. */
export function passiveDifficulty(ruleset: Ruleset, { name }: NewSheet, trait: Trait): Adjustment | Refusal {
  if (!addsUpDice(ruleset))
    return invalid(
      'not-in-this-game',
      '',
      `${ruleset.name} derives no difficulty from a rating. Roll a contest.`,
    );
  return { flat: 2 * wholeDice(trait.rating) + (trait.rating % DIE), reason: `${name}’s ${trait.name}` };
}
