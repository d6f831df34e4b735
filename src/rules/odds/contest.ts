import type { Reading } from '../dice/notation';
import type { WildDieMode } from '../dice/pool';
import type { OptionFields } from '../dice/request';
import type { RollSpec } from '../dice/roll';
import { tellSpec } from '../dice/tell';
import { isRefusal, type Refusal } from '../refusal';
import { contestWinner, type Winner } from '../resolution/outcome';
import type { Play } from '../rulesets/schema/play';
import { leadsBy, equalChance, meanOf } from './distribution';
import { percent } from './percent';
import { allParts, rollAskedAbout } from './question';
import { totalsOf } from './totals';

export interface ContestQuestion {
  readonly first: string;
  readonly second: string;
  readonly firstOptions?: OptionFields;
  readonly secondOptions?: OptionFields;
  /** For both, unless their options name one. */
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
  game: Play,
  question: ContestQuestion,
  reading: Reading = {},
): ContestOdds | Refusal {
  const rollOf = (party: 'first' | 'second'): RollSpec | Refusal => {
    const fields = { wildDie: question.wildDie, ...question[`${party}Options`], dice: question[party] };
    return rollAskedAbout(game, fields, 'contest', reading, {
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
  const onEqual = contestWinner(game, 0, 0);
  winners[onEqual] = Math.min(1, winners[onEqual] + equalTotals);

  const tie = winners.tie > 0 ? `, a tie ${percent(winners.tie)}` : '';
  const text = `${tellSpec(game, first)} against ${tellSpec(game, second)}: the first wins ${percent(winners.first)}, the second ${percent(winners.second)}${tie}.`;
  return { first, second, winners, equalTotals, meanMargin: meanOf(mine) - meanOf(theirs), text };
}
