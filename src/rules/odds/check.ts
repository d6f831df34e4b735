import { inChat } from '../chat';
import type { Reading } from '../dice/notation';
import type { RollFields } from '../dice/request';
import type { RollSpec } from '../dice/roll';
import { tellSpec } from '../dice/tell';
import { isRefusal, type Refusal } from '../refusal';
import { type Difficulty, difficultyOf, rungs, totalNeeded } from '../resolution/outcome';
import type { Play } from '../rulesets/schema/play';
import { atLeast } from './distribution';
import { percent } from './percent';
import { allParts, rollAskedAbout } from './question';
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

export function checkOdds(game: Play, question: CheckQuestion, reading: Reading = {}): CheckOdds | Refusal {
  const parts = allParts(
    rollAskedAbout(game, question, 'check', reading),
    question.difficulty === undefined ? null : difficultyOf(game, question.difficulty),
  );
  if (isRefusal(parts)) return parts;
  const [roll, difficulty] = parts;

  const totals = totalsOf(roll);
  const odds = rollOdds(roll, difficulty === null ? undefined : totalNeeded(game, difficulty), totals);
  const ladder = rungs(game).map(({ name, value }) => ({
    name,
    difficulty: value,
    probability: atLeast(totals, totalNeeded(game, value)),
  }));
  const rung = ladder.find((one) => one.difficulty === difficulty);
  const against = rung ? `${inChat(rung.name)} (${rung.difficulty})` : `${difficulty ?? ''}`;
  const facts = [
    odds.probability !== null && `${percent(odds.probability)} against ${against}`,
    `mean ${odds.mean.toFixed(1)}`,
    odds.complication > 0 && `complication ${percent(odds.complication)}`,
  ];
  const text = `${tellSpec(game, roll)}: ${facts.filter(Boolean).join(', ')}.`;
  return { ...odds, roll, difficulty, ladder, text };
}
