import type { Encounter } from '../combat/encounter';
import type { Actor, Campaign, Member } from '../kernel/campaign';
import type { Visibility } from '../kernel/log';
import type { Ruleset } from '../rulesets/ruleset';
import type { Sheet } from '../sheets/sheet';
import type { CommandRecord } from './rule';

/** The fold of a campaign's log. */
export interface CampaignState {
  readonly campaign: Campaign;
  readonly members: ReadonlyMap<string, Member>;
  /** By id, oldest first. */
  readonly characters: ReadonlyMap<string, Sheet>;
  readonly encounters: ReadonlyMap<string, Encounter>;
}

/** An earlier entry, with what has become of it since. */
export interface PastEntry extends CommandRecord {
  readonly index: number;
  /** The random part of its rolls' ids. */
  readonly tag: string;
  readonly kind: string;
  readonly actor: string;
  readonly visibility: Visibility;
  readonly revealed: boolean;
  readonly undone: boolean;
  /** The entry that holds each amended roll's successor, by the roll's position. */
  readonly amendedIn: Readonly<Record<number, number>>;
}

/** All that a rule may look at. Characters, encounters and entries are there only if its `needs` asked. */
export interface Scene extends CampaignState {
  /** The index that this command's entry will have. */
  readonly index: number;
  readonly actor: Actor;
  /** The campaign's rules, house rules included. */
  readonly ruleset: Ruleset;
  /** By the name that `needs` gave; an unknown name is absent. The campaign's own game comes with its house rules. */
  readonly rulesets: ReadonlyMap<string, Ruleset>;
  readonly entries: ReadonlyMap<number, PastEntry>;
}
