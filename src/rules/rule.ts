import type { Dice, Roll } from './dice/roll';
import type { Event } from './events';
import type { Refusal } from './refusal';
import type { Ruleset } from './rulesets/ruleset';
import type { Scene } from './scene';

export const VISIBILITIES = ['public', 'private', 'blind'] as const;

/** Who may read an entry: every member; its sender and the game master; the game master alone. */
export type Visibility = (typeof VISIBILITIES)[number];

/** Something that must be in the scene. The campaign, its ruleset and its members always are. */
export type Ref =
  /** Every character and every unfinished encounter. */
  | { readonly kind: 'sheets' }
  /** One encounter, even an ended one. */
  | { readonly kind: 'encounter'; readonly id: string }
  | { readonly kind: 'entry'; readonly index: number }
  /** A ruleset as someone named it, which may be another than the campaign's. */
  | { readonly kind: 'ruleset'; readonly name: string };

export const SHEETS: Ref = { kind: 'sheets' };

/** What a command did, as its entry records it. */
export interface Deed<Command = unknown> {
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
  needs(command: Command, scene: Scene): readonly Ref[];
  check(scene: Scene, command: Command): Plan | Refusal;
  play(scene: Scene, plan: Plan, dice: Dice): Event[];
  /** The id of the character that the `combatant` of some real dice means, if the rule knows it yet. */
  rollerNamed?(scene: Scene, plan: Plan, typed: string): string | undefined;
  /** Public when left out. */
  visibility?(scene: Scene, plan: Plan, events: readonly Event[]): Visibility;
  /** One chat line that shows the working. */
  tell(deed: Deed<Command>): string;
  /** What a member who may not read the entry learns. Without it they learn only that something happened. */
  summarize?(deed: Deed<Command>): Summary;
}

export interface Summary {
  readonly text: string;
  /** Built field by field from what is safe to show, never by deleting from the real events. */
  readonly events: readonly { readonly type: string }[];
}
