import type { Roll } from '../dice/roll';
import type { Campaign } from '../kernel/campaign';
import type { Visibility } from '../kernel/log';
import type { Ruleset } from '../rulesets/ruleset';
import type { Sheet } from '../sheets/sheet';
import type { Encounter } from './state/encounter';
import type { FightEvent } from './state/events';

/** An earlier entry of the log, as far as a fight reads it. */
export interface FightEntry {
  readonly index: number;
  /** The random part of its rolls' ids. */
  readonly tag: string;
  readonly kind: string;
  readonly actor: string;
  readonly visibility: Visibility;
  readonly rolls: readonly Roll[];
  readonly events: readonly { readonly type: string }[];
  /** The entry that holds each amended roll's successor, by the roll's position. */
  readonly amendedIn: Readonly<Record<number, number>>;
}

/** A fight refers only to its own entries, so their events are a fight's. */
export const fightEvents = ({ events }: Pick<FightEntry, 'events'>) => events as readonly FightEvent[];

/** The part of a `Scene` that a fight looks at. */
export interface FightScene {
  /** The index that this command's entry will have. */
  readonly index: number;
  /** The campaign's rules, house rules included. */
  readonly ruleset: Ruleset;
  /** A simulated fight has none. */
  readonly campaign?: Pick<Campaign, 'strict' | 'clock'>;
  readonly characters: ReadonlyMap<string, Sheet>;
  readonly encounters: ReadonlyMap<string, Encounter>;
  readonly entries: ReadonlyMap<number, FightEntry>;
}
