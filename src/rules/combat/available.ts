import type { Actor } from '../kernel/campaign';
import { isRefusal } from '../kernel/refusal';
import { COMBAT_COMMANDS, type CommandName } from './commands';
import { checkCombatCommand, type CombatCommand } from './commands/command';
import type { Offer } from './commands/offers';
import type { ReadonlyFight } from './readonly-fight';

/** A command that can be sent as it is. */
export interface Available extends Offer<object> {
  readonly command: CommandName;
}

/** What this member may do now. `undo` is listed only if the scene holds the entries that it needs. */
export function available(fight: ReadonlyFight, actor: Actor): Available[] {
  if (fight.state.status === 'ended' || actor.role === 'spectator') return [];
  return Object.entries<CombatCommand<object, unknown>>(COMBAT_COMMANDS).flatMap(([name, command]) =>
    command
      .offers(fight, actor)
      .filter(({ body }) => !isRefusal(checkCombatCommand(fight, command, actor, body)))
      .map((offer) => ({ command: name as CommandName, ...offer })),
  );
}
