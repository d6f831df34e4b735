import type { NotationOptions } from '../dice/notation';
import { type Difficulty, difficultyOf, rungs, totalNeeded } from '../dice/outcome';
import type { OptionFields } from '../dice/request';
import type { RollSpec } from '../dice/roll';
import { isRefusal, type Refusal } from '../kernel/refusal';
import { allOf, allParts } from '../kernel/results';
import { countPoints, pointWith } from '../rulesets/points';
import type { Ruleset } from '../rulesets/ruleset';
import type { Chart } from './chart';
import type { Theme } from './chart-style';
import { rollAskedAbout } from './question';
import { totalsOf } from './totals';

/** The options apply to every pool. */
export interface ChartQuestion extends OptionFields {
  readonly dice: readonly string[];
  readonly difficulty?: Difficulty;
  readonly theme?: Theme;
}

export function chartFor(
  ruleset: Ruleset,
  question: ChartQuestion,
  reading: NotationOptions = {},
): Chart | Refusal {
  const asked = allOf(
    question.dice.map((dice, at) =>
      rollAskedAbout(ruleset, { ...question, dice }, 'check', reading, { dice: `/dice/${at}`, options: '' }),
    ),
  );
  const parts = allParts(
    asked,
    question.difficulty === undefined ? undefined : difficultyOf(ruleset, question.difficulty),
  );
  if (isRefusal(parts)) return parts;
  const [rolls, value] = parts;

  const lead = totalNeeded(ruleset, 0);
  const name = rungs(ruleset).find((rung) => rung.value === value)?.name;
  const wildDie = question.wildDie ? `, wild die "${question.wildDie}"` : '';
  return {
    pools: rolls.map((roll) => ({ name: nameOf(ruleset, roll), totals: totalsOf(roll) })),
    caption: `${ruleset.name}${wildDie}: a total must ${lead === 0 ? 'meet' : 'beat'} the difficulty`,
    lead,
    difficulty: value === undefined ? undefined : { value, name },
    theme: question.theme ?? 'auto',
  };
}

/** The code already holds penalties and doubling, but not bought dice. */
function nameOf(ruleset: Ruleset, { code, label, pool }: RollSpec): string {
  const kind = pointWith(ruleset, 'extra-die');
  const bought = kind && pool.bought > 0 && `with ${countPoints(kind, pool.bought)}`;
  return [code, label, bought].filter(Boolean).join(' ');
}
