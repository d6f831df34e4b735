import type { Adjustment } from '../../dice/adjustments';
import type { Attempt } from '../../sheets/attempt';
import type { Cast } from '../../sheets/powers/power';
import type { Defender } from './attack';

/** One of the rolls that a power calls for. */
export interface CastingRoll {
  readonly attempt: Attempt;
  /** The parts of its difficulty, the power's own first. */
  readonly difficulty: readonly Adjustment[];
}

/** A power from its first roll until it reaches its targets. */
export interface Casting {
  readonly cast: Cast;
  /** Whether it is used again on the strength of an earlier casting. */
  readonly repeated: boolean;
  /** The rolls that are still to be made. */
  readonly rolls: readonly CastingRoll[];
  /** The margin of the first roll, once that has succeeded. */
  readonly margin: number | null;
  /** The bonus that it needs to reach its target. */
  readonly toReach: number;
  /** The roll to hit, for a power that is aimed. */
  readonly aim: Attempt;
  readonly targets: readonly Defender[];
}
