import type { Rule } from '../rule';
import { act } from './orders/act';
import { adjust } from './orders/adjust';
import { attack } from './orders/attack';
import { defend } from './orders/defend';
import { delay, trigger } from './orders/delay';
import { move } from './orders/move';
import { reload } from './orders/reload';
import { respond } from './orders/respond';
import { join, leave } from './orders/roster';
import { end, start } from './orders/start-end';
import { declare, endTurnOrder } from './orders/turn';
import { undo } from './orders/undo';
import { createEncounter, ruleOf } from './rules';

/** An encounter's commands, by the name that each has in a route. */
export const COMMANDS = {
  start: ruleOf(start),
  declare: ruleOf(declare),
  attack: ruleOf(attack),
  defend: ruleOf(defend),
  move: ruleOf(move),
  reload: ruleOf(reload),
  act: ruleOf(act),
  delay: ruleOf(delay),
  trigger: ruleOf(trigger),
  respond: ruleOf(respond),
  'end-turn': ruleOf(endTurnOrder),
  join: ruleOf(join),
  leave: ruleOf(leave),
  adjust: ruleOf(adjust),
  undo: ruleOf(undo),
  end: ruleOf(end),
};

export const COMBAT_RULES: readonly Rule[] = [createEncounter, ...Object.values(COMMANDS)];
