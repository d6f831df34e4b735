import type { Expiry } from '../../sheets/expiry';

/** The places in a vehicle. It has one pilot and one at the shields, and any number of the others. */
export const STATIONS = ['pilot', 'gunner', 'shields', 'passenger'] as const;
export type CrewStation = (typeof STATIONS)[number];

/** A `rider` is on a mount, and a `draft` animal in harness. */
export const ALL_STATIONS = [...STATIONS, 'rider', 'draft'] as const;
export type Station = (typeof ALL_STATIONS)[number];

/** Where a combatant is, if not on its own feet. */
export interface Seat {
  /** The vehicle or the mount. */
  readonly carrier: string;
  readonly station: Station;
}

/** The ranges that a chase may be at, nearest first. At point blank the quarry has been caught. */
export const CHASE_RANGES = ['point-blank', 'short', 'medium', 'long'] as const;
export type ChaseRange = (typeof CHASE_RANGES)[number];

export interface Chase {
  readonly quarry: string;
  readonly range: ChaseRange;
}

/** A vehicle goes `adrift`, and the others are what a mount does. */
export type Unruliness = 'adrift' | 'balks' | 'bolts' | 'bucks';

/** How a vehicle, a mount or someone in a chase is moving. */
export interface Motion {
  /** The level of a vehicle's speed, from 0 at rest. */
  readonly speed: number;
  /** The rounds in which it last moved, last took an action of its pilot or rider, and last rolled in a chase. */
  readonly movedIn: number;
  readonly steeredIn: number;
  readonly chasedIn: number;
  /** The first round in which it may ram again. */
  readonly ramsFrom: number;
  readonly unruly: { readonly how: Unruliness; readonly until: Expiry } | null;
  /** The chase in which it is the pursuer. */
  readonly chase: Chase | null;
}

export const AT_REST: Motion = {
  speed: 0,
  movedIn: 0,
  steeredIn: 0,
  chasedIn: 0,
  ramsFrom: 0,
  unruly: null,
  chase: null,
};
