import type { Dice, Roll, RollSpec } from '../dice/roll';
import type { Need, Summary, Visibility } from '../kernel/log';
import type { Refusal } from '../kernel/refusal';
import type { Ruleset } from '../rulesets/ruleset';
import type { Event } from './events';
import type { Scene } from './scene';

/** What a command did, as its entry records it. */
export interface CommandRecord<Command = unknown> {
  readonly command: Command;
  readonly events: readonly Event[];
  readonly rolls: readonly Roll[];
  /** The sender's name at the time; null for a request without a key. */
  readonly actorName: string | null;
  /** The campaign's rules at the time. */
  readonly ruleset: Ruleset;
  /** The other rulesets that the command named. */
  readonly otherRulesets: readonly Ruleset[];
}

/**
 * One kind of command. `check` has no dice and `play` cannot refuse, so a refusal never gives away a die.
 * The command is logged and replayed as it is: plain JSON, with any new ids already in it.
 */
export interface Rule<Command = unknown, Plan = unknown> {
  /** The `kind` of its log entries. */
  readonly kind: string;
  /** The service logs it by itself, in the name of a member of any role. */
  readonly automatic?: true;
  /** Asked again with what it got, until it wants nothing new: one entry may point to the next. */
  needs(command: Command, scene: Scene): readonly Need[];
  check(scene: Scene, command: Command): Plan | Refusal;
  play(scene: Scene, plan: Plan, dice: Dice): Event[];
  /** The id of the character that the `combatant` of some real dice means, if the rule knows it yet. */
  rollerNamed?(scene: Scene, plan: Plan, typed: string): string | undefined;
  /** Public when left out. */
  visibility?(scene: Scene, plan: Plan, events: readonly Event[]): Visibility;
  /** One chat line that shows the working. */
  tell(logged: CommandRecord<Command>): string;
  /** What a member who may not read the entry learns. Without it they learn only that something happened. */
  summarize?(logged: CommandRecord<Command>): Summary;
}

/** The rules that one of an entry's rolls was made under. */
export function rulesetOf(logged: Pick<CommandRecord, 'ruleset' | 'otherRulesets'>, roll: RollSpec): Ruleset {
  if (logged.ruleset.id === roll.ruleset) return logged.ruleset;
  return logged.otherRulesets.find(({ id }) => id === roll.ruleset) ?? logged.ruleset;
}
