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
}

export function playBatch({ setup, standing, fights, milliseconds }: Batch): Standing {
  const until = performance.now() + milliseconds;
  return playOn(deserialize(setup) as Setup, standing, fights, () => performance.now() < until);
}
