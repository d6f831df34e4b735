import { LIMITS } from '../../../kernel/limits';
import { nameKey } from '../../../kernel/names';
import type { Ruleset } from '../../../rulesets/ruleset';
import { pluralOf } from './vocabulary';

const LONGEST = 500;

/** What `2 gold and 3 copper` comes to in the smallest coin. A bare number counts only where it can mean one coin. */
export function cashIn({ money }: Ruleset, words: string): number | undefined {
  const coins = [...Object.values(money?.coins ?? {}), { name: 'coin', worth: 1 }];
  if (words.length > LONGEST) return undefined;
  let sum = 0;
  for (const part of words.replace(/(?<=\d),(?=\d{3})/g, '').split(/(?:,| and|, and)? (?=\d)/)) {
    const [, count, name = ''] = /^\$?(\d{1,10}) ?(\D.*?)?(?: (?:pieces?|coins?))?$/.exec(part) ?? [];
    const named = coins.find((coin) => [coin.name, pluralOf(coin)].map(nameKey).includes(nameKey(name)));
    const worth = name === '' && coins.every((coin) => coin.worth === 1) ? 1 : named?.worth;
    if (count === undefined || worth === undefined) return undefined;
    sum += Number(count) * worth;
  }
  return sum <= LIMITS.cash ? sum : undefined;
}
