import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import type { Draw } from '../dice/pool';

/** The dice of one fight, by its number. */
export function diceOf(seed: readonly number[], fight: number): Draw {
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
