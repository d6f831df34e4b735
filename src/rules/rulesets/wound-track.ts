import type { CoreRules } from './schema/core';
import type { WoundLevel } from './schema/injury';

export interface Level extends WoundLevel {
  readonly id: string;
  /** Its place on the track, from 0 for the unhurt. */
  readonly rank: number;
}

/** The wound levels of a game, in order. */
export class WoundTrack {
  readonly levels: readonly Level[];
  readonly unhurt: Level;
  readonly worst: Level;
  /** The level that wears off, if the game has one. */
  readonly stun: Level | undefined;
  /** Without stuns, so that a level's place here is its number of steps. */
  readonly lasting: readonly Level[];
  private readonly byId: ReadonlyMap<string, Level>;

  constructor(levels: CoreRules['injury']['levels']) {
    this.levels = Object.entries(levels)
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

  /** An id that the game does not have reads as unhurt. */
  level(id: string): Level {
    return this.byId.get(id) ?? this.unhurt;
  }

  /** Past either end of the track it is the nearest level. */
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

const tracks = new WeakMap<CoreRules['injury'], WoundTrack>();

export function trackOf({ injury }: Pick<CoreRules, 'injury'>): WoundTrack {
  let track = tracks.get(injury);
  if (!track) tracks.set(injury, (track = new WoundTrack(injury.levels)));
  return track;
}
