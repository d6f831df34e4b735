import type { OptionFields } from '../dice/request';
import type { RollSpec } from '../dice/roll';
import { isRefusal, type Refusal } from '../kernel/refusal';
import type { Effect } from '../rulesets/effect';
import type { Ruleset } from '../rulesets/ruleset';
import { atTrait, occasionOf, planTraitRoll, type RollExtras } from '../sheets/attempt';
import { checkPointsOnFunds } from '../sheets/money/funds';
import type { Sheet } from '../sheets/sheet';
import type { Task, TaskFields } from '../sheets/situations';
import { checkOddsSize } from './question';

/** A roll from a sheet, as a question about odds describes it. */
export interface SheetQuestion extends OptionFields, RollExtras, TaskFields {
  readonly sheet: Sheet;
  readonly label?: string;
}

/** The roll that a check or a contest would throw. The sheet need not hold the points that are asked about. */
export function sheetRollAskedAbout(
  ruleset: Ruleset,
  question: SheetQuestion,
  { trait, effects }: Pick<Task, 'trait'> & { readonly effects: readonly Effect[] },
  usualPurpose: string,
): RollSpec | Refusal {
  const { sheet, label } = question;
  const options = { ...occasionOf(question, usualPurpose), label, effects };
  const spec =
    checkPointsOnFunds(ruleset, trait, question) ?? planTraitRoll(ruleset, sheet, trait, question, options);
  return isRefusal(spec) ? atTrait(spec) : (checkOddsSize(spec, '/trait') ?? spec);
}
