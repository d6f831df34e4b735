import { deserialize } from 'node:v8';
import { type FightRange, playRange } from '../../rules/simulation/batch';
import type { Setup } from '../../rules/simulation/setup';
import type { SimulationTally } from '../../rules/simulation/tally';

export interface FightBatch extends FightRange {
  /** A `Setup`, serialized once for all the batches of its simulation. */
  readonly setup: Uint8Array;
  readonly milliseconds: number;
  /** How much longer the fight that is under way by then may take. */
  readonly overtime: number;
}

export interface BatchResult {
  readonly tally: SimulationTally;
  readonly milliseconds: number;
}

class OutOfTime extends Error {}

/** The rules remember what they work out for a ruleset, so the same object serves the next batch too. */
let latest: { readonly bytes: Uint8Array; readonly setup: Setup } | undefined;

function setupFrom(bytes: Uint8Array): Setup {
  if (!latest || Buffer.compare(latest.bytes, bytes) !== 0)
    latest = { bytes, setup: deserialize(bytes) as Setup };
  return latest.setup;
}

/** Gives null if one fight outlasts the overtime. It cannot be paused, and would keep its thread from everyone else. */
export function playBatch({ setup, milliseconds, overtime, ...range }: FightBatch): BatchResult | null {
  const started = performance.now();
  const until = started + milliseconds;
  const beforeTurn = (): void => {
    if (performance.now() > until + overtime) throw new OutOfTime();
  };
  try {
    const tally = playRange(setupFrom(setup), range, () => performance.now() < until, beforeTurn);
    return { tally, milliseconds: performance.now() - started };
  } catch (error) {
    if (error instanceof OutOfTime) return null;
    throw error;
  }
}
