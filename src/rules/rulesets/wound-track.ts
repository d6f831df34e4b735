import { listed } from '../kernel/chat';
import { findNamed } from '../kernel/names';
import { own } from '../kernel/objects';
import { invalid, type Refusal } from '../kernel/refusal';
import type { Injury, WoundLevel } from './schema/injury';

export interface Level extends WoundLevel {
  readonly id: string;
  /** Its place on the track, from 0 for the unhurt. */
  readonly rank: number;
}

/** The wound levels of one kind of body, in order. */
export class WoundTrack {
  readonly levels: readonly Level[];
  readonly unhurt: Level;
  readonly worst: Level;
  /** The level that wears off, if the game has one. */
  readonly stun: Level | undefined;
  /** Without stuns, so that a level's place here is its number of steps. */
  readonly lasting: readonly Level[];
  /** Whether damage comes off a total (Body Points or hit points), which only armor protects. */
  readonly countsPoints: boolean;
  private readonly byId: ReadonlyMap<string, Level>;

  constructor(readonly injury: Injury) {
    this.countsPoints = injury.kind !== 'track';
    this.levels = Object.entries(injury.levels)
      .sort(([, a], [, b]) => a.order - b.order)
      .map(([id, level], rank) => ({ ...level, id, rank }));
    const [unhurt] = this.levels;
    if (!unhurt) throw new RangeError('A wound track needs a level.');
    this.unhurt = unhurt;
    this.worst = this.levels.at(-1) ?? unhurt;
    this.stun = this.levels.find((level) => level.stun);
    this.lasting = this.levels.filter((level) => level === unhurt || !level.stun);
    this.byId = new Map(this.levels.map((level) => [level.id, level]));
  }

  /** An id that the track does not have reads as unhurt. */
  level(id: string): Level {
    return this.byId.get(id) ?? this.unhurt;
  }

  /** The level of a body with this many Body Points or hit points left. */
  atHitPoints(left: number, most: number): Level {
    const share = Math.max(0, left) * 100;
    const fits = ({ percentOver, percentFrom }: Level): boolean =>
      (percentOver !== undefined && share > percentOver * most) ||
      (percentFrom !== undefined && share >= percentFrom * most);
    return this.levels.find(fits) ?? this.worst;
  }

  /** The least loss of hit points that leaves a body at this rank or worse. */
  lossAt(rank: number, most: number): number {
    let [low, high] = [0, most];
    while (low < high) {
      const lost = Math.floor((low + high) / 2);
      if (this.atHitPoints(most - lost, most).rank >= rank) high = lost;
      else low = lost + 1;
    }
    return low;
  }

  /** The level of a rank. A rank past either end of the track gives the nearest level. */
  at(rank: number): Level {
    return this.levels[Math.max(0, rank)] ?? this.worst;
  }

  after(level: Level): Level {
    return this.at(level.rank + 1);
  }

  worseOf(one: Level, other: Level): Level {
    return one.rank >= other.rank ? one : other;
  }
}

/** The part of a ruleset that says how bodies take damage. */
interface Bodies {
  readonly injury: Injury;
  readonly species: Readonly<Record<string, { readonly injury?: Injury }>>;
  readonly vehicles?: { readonly damage: { readonly injury: Injury } };
}

const tracks = new WeakMap<Injury, WoundTrack>();

/** The track of a body about which nothing is known, as in a request that names no character. */
export function usualTrack({ injury }: Pick<Bodies, 'injury'>): WoundTrack {
  let track = tracks.get(injury);
  if (!track) tracks.set(injury, (track = new WoundTrack(injury)));
  return track;
}

/** The track that a sheet's body takes damage on. Every rule that wounds or heals a sheet asks here. */
export function trackOf(
  ruleset: Bodies,
  { species, vehicle }: { readonly species: string | null; readonly vehicle?: object },
): WoundTrack {
  if (vehicle && ruleset.vehicles) return usualTrack(ruleset.vehicles.damage);
  const injury = species === null ? undefined : own(ruleset.species, species)?.injury;
  return usualTrack(injury ? { injury } : ruleset);
}

/** The level that an event names, on whichever track has it. Tracks that share an id agree on what it means. */
export function loggedLevel(ruleset: Bodies, id: string): Level {
  const others = [...Object.values(ruleset.species), ruleset.vehicles?.damage];
  const injuries = [ruleset.injury, ...others.flatMap((body) => body?.injury ?? [])];
  const injury = injuries.find(({ levels }) => Object.hasOwn(levels, id)) ?? ruleset.injury;
  return usualTrack({ injury }).level(id);
}

/** The level that someone names, in any spelling. */
export function levelNamed(track: WoundTrack, typed: string, pointer = '/wound'): Level | Refusal {
  const id = findNamed(track.injury.levels, typed);
  if (id !== undefined) return track.level(id);
  const ids = track.levels.map((level) => level.id);
  return invalid('unknown-wound', pointer, `"${typed}" is not a wound level. Choose ${listed(ids, 'or')}.`);
}

export const hitPointName = ({ injury }: Pick<Bodies, 'injury'>): string =>
  injury.kind === 'body-points' ? 'Body Point' : 'hit point';
