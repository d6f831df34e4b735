import { degreeOf, type Difficulty, difficultyOf } from '../../dice/outcome';
import { tellGoal, tellRoll } from '../../dice/tell';
import { inChat } from '../../kernel/chat';
import { isRefusal } from '../../kernel/refusal';
import type { Ruleset } from '../../rulesets/ruleset';
import { type CommandRecord, rulesetOf } from '../command-record';
import type { Rule } from '../rule';
import { checkOf, type CheckResolved, checkResolved } from './events';
import {
  type PlannedRoll,
  planRoll,
  rulesetAndVisibility,
  rulesetsNamed,
  secretRoll,
  type WithVisibility,
} from './planning';
import type { RollCommand } from './roll';

export interface CheckCommand extends RollCommand {
  readonly difficulty: Difficulty;
}

export const checkRule: Rule<
  CheckCommand,
  PlannedRoll & WithVisibility & { ruleset: Ruleset; difficulty: number }
> = {
  kind: 'check',
  needs: (command) => rulesetsNamed(command),
  check(scene, command) {
    const table = rulesetAndVisibility(scene, command);
    if (isRefusal(table)) return table;
    const planned = planRoll(scene, table.ruleset, command, 'check');
    const difficulty = difficultyOf(table.ruleset, command.difficulty);
    if (isRefusal(planned))
      return isRefusal(difficulty) && planned.kind === 'invalid' ? planned.joinedWith(difficulty) : planned;
    return isRefusal(difficulty) ? difficulty : { ...planned, ...table, difficulty };
  },
  play: (_scene, { ruleset, spec, preset, difficulty }, dice) => [
    checkResolved(ruleset, dice.roll(spec, preset), 0, difficulty),
  ],
  visibility: (_scene, plan) => plan.visibility,
  tell: (logged) => tellRollAt(logged, 0),
  summarize: secretRoll,
};

/** One roll of an entry as a sentence, with its outcome if it was a check. */
export function tellRollAt(logged: CommandRecord, position: number, roller = logged.actorName): string {
  const roll = logged.rolls[position];
  if (!roll) return '';
  const ruleset = rulesetOf(logged, roll);
  const check = checkOf(logged.events, position);
  return `${tellRoll(ruleset, roll, roller)}${check ? `, ${tellOutcome(ruleset, check)}` : ''}.`;
}

export const tellEachRoll = (logged: CommandRecord): string =>
  logged.rolls.map((_roll, position) => tellRollAt(logged, position)).join(' ');

/** `against Moderate (15): success by 2 (solid)` */
function tellOutcome(ruleset: Ruleset, check: CheckResolved): string {
  const { success, margin } = check;
  const degree = degreeOf(ruleset, check);
  const by = margin === 0 ? 'on a tie' : `by ${Math.abs(margin)}`;
  return `against ${tellGoal(ruleset, check)}: ${success ? 'success' : 'failure'} ${by}${degree ? ` (${inChat(degree)})` : ''}`;
}
