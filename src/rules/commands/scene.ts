import type { FightEntry } from '../combat/fight-scene';
import type { Encounter } from '../combat/state/encounter';
import type { Actor, Campaign, Member } from '../kernel/campaign';
import type { Ruleset } from '../rulesets/ruleset';
import type { Sheet } from '../sheets/sheet';
import type { CommandRecord } from './command-record';

/** The fold of a campaign's log. */
export interface CampaignState {
  readonly campaign: Campaign;
  readonly members: ReadonlyMap<string, Member>;
  /** The sheets of characters and vehicles by id, oldest first. */
  readonly characters: ReadonlyMap<string, Sheet>;
  readonly encounters: ReadonlyMap<string, Encounter>;
}

/** An earlier entry, with what has become of it since. */
export interface PastEntry extends CommandRecord, Omit<FightEntry, 'events'> {
  readonly revealed: boolean;
  readonly undone: boolean;
}

/** All that a rule may look at. Characters, encounters and entries are there only if its `needs` asked. */
export interface Scene extends CampaignState {
  /** The index that this command's entry will have. */
  readonly index: number;
  readonly actor: Actor;
  /** The campaign's rules, house rules included. */
  readonly ruleset: Ruleset;
  /** Other rulesets, by the name that `needs` gave; an unknown name is absent. The campaign's own game comes with its house rules. */
  readonly rulesets: ReadonlyMap<string, Ruleset>;
  readonly entries: ReadonlyMap<number, PastEntry>;
}
