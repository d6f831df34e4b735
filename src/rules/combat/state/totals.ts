import type { RollRef } from '../../dice/roll';

/**
 * A total that outlasts its command. A secret combatant's is null and is read from the log when needed,
 * since an undo is public and has to put it back.
 */
export interface StoredTotal {
  readonly at: RollRef;
  readonly total: number | null;
}

/** A total, with the position of its roll where there was a die to throw. */
export interface Total {
  readonly total: number;
  readonly at?: RollRef;
  /** Whether the game master has been asked about its wild 1. */
  readonly ruled?: boolean;
}

export type RolledTotal = Total & { readonly at: RollRef };

export const isSameRoll = (one: RollRef, other: RollRef): boolean =>
  one.index === other.index && one.roll === other.roll;
