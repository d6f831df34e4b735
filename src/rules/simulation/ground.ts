/** A place on the ground. Each side comes in along a road of its own, and the roads meet in the middle. */
export interface Spot {
  /** The side whose road it is on. */
  readonly road: string;
  /** How far it is from the middle. */
  readonly out: number;
}

/** Where a fight begins, if its sides begin apart. */
export interface Layout {
  /** Each combatant's spot, with its id. */
  readonly spots: readonly (readonly [string, Spot])[];
  /** The distance that stands for the range that the request named, if it named one. */
  readonly namedGap: number | null;
}

const MIDDLE: Spot = { road: '', out: 0 };

/** Without rounding, someone who has moved exactly into reach could be a hair short of it. */
const PRECISION = 1e6;

function between(one: Spot, other: Spot): number {
  const gap = one.road === other.road ? Math.abs(one.out - other.out) : one.out + other.out;
  return Math.round(gap * PRECISION) / PRECISION;
}

/** Where everyone stands. The rules keep no positions, so the simulator does, as a game master would. */
export class Ground {
  private readonly spots: Map<string, Spot>;
  private readonly thrown = new Map<string, Spot>();

  constructor(readonly layout: Layout) {
    this.spots = new Map(layout.spots);
  }

  gap(one: string, other: string): number {
    return between(this.spotOf(one), this.spotOf(other));
  }

  advance(id: string, toward: string, distance: number): void {
    const [{ road, out }, goal] = [this.spotOf(id), this.spotOf(toward)];
    const now = road === goal.road && goal.out > out ? out + distance : out - distance;
    this.spots.set(id, now < 0 ? { road: goal.road, out: -now } : { road, out: now });
  }

  /** Someone who flees goes back by the road of their own side. */
  retreat(id: string, home: string, distance: number): void {
    const { road, out } = this.spotOf(id);
    const now = (road === home ? out : -out) + distance;
    this.spots.set(id, now < 0 ? { road, out: -now } : { road: home, out: now });
  }

  /** A thrown weapon comes down where its target stands. */
  land(id: string, weapon: string, target: string): void {
    this.thrown.set(`${id} ${weapon}`, this.spotOf(target));
  }

  /** How far someone is from a dropped weapon of theirs. One that was not thrown lies at their feet. */
  gapToWeapon(id: string, weapon: string): number {
    const spot = this.thrown.get(`${id} ${weapon}`);
    return spot ? between(this.spotOf(id), spot) : 0;
  }

  private spotOf(id: string): Spot {
    return this.spots.get(id) ?? MIDDLE;
  }
}
