import { diceOf } from './dice';
import type { Setup } from './setup';
import { Simulator } from './simulator';
import { count, emptyTally, type SimulationTally } from './tally';

/** Some of a simulation's fights, by their numbers. Each has dice of its own, so any thread can play any of them. */
export interface FightRange {
  /** Four 32-bit numbers. Nothing rides on these dice, so speed comes first. */
  readonly seed: readonly number[];
  readonly first: number;
  readonly fights: number;
}

/** Plays the first fight of the range, and then the others for as long as `mayGoOn` says yes. */
export function playRange(
  setup: Setup,
  { seed, first, fights }: FightRange,
  mayGoOn: () => boolean = () => true,
  beforeTurn?: () => void,
): SimulationTally {
  const simulator = new Simulator(setup);
  const tally = emptyTally(setup);
  do count(tally, simulator.play(diceOf(seed, first + tally.fights), beforeTurn));
  while (tally.fights < fights && mayGoOn());
  return tally;
}
