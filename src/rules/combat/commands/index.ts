import { actCommand } from './act';
import { adjustCommand } from './adjust';
import { attackCommand } from './attack';
import { boardCommand } from './board';
import { castCommand } from './cast';
import { chaseCommand } from './chase';
import { combineCommand } from './combine';
import { defendCommand } from './defend';
import { delayCommand, triggerCommand } from './delay';
import { disembarkCommand } from './disembark';
import { driveCommand } from './drive';
import { harmCommand } from './harm';
import { moveCommand } from './move';
import { ramCommand } from './ram';
import { reloadCommand } from './reload';
import { respondCommand } from './respond';
import { joinCommand, leaveCommand } from './roster';
import { shieldsCommand } from './shields';
import { spendCommand } from './spend';
import { endCommand, startCommand } from './start-end';
import { declareCommand, endTurnCommand } from './turn';
import { undoCommand } from './undo';

/** Every command of an encounter, by its name in a route, and in the order that `available` lists them. */
export const COMBAT_COMMANDS = {
  start: startCommand,
  respond: respondCommand,
  attack: attackCommand,
  cast: castCommand,
  combine: combineCommand,
  reload: reloadCommand,
  declare: declareCommand,
  defend: defendCommand,
  move: moveCommand,
  drive: driveCommand,
  ram: ramCommand,
  shields: shieldsCommand,
  chase: chaseCommand,
  board: boardCommand,
  disembark: disembarkCommand,
  delay: delayCommand,
  act: actCommand,
  trigger: triggerCommand,
  'end-turn': endTurnCommand,
  spend: spendCommand,
  harm: harmCommand,
  join: joinCommand,
  leave: leaveCommand,
  adjust: adjustCommand,
  undo: undoCommand,
  end: endCommand,
};

export type CommandName = keyof typeof COMBAT_COMMANDS;

/** The body of a command, as the rules take it. */
export type CommandBody<Name extends CommandName> = Parameters<(typeof COMBAT_COMMANDS)[Name]['check']>[2];
