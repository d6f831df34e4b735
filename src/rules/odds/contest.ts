import type { NotationOptions } from '../dice/notation';
import { contestWinner, type Winner } from '../dice/outcome';
import type { OptionFields } from '../dice/request';
import type { RollSpec } from '../dice/roll';
import type { WildDieMode } from '../kernel/dice-modes';
import { isRefusal, type Refusal } from '../kernel/refusal';
import { allParts, under } from '../kernel/results';
import type { Ruleset } from '../rulesets/ruleset';
import { contestEffects, readTask } from '../sheets/situations';
import { equalChance, leadsBy, meanOf } from './distribution';
import { percent } from './percent';
import { rollAskedAbout, tellAsked } from './question';
import { type SheetQuestion, sheetRollAskedAbout } from './sheet-question';
import { totalsOf } from './totals';

export interface ContestQuestion {
  /** Each side is dice, or a roll from a sheet. */
  readonly first: string | SheetQuestion;
  readonly second: string | SheetQuestion;
  readonly firstOptions?: OptionFields;
  readonly secondOptions?: OptionFields;
  /** The wild die's mode for both sides, unless their options name one. */
  readonly wildDie?: WildDieMode;
}

export interface ContestOdds {
  readonly first: RollSpec;
  readonly second: RollSpec;
  /** These three add up to 1: equal totals count for whoever the game gives them to. */
  readonly winners: Readonly<Record<Winner, number>>;
  readonly equalTotals: number;
  readonly meanMargin: number;
  readonly text: string;
}

export function contestOdds(
  ruleset: Ruleset,
  question: ContestQuestion,
  reading: NotationOptions = {},
): ContestOdds | Refusal {
  const rollOf = (party: 'first' | 'second', other: string | SheetQuestion): RollSpec | Refusal => {
    const [side, options] = [question[party], { wildDie: question.wildDie, ...question[`${party}Options`] }];
    if (typeof side === 'string')
      return rollAskedAbout(ruleset, { ...options, dice: side }, 'contest', reading, {
        dice: `/${party}`,
        options: `/${party}Options`,
      });
    const task = readTask(ruleset, side.sheet, side, typeof other === 'string' ? undefined : other.sheet);
    const roll = isRefusal(task)
      ? task
      : sheetRollAskedAbout(
          ruleset,
          { ...options, ...side },
          { ...task, effects: contestEffects(task) },
          'contest',
        );
    return under(`/${party}`, roll);
  };
  const rolls = allParts(rollOf('first', question.second), rollOf('second', question.first));
  if (isRefusal(rolls)) return rolls;
  const [first, second] = rolls;

  const [mine, theirs] = [totalsOf(first), totalsOf(second)];
  const equalTotals = equalChance(mine, theirs);
  const winners = { first: leadsBy(mine, theirs, 1), second: leadsBy(theirs, mine, 1), tie: 0 };
  const onEqual = contestWinner(ruleset, 0, 0);
  winners[onEqual] = Math.min(1, winners[onEqual] + equalTotals);

  const tie = winners.tie > 0 ? `, a tie ${percent(winners.tie)}` : '';
  const text = `${tellAsked(ruleset, first)} against ${tellAsked(ruleset, second)}: the first wins ${percent(winners.first)}, the second ${percent(winners.second)}${tie}.`;
  return { first, second, winners, equalTotals, meanMargin: meanOf(mine) - meanOf(theirs), text };
}
