import type { NotationOptions } from '../dice/notation';
import { type Difficulty, difficultyOf, rungs, totalNeeded } from '../dice/outcome';
import type { RollFields } from '../dice/request';
import type { RollSpec } from '../dice/roll';
import { tellSpec } from '../dice/tell';
import { inChat } from '../kernel/chat';
import { isRefusal, type Refusal } from '../kernel/refusal';
import { allParts } from '../kernel/results';
import type { Ruleset } from '../rulesets/ruleset';
import { atLeast } from './distribution';
import { percent } from './percent';
import { rollAskedAbout } from './question';
import { type RollOdds, rollOdds } from './roll-odds';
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
    question.difficulty === undefined ? null : difficultyOf(ruleset, question.difficulty),
  );
  if (isRefusal(parts)) return parts;
  const [roll, difficulty] = parts;

  const totals = totalsOf(roll);
  const odds = rollOdds(roll, difficulty === null ? undefined : totalNeeded(ruleset, difficulty), totals);
  const ladder = rungs(ruleset).map(({ name, value }) => ({
    name,
    difficulty: value,
    probability: atLeast(totals, totalNeeded(ruleset, value)),
  }));
  const rung = ladder.find((one) => one.difficulty === difficulty);
  const against = rung ? `${inChat(rung.name)} (${rung.difficulty})` : `${difficulty ?? ''}`;
  const facts = [
    odds.probability !== null && `${percent(odds.probability)} against ${against}`,
    `mean ${odds.mean.toFixed(1)}`,
    odds.complication > 0 && `complication ${percent(odds.complication)}`,
  ];
  const text = `${tellSpec(ruleset, roll)}: ${facts.filter(Boolean).join(', ')}.`;
  return { ...odds, roll, difficulty, ladder, text };
}
