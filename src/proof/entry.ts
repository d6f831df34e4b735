import type { Event } from '../rules/commands/events';
import type { Entered } from '../rules/dice/dice-roller';
import type { Roll } from '../rules/dice/roll';
import type { Visibility } from '../rules/kernel/log';
import type { Ruleset } from '../rules/rulesets/ruleset';

/** The half of an entry that every member may read. Its canonical text is what the tree hashes. */
export interface Leaf {
  readonly v: 1;
  readonly log: string;
  readonly index: number;
  readonly hidden: boolean;
  readonly bodyHash: string;
  readonly stream: string | null;
  readonly commitment: string | null;
  readonly nextCommitment: string | null;
}

/** The half of an entry that may be hidden. The fields here are those that the audit format fixes. */
export interface EntryBody extends BodyAdditions {
  readonly kind: string;
  readonly at: string;
  readonly actor: string;
  readonly visibility: Visibility;
  readonly salt: string;
  readonly serverSeed: string | null;
  readonly clientSeed: string;
  readonly seed: string | null;
  readonly pinned: boolean;
  readonly rolls: readonly Roll[];
  readonly reveals: readonly number[];
}

/** These fields are for display and for replay. Optional fields are left out when they are empty. */
interface BodyAdditions {
  /** A roll's id is `<index>-<position>-<tag>`. The tag is random, so that nobody can find a roll by counting. */
  readonly tag: string;
  /** The sender's name at the time. */
  readonly actorName?: string;
  /** The game master whose key was used, under `Act-As`. */
  readonly via?: string;
  /** The revision of the rules code that ran the command. */
  readonly engine: number;
  /** The hash of the canonical text of the campaign's ruleset, house rules included, after this entry. */
  readonly ruleset: string;
  /** The hashes of other rulesets that the command named. */
  readonly otherRulesets?: readonly string[];
  /** Ruleset documents by hash. Each is in the first entry that names it, and may be repeated later. */
  readonly documents?: Readonly<Record<string, Ruleset>>;
  /** What was asked, as plain JSON, with any new ids already in it, and no member's external id. */
  readonly command: unknown;
  /** The request's label. */
  readonly label?: string;
  /** The real dice that the request offered, each as `{purpose, faces, combatant}`. */
  readonly entered?: readonly Entered[];
  /** What happened, each as `{type, …}`. Applied in order, events give the members, sheets and encounters. */
  readonly events: readonly Event[];
  /** What became of real dice that were not used. */
  readonly notes?: readonly string[];
}

export const logName = (campaignId: string): string => `wild-die/${campaignId}`;
