import type { NotationOptions } from '../dice/notation';
import { type Difficulty, difficultyOf, rungs, totalNeeded } from '../dice/outcome';
import type { RollFields } from '../dice/request';
import type { RollSpec } from '../dice/roll';
import { tellGoal } from '../dice/tell';
import { isRefusal, type Refusal } from '../kernel/refusal';
import { allParts } from '../kernel/results';
import type { Ruleset } from '../rulesets/ruleset';
import { givenDifficulty, type Goal, goalOf } from '../sheets/goals';
import { readTask } from '../sheets/situations';
import { atLeast } from './distribution';
import { percent } from './percent';
import { rollAskedAbout, tellAsked } from './question';
import { type RollOdds, rollOdds } from './roll-odds';
import { type SheetQuestion, sheetRollAskedAbout } from './sheet-question';
import { totalsOf } from './totals';

export interface CheckQuestion extends RollFields {
  readonly difficulty?: Difficulty;
}

export interface CheckOdds extends RollOdds {
  readonly roll: RollSpec;
  readonly difficulty: number | null;
  readonly ladder: { readonly name: string; readonly difficulty: number; readonly probability: number }[];
  readonly text: string;
}

export function checkOdds(
  ruleset: Ruleset,
  question: CheckQuestion,
  reading: NotationOptions = {},
): CheckOdds | Refusal {
  const parts = allParts(
    rollAskedAbout(ruleset, question, 'check', reading),
    question.difficulty === undefined ? undefined : difficultyOf(ruleset, question.difficulty),
  );
  if (isRefusal(parts)) return parts;
  const [roll, difficulty] = parts;
  return oddsOf(ruleset, roll, difficulty === undefined ? undefined : { difficulty });
}

export function sheetCheckOdds(
  ruleset: Ruleset,
  question: SheetQuestion & Pick<CheckQuestion, 'difficulty'>,
): CheckOdds | Refusal {
  const read = allParts(
    readTask(ruleset, question.sheet, question),
    givenDifficulty(ruleset, question.difficulty),
  );
  if (isRefusal(read)) return read;
  const [task, base] = read;
  const parts = allParts(sheetRollAskedAbout(ruleset, question, task, 'check'), goalOf(ruleset, task, base));
  return isRefusal(parts) ? parts : oddsOf(ruleset, ...parts);
}

function oddsOf(ruleset: Ruleset, roll: RollSpec, goal: Goal | undefined): CheckOdds {
  const difficulty = goal?.difficulty ?? null;
  const totals = totalsOf(roll);
  const odds = rollOdds(roll, difficulty === null ? undefined : totalNeeded(ruleset, difficulty), totals);
  const ladder = rungs(ruleset).map(({ name, value }) => ({
    name,
    difficulty: value,
    probability: atLeast(totals, totalNeeded(ruleset, value)),
  }));
  const facts = [
    goal && odds.probability !== null && `${percent(odds.probability)} against ${tellGoal(ruleset, goal)}`,
    `mean ${odds.mean.toFixed(1)}`,
    odds.complication > 0 && `complication ${percent(odds.complication)}`,
  ];
  const text = `${tellAsked(ruleset, roll)}: ${facts.filter(Boolean).join(', ')}.`;
  return { ...odds, roll, difficulty, ladder, text };
}
