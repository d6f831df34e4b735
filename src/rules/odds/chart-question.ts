import type { Reading } from '../dice/notation';
import { countPoints, pointWith } from '../dice/points';
import { allOf, type OptionFields } from '../dice/request';
import type { RollSpec } from '../dice/roll';
import { isRefusal, type Refusal } from '../refusal';
import { type Difficulty, difficultyOf, rungs, totalNeeded } from '../resolution/outcome';
import type { Play } from '../rulesets/schema/play';
import type { Chart } from './chart';
import type { Theme } from './chart-style';
import { allParts, rollAskedAbout } from './question';
import { totalsOf } from './totals';

/** The options apply to every pool. */
export interface ChartQuestion extends OptionFields {
  readonly dice: readonly string[];
  readonly difficulty?: Difficulty;
  readonly theme?: Theme;
}

export function chartFor(game: Play, question: ChartQuestion, reading: Reading = {}): Chart | Refusal {
  const asked = allOf(
    question.dice.map((dice, at) =>
      rollAskedAbout(game, { ...question, dice }, 'check', reading, { dice: `/dice/${at}`, options: '' }),
    ),
  );
  const parts = allParts(
    asked,
    question.difficulty === undefined ? undefined : difficultyOf(game, question.difficulty),
  );
  if (isRefusal(parts)) return parts;
  const [rolls, value] = parts;

  const lead = totalNeeded(game, 0);
  const name = rungs(game).find((rung) => rung.value === value)?.name;
  const wildDie = question.wildDie ? `, wild die "${question.wildDie}"` : '';
  return {
    pools: rolls.map((roll) => ({ name: nameOf(game, roll), totals: totalsOf(roll) })),
    caption: `${game.name}${wildDie}: a total must ${lead === 0 ? 'meet' : 'beat'} the difficulty`,
    lead,
    difficulty: value === undefined ? undefined : { value, name },
    theme: question.theme ?? 'auto',
  };
}

/** The code already holds penalties and doubling, but not bought dice. */
function nameOf(game: Play, { code, label, pool }: RollSpec): string {
  const kind = pointWith(game, 'extra-die');
  const bought = kind && pool.bought > 0 && `with ${countPoints(kind, pool.bought)}`;
  return [code, label, bought].filter(Boolean).join(' ');
}
