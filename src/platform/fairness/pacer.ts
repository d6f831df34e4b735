import { performance } from 'node:perf_hooks';
import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';

const SLICE_MS = 15;
const LONG_MS = 50;
const MAX_REST_MS = 100;

/** A clock that stands still while the event loop is idle, so that waiting for the network does not count as work. */
export const busyMs = (): number => performance.now() - performance.nodeTiming.idleTime;

/**
 * Tells how long to leave the event loop to others after work that took this long. A roll needs several turns of the
 * loop, so after long work one turn is not enough: the roll would wait for that work again at each of the others.
 */
export const restAfter = (workMs: number): number =>
  workMs > LONG_MS ? Math.min(workMs / 2, MAX_REST_MS) : 0;

/** Divides one piece of long work into slices, between which other requests are served. */
export class Pacer {
  private since = busyMs();

  get isDue(): boolean {
    return busyMs() - this.since > SLICE_MS;
  }

  /** Gives up the event loop. Awaiting a query is not enough, because the embedded database answers without doing so. */
  async giveWay(): Promise<void> {
    const rest = restAfter(busyMs() - this.since);
    await (rest > 0 ? sleep(rest) : nextTurn());
    this.since = busyMs();
  }

  /** Maps a list, and gives way between its items whenever a slice is used up. */
  async map<Item, Result>(items: readonly Item[], work: (item: Item) => Result): Promise<Result[]> {
    const results: Result[] = [];
    for (const item of items) {
      if (this.isDue) await this.giveWay();
      results.push(work(item));
    }
    return results;
  }
}
