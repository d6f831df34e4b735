import type { FightRange } from './batch';
import type { Setup } from './setup';
import { emptyTally, merge, type SimulationTally } from './tally';

export type BatchRange = Omit<FightRange, 'seed'>;

/** Shares a simulation's fights among threads that go at their own pace. */
export class Schedule {
  /** The tally of the first fights, with no gap, so that a run that is cut short is the start of the whole one. */
  readonly tally: SimulationTally;
  /** The earliest first. */
  private readonly unclaimed: BatchRange[];
  /** What has been played beyond a gap, by its first fight. */
  private readonly ahead = new Map<number, SimulationTally>();

  constructor(setup: Setup, fights: number) {
    this.tally = emptyTally(setup);
    this.unclaimed = [{ first: 0, fights }];
  }

  /** The earliest fights that nobody is playing, if there are any. */
  claim(most: number): BatchRange | undefined {
    const next = this.unclaimed.shift();
    if (!next || next.fights <= most) return next;
    this.unclaimed.unshift(restOf(next, most));
    return { first: next.first, fights: most };
  }

  /** Those of the share that were not played can be claimed again. */
  handIn(share: BatchRange, played: SimulationTally): void {
    if (played.fights < share.fights) {
      this.unclaimed.push(restOf(share, played.fights));
      this.unclaimed.sort((one, other) => one.first - other.first);
    }
    this.ahead.set(share.first, played);
    const { ahead, tally } = this;
    for (let next = ahead.get(tally.fights); next; next = ahead.get(tally.fights)) {
      ahead.delete(tally.fights);
      merge(tally, next);
    }
  }
}

const restOf = ({ first, fights }: BatchRange, taken: number): BatchRange => ({
  first: first + taken,
  fights: fights - taken,
});
