import type { NotationOptions } from '../dice/notation';
import { contestWinner, type Winner } from '../dice/outcome';
import type { OptionFields } from '../dice/request';
import type { RollSpec } from '../dice/roll';
import { tellSpec } from '../dice/tell';
import type { WildDieMode } from '../kernel/dice-modes';
import { isRefusal, type Refusal } from '../kernel/refusal';
import { allParts } from '../kernel/results';
import type { Ruleset } from '../rulesets/ruleset';
import { equalChance, leadsBy, meanOf } from './distribution';
import { percent } from './percent';
import { rollAskedAbout } from './question';
import { totalsOf } from './totals';

export interface ContestQuestion {
  readonly first: string;
  readonly second: string;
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
  const rollOf = (party: 'first' | 'second'): RollSpec | Refusal => {
    const fields = { wildDie: question.wildDie, ...question[`${party}Options`], dice: question[party] };
    return rollAskedAbout(ruleset, fields, 'contest', reading, {
      dice: `/${party}`,
      options: `/${party}Options`,
    });
  };
  const rolls = allParts(rollOf('first'), rollOf('second'));
  if (isRefusal(rolls)) return rolls;
  const [first, second] = rolls;

  const [mine, theirs] = [totalsOf(first), totalsOf(second)];
  const equalTotals = equalChance(mine, theirs);
  const winners = { first: leadsBy(mine, theirs, 1), second: leadsBy(theirs, mine, 1), tie: 0 };
  const onEqual = contestWinner(ruleset, 0, 0);
  winners[onEqual] = Math.min(1, winners[onEqual] + equalTotals);

  const tie = winners.tie > 0 ? `, a tie ${percent(winners.tie)}` : '';
  const text = `${tellSpec(ruleset, first)} against ${tellSpec(ruleset, second)}: the first wins ${percent(winners.first)}, the second ${percent(winners.second)}${tie}.`;
  return { first, second, winners, equalTotals, meanMargin: meanOf(mine) - meanOf(theirs), text };
}
