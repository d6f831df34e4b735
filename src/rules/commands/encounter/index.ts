import { COMBAT_COMMANDS, type CommandBody, type CommandName } from '../../combat/commands';
import type { CombatCommand } from '../../combat/commands/command';
import { editCommand } from '../../combat/commands/edit';
import { deleteCommand } from '../../combat/commands/tidy';
import type { Rule } from '../rule';
import { createEncounter, type ForEncounter, ruleOf } from './rules';

/** The rule of each of an encounter's commands, by the command's name. */
export const ENCOUNTER_RULES = Object.fromEntries(
  Object.entries<CombatCommand<object, unknown>>(COMBAT_COMMANDS).map(([name, command]): [string, Rule] => [
    name,
    ruleOf(name, command),
  ]),
) as { [Name in CommandName]: Rule<CommandBody<Name> & ForEncounter> };

export const editEncounter = ruleOf('edit', editCommand);
export const deleteEncounter = ruleOf('delete', deleteCommand);

export const COMBAT_RULES: readonly Rule[] = [
  createEncounter,
  editEncounter,
  deleteEncounter,
  ...Object.values(ENCOUNTER_RULES),
];
