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

/** The half of an entry that may be hidden. Its optional fields are left out when they are empty. */
export interface EntryBody {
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

  /** The tag is random and part of each roll's id, so that a roll of the public log cannot be found by counting. */
  readonly tag: string;
  readonly actorName?: string;
  /** The member whose key was used, under `Act-As`. */
  readonly via?: string;
  readonly engine: number;
  /** The hash of the campaign's ruleset document. */
  readonly ruleset: string;
  /** The hashes of other rulesets that the command named. */
  readonly otherRulesets?: readonly string[];
  /** Ruleset documents by hash. Each is in the first entry that names it. */
  readonly documents?: Readonly<Record<string, Ruleset>>;
  readonly command: unknown;
  readonly label?: string;
  readonly entered?: readonly Entered[];
  readonly events: readonly Event[];
  readonly notes?: readonly string[];
}

export const logName = (campaignId: string): string => `wild-die/${campaignId}`;
