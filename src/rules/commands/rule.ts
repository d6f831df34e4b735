import type { Dice } from '../dice/roll';
import type { Need, Summary, Visibility } from '../kernel/log';
import type { Refusal } from '../kernel/refusal';
import type { CommandRecord } from './command-record';
import type { Event } from './events';
import type { PastEntry, Scene } from './scene';
import type { ShownEvent } from './shown-event';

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
  /** Drops what the rule does not read of an entry, for a rule that needs too many to hold whole. */
  abridge?(entry: PastEntry): PastEntry;
  check(scene: Scene, command: Command): Plan | Refusal;
  /** It may be called twice with one plan, so it must change neither the plan nor the scene. */
  play(scene: Scene, plan: Plan, dice: Dice): Event[];
  /** What the sender should know about its command, such as a field that was not used. */
  notes?(plan: Plan): readonly string[];
  /** The id of the character that the `combatant` of some real dice means, if the rule knows it yet. */
  rollerNamed?(scene: Scene, plan: Plan, typed: string): string | undefined;
  /** Who may read the entry. It is public when this is left out. */
  visibility?(scene: Scene, plan: Plan, events: readonly Event[]): Visibility;
  /** One chat line that shows the working. */
  tell(logged: CommandRecord<Command>): string;
  /** What a member who may not read the entry learns. Without it they learn only that something happened. */
  summarize?(logged: CommandRecord<Command>): Summary<ShownEvent>;
}
