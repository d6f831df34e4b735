import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import type { Setup } from './setup';
import { Simulator } from './simulator';
import { count, emptyTally, type Tally } from './tally';

/** How far a simulation has come. It can be handed to another thread, which carries on with the same dice. */
export interface Standing {
  /** The state of the generator: four 32-bit numbers, not all 0. Nothing rides on these dice, so speed comes first. */
  readonly dice: readonly number[];
  readonly tally: Tally;
}

export const unplayed = (setup: Setup, dice: readonly number[]): Standing => ({
  dice,
  tally: emptyTally(setup),
});

/** Plays one more fight, and then others until there are `fights` in all or `mayGoOn` says no. */
export function playOn(
  setup: Setup,
  { dice, tally }: Standing,
  fights: number,
  mayGoOn: () => boolean,
  beforeTurn?: () => void,
): Standing {
  const simulator = new Simulator(setup);
  const generator = xoroshiro128plusFromState(dice);
  const draw = (sides: number): number => uniformInt(generator, 1, sides);
  do count(tally, simulator.play(draw, beforeTurn));
  while (tally.fights < fights && mayGoOn());
  return { dice: generator.getState(), tally };
}
