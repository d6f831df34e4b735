import { inChat } from '../chat';
import { rulesetOf, tellRoll } from '../dice/tell';
import { invalidFields, isRefusal } from '../refusal';
import type { Deed, Rule } from '../rule';
import type { Ruleset } from '../rulesets/ruleset';
import type { Play } from '../rulesets/schema/play';
import { checkOf, type CheckResolved, checkResolved } from './events';
import { type Difficulty, difficultyOf, rungs } from './outcome';
import { type PlannedRoll, planRoll, rulesetsNamed, secretRoll, setTable, type Shown } from './planning';
import type { RollCommand } from './roll';

export interface CheckCommand extends RollCommand {
  readonly difficulty: Difficulty;
}

export const checkRule: Rule<CheckCommand, PlannedRoll & Shown & { game: Ruleset; difficulty: number }> = {
  kind: 'check',
  needs: (command) => rulesetsNamed(command),
  check(scene, command) {
    const table = setTable(scene, command);
    if (isRefusal(table)) return table;
    const planned = planRoll(scene, table.game, command, 'check');
    const difficulty = difficultyOf(table.game, command.difficulty);
    if (isRefusal(planned))
      return isRefusal(difficulty) && planned.kind === 'invalid'
        ? invalidFields(planned.code, [...planned.faults, ...difficulty.faults])
        : planned;
    return isRefusal(difficulty) ? difficulty : { ...planned, ...table, difficulty };
  },
  play: (_scene, { game, spec, handful, difficulty }, dice) => [
    checkResolved(game, dice.roll(spec, handful), 0, difficulty),
  ],
  visibility: (_scene, plan) => plan.visibility,
  tell: (deed) => tellRollAt(deed, 0),
  summarize: secretRoll,
};

/** One roll of an entry as a sentence, with its outcome if it was a check. */
export function tellRollAt(deed: Deed, position: number, roller = deed.actorName): string {
  const roll = deed.rolls[position];
  if (!roll) return '';
  const game = rulesetOf(deed, roll);
  const check = checkOf(deed.events, position);
  return `${tellRoll(game, roll, roller)}${check ? `, ${tellOutcome(game, check)}` : ''}.`;
}

/** `against Moderate (15): success by 2` */
function tellOutcome(game: Play, { difficulty, success, margin }: CheckResolved): string {
  const rung = rungs(game).find(({ value }) => value === difficulty);
  const against = rung ? `${inChat(rung.name)} (${difficulty})` : difficulty;
  return `against ${against}: ${success ? 'success' : 'failure'} ${margin === 0 ? 'on a tie' : `by ${Math.abs(margin)}`}`;
}
