import { deserialize } from 'node:v8';
import { playOn, type Standing } from '../../rules/simulation/batch';
import type { Setup } from '../../rules/simulation/setup';

export interface Batch {
  /** A `Setup`, serialized once for all the batches of its simulation. */
  readonly setup: Uint8Array;
  readonly standing: Standing;
  /** In all, those already played included. */
  readonly fights: number;
  readonly milliseconds: number;
  /** How much longer the fight that is under way by then may take. */
  readonly overtime: number;
}

class OutOfTime extends Error {}

/** Null if one fight outlasts the overtime. It cannot be paused, and would keep its thread from everyone else. */
export function playBatch({ setup, standing, fights, milliseconds, overtime }: Batch): Standing | null {
  const until = performance.now() + milliseconds;
  const beforeTurn = (): void => {
    if (performance.now() > until + overtime) throw new OutOfTime();
  };
  try {
    return playOn(deserialize(setup) as Setup, standing, fights, () => performance.now() < until, beforeTurn);
  } catch (error) {
    if (error instanceof OutOfTime) return null;
    throw error;
  }
}
