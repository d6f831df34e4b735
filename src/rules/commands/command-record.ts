import type { Roll, RollSpec } from '../dice/roll';
import type { Ruleset } from '../rulesets/ruleset';
import type { Event } from './events';

/** What a command did, as its entry records it. */
export interface CommandRecord<Command = unknown> {
  readonly command: Command;
  readonly events: readonly Event[];
  readonly rolls: readonly Roll[];
  /** What the sender called the command. */
  readonly label?: string;
  /** The sender's name at the time; null for a request without a key. */
  readonly actorName: string | null;
  /** The campaign's rules at the time. */
  readonly ruleset: Ruleset;
  /** The other rulesets that the command named. */
  readonly otherRulesets: readonly Ruleset[];
}

/** The rules that one of an entry's rolls was made under. */
export function rulesetOf(logged: Pick<CommandRecord, 'ruleset' | 'otherRulesets'>, roll: RollSpec): Ruleset {
  if (logged.ruleset.id === roll.ruleset) return logged.ruleset;
  return logged.otherRulesets.find(({ id }) => id === roll.ruleset) ?? logged.ruleset;
}
