import { withFlatBonus } from '../../dice/describe';
import { type Difficulty, difficultyOf } from '../../dice/outcome';
import type { Dice, Roll } from '../../dice/roll';
import { invalid, isRefusal, type Refusal } from '../../kernel/refusal';
import { allOf, under } from '../../kernel/results';
import type { Ruleset } from '../../rulesets/ruleset';
import type { SheetChange } from '../../sheets/events';
import type { Sheet } from '../../sheets/sheet';
import { readTask } from '../../sheets/situations';
import type { Event } from '../events';
import { checkResolved } from '../roll/events';
import type { PlannedRoll } from '../roll/planning';
import { rolled } from './attempt';
import type { RollPlanner } from './rollers';

/** Another character's help, or without a `character` the roller's own related skill. */
export interface HelperFields {
  readonly character?: string;
  readonly trait: string;
  readonly attribute?: string;
  /** That of the roll which is helped, when left out. */
  readonly difficulty?: Difficulty;
}

export interface Help extends PlannedRoll {
  readonly difficulty: number;
  readonly payment: readonly SheetChange[];
  readonly helper: Sheet;
  readonly reason: string;
}

export const HELP = 'help';

interface Helped {
  readonly sheet: Sheet;
  readonly difficulty: number | undefined;
  /** All the actions of the round, which count against a related skill too. */
  readonly actions?: number;
}

export function planHelp(
  ruleset: Ruleset,
  planner: RollPlanner,
  helped: Helped,
  helpers: readonly HelperFields[] = [],
): Help[] | Refusal {
  const named = new Set<string>();
  const planOne = (fields: HelperFields): Help | Refusal => {
    const sheet = fields.character === undefined ? helped.sheet : planner.roller(fields.character);
    if (isRefusal(sheet)) return sheet;
    const task = readTask(ruleset, sheet, fields);
    if (isRefusal(task)) return task;
    const { trait } = task;
    const key = `${sheet.id} ${trait.id}`;
    if (named.has(key))
      return invalid('named-twice', '/trait', `${sheet.name} already helps with ${trait.name}.`);
    named.add(key);
    const difficulty =
      fields.difficulty === undefined
        ? (helped.difficulty ??
          invalid('no-difficulty', '/difficulty', 'Give the difficulty of the helper’s roll.'))
        : difficultyOf(ruleset, fields.difficulty);
    if (isRefusal(difficulty)) return difficulty;
    const isOwn = sheet.id === helped.sheet.id;
    const attempt = planner.plan(sheet, trait, {
      purpose: HELP,
      actions: isOwn ? helped.actions : undefined,
    });
    if (isRefusal(attempt)) return attempt;
    return {
      ...rolled(attempt),
      difficulty,
      payment: attempt.payment,
      helper: sheet,
      reason: isOwn ? trait.name : `help from ${sheet.name}`,
    };
  };
  return allOf(helpers.map((fields, at) => under(`/helpers/${at}`, planOne(fields))));
}

/** Throws the helpers' dice, and then the roll that they help or hinder. */
export function rollHelped(
  ruleset: Ruleset,
  { spec, preset }: PlannedRoll,
  helpers: readonly Help[],
  dice: Dice,
): { roll: Roll; position: number; events: Event[] } {
  const events: Event[] = [];
  let helped = spec;
  for (const help of helpers) {
    const position = dice.rolls.length;
    const check = checkResolved(ruleset, dice.roll(help.spec, help.preset), position, help.difficulty);
    const size = Math.max(1, Math.ceil(Math.abs(check.margin) / (ruleset.helpDivisor ?? 2)));
    const bonus = check.success ? size : -size;
    events.push(...help.payment, check, { type: 'help-given', roll: position, bonus });
    helped = withFlatBonus(ruleset, helped, bonus, help.reason);
  }
  return { position: dice.rolls.length, roll: dice.roll(helped, preset), events };
}
