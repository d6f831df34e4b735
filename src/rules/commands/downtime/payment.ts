import { summedDice } from '../../dice/describe';
import type { Dice } from '../../dice/roll';
import { LIMITS } from '../../kernel/limits';
import { findNamed } from '../../kernel/names';
import { invalid, isRefusal, type Refusal } from '../../kernel/refusal';
import { didYouMean } from '../../kernel/suggest';
import { DAY } from '../../kernel/time';
import type { Ruleset } from '../../rulesets/ruleset';
import { FUNDS } from '../../rulesets/schema/money';
import { startCooldown } from '../../sheets/cooldowns';
import type { PurchaseTried } from '../../sheets/events';
import { pricesOf } from '../../sheets/gear-prices';
import { BASE, goalFrom } from '../../sheets/goals';
import { allowanceFor, bulkPrice, checkAllowance } from '../../sheets/money/buying';
import { cashOf, changeCash, checkCash } from '../../sheets/money/cash';
import { fundsOf } from '../../sheets/money/funds';
import { rollerOf } from '../../sheets/rolls';
import type { Gear, Sheet } from '../../sheets/sheet';
import { difficultiesIn, readSituations, taskOf } from '../../sheets/situations';
import type { Trait } from '../../sheets/traits';
import { rolled, type SheetRollFields } from '../character/attempt';
import { type HelperFields, planHelp, rollHelped } from '../character/helpers';
import { RollPlanner } from '../character/rollers';
import type { Event } from '../events';
import { checkResolved } from '../roll/events';
import type { Scene } from '../scene';
import { checkUnaided } from '../strict';

/** What a request may say of how a purchase is paid for. */
export interface PaymentFields extends Pick<SheetRollFields, 'modifiers' | 'faces'> {
  readonly situations?: readonly string[];
  readonly helpers?: readonly HelperFields[];
}

interface Settlement extends Pick<PurchaseTried, 'success' | 'price' | 'cost'> {
  readonly events: readonly Event[];
}

export interface Payment {
  readonly settle: (dice: Dice) => Settlement;
  readonly notes: readonly string[];
  /** The others whose sheets it rolls from. */
  readonly helpers: readonly Sheet[];
}

export function planPayment(
  scene: Scene,
  sheet: Sheet,
  item: Gear,
  fields: PaymentFields,
): Payment | Refusal {
  const { ruleset } = scene;
  // Planning a roll checks this too, but a situation may bring the price so low that there is no roll.
  const aided = checkUnaided(scene, fields);
  if (aided) return aided;
  if (ruleset.money?.counted) return inCash(ruleset, sheet, item, fields);
  const funds = fundsOf(ruleset, sheet);
  if (funds) return fromFunds(scene, sheet, funds, item, fields);
  return invalid(
    'not-in-this-game',
    '/gear',
    `${ruleset.name} has no Funds here. The house rule {"money": {"counted": true}} lets characters pay in cash.`,
  );
}

function unpriced({ name, gear }: Ruleset, item: Gear, field: 'price' | 'cost'): Refusal {
  const others = findNamed(gear, item.name) === undefined ? Object.values(gear).map((one) => one.name) : [];
  return invalid(
    'not-for-sale',
    '/gear',
    `${name} does not sell "${item.name}".${didYouMean(item.name, others)} The game master can send it as {"name", "${field}"}.`,
  );
}

/** Says which of the fields made no difference. */
const unusedNotes = (fields: PaymentFields, names: readonly (keyof PaymentFields)[], why: string): string[] =>
  names.flatMap((name) => (fields[name]?.length ? `"${name}" was not used, since ${why}.` : []));

const OF_A_ROLL = ['modifiers', 'helpers', 'faces'] as const;

function fromFunds(
  scene: Scene,
  sheet: Sheet,
  funds: Trait,
  item: Gear,
  fields: PaymentFields,
): Payment | Refusal {
  const { ruleset, campaign } = scene;
  const { price: listed } = pricesOf(ruleset, item);
  if (listed === undefined) return unpriced(ruleset, item, 'price');
  const task = taskOf(ruleset, sheet, funds, fields.situations);
  if (isRefusal(task)) return task;
  const base = { flat: listed, reason: BASE };
  const single = goalFrom(ruleset, base, task.harder).difficulty;
  if (!allowanceFor(ruleset, sheet, funds, single))
    return {
      settle: () => ({ success: true, price: single, cost: null, events: [] }),
      notes: unusedNotes(fields, OF_A_ROLL, 'so small a purchase takes no roll'),
      helpers: [],
    };

  const bulk = bulkPrice(ruleset, item.quantity ?? 1);
  const goal = goalFrom(
    ruleset,
    base,
    bulk > 0 ? [...task.harder, { flat: bulk, reason: 'quantity' }] : task.harder,
  );
  const allowance = allowanceFor(ruleset, sheet, funds, goal.difficulty);
  const planner = new RollPlanner(scene);
  const attempt =
    (allowance && checkAllowance(campaign, sheet, allowance)) ??
    planner.plan(sheet, funds, { ...fields, purpose: FUNDS }, task.effects);
  if (isRefusal(attempt)) return attempt;
  const help = planHelp(ruleset, planner, { sheet, difficulty: goal.difficulty }, fields.helpers);
  if (isRefusal(help)) return help;

  const settle = (dice: Dice): Settlement => {
    const { roll, position, events } = rollHelped(ruleset, rolled(attempt), help, dice);
    const check = checkResolved(ruleset, roll, position, goal.difficulty, goal.reasons);
    // The books let a failure be tried again soon, which among strangers would mean until it works.
    const wait = check.success ? allowance?.minutes : campaign.strict ? DAY : undefined;
    const waiting = allowance && wait ? [startCooldown(campaign, sheet, allowance.name, wait)] : [];
    return {
      success: check.success,
      price: goal.difficulty,
      cost: null,
      events: [...attempt.payment, ...events, check, ...waiting],
    };
  };
  return { settle, notes: [], helpers: help.map(({ helper }) => helper) };
}

function inCash(ruleset: Ruleset, sheet: Sheet, item: Gear, fields: PaymentFields): Payment | Refusal {
  const { price, cost: each } = pricesOf(ruleset, item);
  const quantity = item.quantity ?? 1;
  const paying = (cost: number): Settlement => {
    const success = cost <= cashOf(sheet);
    return { success, price: null, cost, events: success ? changeCash(sheet, -cost) : [] };
  };
  if (each !== undefined)
    return (
      checkCash(ruleset, sheet, each * quantity) ?? {
        settle: () => paying(each * quantity),
        notes: unusedNotes(fields, [...OF_A_ROLL, 'situations'], 'the cost is fixed'),
        helpers: [],
      }
    );

  const { cashPrices } = ruleset.money ?? {};
  if (price === undefined || !cashPrices) return unpriced(ruleset, item, 'cost');
  const situations = readSituations(ruleset, fields.situations);
  if (isRefusal(situations)) return situations;
  const { difficulty } = goalFrom(ruleset, { flat: price, reason: BASE }, difficultiesIn(situations));
  const times = cashPrices.levels.findLast(({ from }) => from <= difficulty)?.times ?? 0;
  const roll = summedDice(ruleset, cashPrices.dice, { purpose: 'price' }, rollerOf(sheet));
  return (
    checkCash(ruleset, sheet, cashPrices.dice * times * quantity)?.followedBy(
      'That is the least that it could cost.',
    ) ?? {
      settle: (dice) => paying(Math.min(LIMITS.cash, dice.roll(roll).total * times * quantity)),
      notes: unusedNotes(fields, OF_A_ROLL, 'cash takes no Funds roll'),
      helpers: [],
    }
  );
}
