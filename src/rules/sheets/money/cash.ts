import { counted, listed } from '../../kernel/chat';
import { LIMITS } from '../../kernel/limits';
import { conflict, type Refusal } from '../../kernel/refusal';
import { wholeDice } from '../../rulesets/rating';
import type { Ruleset } from '../../rulesets/ruleset';
import type { CharacterEvent } from '../events';
import type { NewSheet } from '../sheet';
import { fundsOf } from './funds';

/** `2 gold and 3 copper`, `150 dollars` */
export function tellCash({ money }: Ruleset, amount: number): string {
  const coins = Object.values(money?.coins ?? {}).sort(
    (a, b) => b.worth - a.worth || (a.name < b.name ? -1 : 1),
  );
  const parts: string[] = [];
  let left = amount;
  for (const { name, plural, worth } of coins) {
    if (left >= worth || (amount === 0 && worth === 1))
      parts.push(counted(Math.floor(left / worth), name, plural));
    left %= worth;
  }
  return listed(left > 0 || parts.length === 0 ? [...parts, counted(left, 'coin')] : parts, 'and');
}

export const changeCash = ({ id }: NewSheet, by: number): CharacterEvent[] =>
  by === 0 ? [] : [{ type: 'cash-changed', character: id, by }];

export const cashOf = ({ cash = 0 }: NewSheet): number => cash;

/** The part of an amount that a sheet has room for. */
export const cashThatFits = (sheet: NewSheet, amount: number): number =>
  Math.min(amount, LIMITS.cash - cashOf(sheet));

/** It does not say how much would fit, since the sheet may be closed to the sender. */
export function checkRoomForCash(ruleset: Ruleset, sheet: NewSheet, amount: number): Refusal | undefined {
  if (cashThatFits(sheet, amount) === amount) return undefined;
  return conflict(
    'too-much-cash',
    `That would take ${sheet.name} past the limit of ${tellCash(ruleset, LIMITS.cash)}. Give less.`,
  );
}

export function checkCash(ruleset: Ruleset, sheet: NewSheet, amount: number): Refusal | undefined {
  if (amount <= cashOf(sheet)) return undefined;
  return conflict(
    'not-enough-cash',
    `That takes ${tellCash(ruleset, amount)}, and ${sheet.name} has ${tellCash(ruleset, cashOf(sheet))}.`,
  );
}

/** What Funds bring in, where cash is counted. */
export function weeklyIncome(ruleset: Ruleset, sheet: NewSheet): number {
  const { counted: isCounted, funds } = ruleset.money ?? {};
  const trait = isCounted ? fundsOf(ruleset, sheet) : undefined;
  return trait && funds ? Math.min(LIMITS.cash, wholeDice(trait.rating) * funds.income) : 0;
}
