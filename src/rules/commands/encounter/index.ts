import { actCommand } from '../../combat/commands/act';
import { adjustCommand } from '../../combat/commands/adjust';
import { attackCommand } from '../../combat/commands/attack';
import { defendCommand } from '../../combat/commands/defend';
import { delayCommand, triggerCommand } from '../../combat/commands/delay';
import { moveCommand } from '../../combat/commands/move';
import { reloadCommand } from '../../combat/commands/reload';
import { respondCommand } from '../../combat/commands/respond';
import { joinCommand, leaveCommand } from '../../combat/commands/roster';
import { endCommand, startCommand } from '../../combat/commands/start-end';
import { declareCommand, endTurnCommand } from '../../combat/commands/turn';
import { undoCommand } from '../../combat/commands/undo';
import type { Rule } from '../rule';
import { createEncounter, ruleOf } from './rules';

/** An encounter's commands, by the name that each has in a route. */
export const COMMANDS = {
  start: ruleOf(startCommand),
  declare: ruleOf(declareCommand),
  attack: ruleOf(attackCommand),
  defend: ruleOf(defendCommand),
  move: ruleOf(moveCommand),
  reload: ruleOf(reloadCommand),
  act: ruleOf(actCommand),
  delay: ruleOf(delayCommand),
  trigger: ruleOf(triggerCommand),
  respond: ruleOf(respondCommand),
  'end-turn': ruleOf(endTurnCommand),
  join: ruleOf(joinCommand),
  leave: ruleOf(leaveCommand),
  adjust: ruleOf(adjustCommand),
  undo: ruleOf(undoCommand),
  end: ruleOf(endCommand),
};

export const COMBAT_RULES: readonly Rule[] = [createEncounter, ...Object.values(COMMANDS)];
