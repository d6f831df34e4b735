import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import type { Draw } from '../dice/pool';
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

/** Plays the first fight of the stretch, and then the others for as long as `mayGoOn` says yes. */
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

function diceOf(seed: readonly number[], fight: number): Draw {
  const generator = xoroshiro128plusFromState(seed.map((word) => scrambled(word + scrambled(fight))));
  // No face is favored by more than one chance in four billion.
  return (sides) => Math.floor(((generator.next() >>> 0) / 2 ** 32) * sides) + 1;
}

/** MurmurHash3's last step. Generators that start from similar states would begin with similar dice. */
function scrambled(word: number): number {
  const once = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}
