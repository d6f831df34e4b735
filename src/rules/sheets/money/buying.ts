import { flatIn } from '../../dice/adjustments';
import { rollAdjustments } from '../../dice/describe';
import { conflict, type Refusal } from '../../kernel/refusal';
import { DAY, tellTime, WEEK } from '../../kernel/time';
import { wholeDice } from '../../rulesets/rating';
import type { Ruleset } from '../../rulesets/ruleset';
import { type Clock, minutesToWait } from '../cooldowns';
import { fromSheet } from '../rolls';
import type { NewSheet } from '../sheet';
import type { Trait } from '../traits';

/** How often purchases of one size may be made. */
export interface Allowance {
  readonly name: string;
  readonly minutes: number;
  readonly period: string;
}

const DAILY: Allowance = { name: 'daily-purchase', minutes: DAY, period: 'day' };
const WEEKLY: Allowance = { name: 'weekly-purchase', minutes: WEEK, period: 'week' };

/** The allowance that a price comes out of, or undefined for one that is paid without a roll. Wealth moves both limits. */
export function allowanceFor(
  ruleset: Ruleset,
  sheet: NewSheet,
  funds: Trait,
  price: number,
): Allowance | undefined {
  const dice = wholeDice(funds.rating);
  const wealth = flatIn(rollAdjustments(ruleset, { penalized: false }, fromSheet(ruleset, sheet, funds)));
  if (price <= Math.max(0, dice + wealth)) return undefined;
  return price <= dice * (ruleset.money?.funds?.dailyUpTo ?? 1) + wealth ? DAILY : WEEKLY;
}

export function checkAllowance(
  clock: Clock,
  sheet: NewSheet,
  { name, period }: Allowance,
): Refusal | undefined {
  const wait = minutesToWait(clock, sheet, name);
  if (wait === 0) return undefined;
  return conflict(
    'purchase-limit',
    `Funds allow one purchase of this size a ${period}, and ${sheet.name} must wait ${tellTime(wait)}. The game master can pass time, or give the item with "addGear".`,
  );
}

/** What buying several at once adds to the price. */
export function bulkPrice({ money }: Ruleset, quantity: number): number {
  let doublings = 0;
  while (2 ** doublings < quantity) doublings++;
  return doublings * (money?.funds?.perDoubling ?? 0);
}
