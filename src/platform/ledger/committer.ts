import type { Database } from '../database/database';
import { isDatabaseAway } from '../database/failures';
import { metrics } from '../runtime/metrics';
import { commit, type SealedBatch } from './commit';

const MAX_GROUP_BYTES = 4 * 1024 * 1024;

interface QueuedBatch {
  readonly batch: SealedBatch;
  readonly resolve: (won: boolean) => void;
  readonly reject: (error: unknown) => void;
}

/** Commits in groups: the batches that arrive while a commit is in flight go out together in the next. */
export class Committer {
  private readonly waiting: QueuedBatch[] = [];
  private inFlight = 0;
  private scheduled = false;

  constructor(private readonly database: Database) {}

  /** Resolves to whether the batch won its swap, and so is committed. */
  commit(batch: SealedBatch): Promise<boolean> {
    return new Promise((resolve, reject) => {
      this.waiting.push({ batch, resolve, reject });
      this.schedule();
    });
  }

  private schedule(): void {
    // A second commit in flight keeps the others moving while one waits for a row that another instance has locked.
    const room = this.inFlight < (this.database.embedded ? 1 : 2);
    if (this.scheduled || !room || this.waiting.length === 0) return;
    this.scheduled = true;
    // The flush waits for the other campaigns that are deciding in this turn of the event loop.
    process.nextTick(() => void this.flush());
  }

  private async flush(): Promise<void> {
    this.scheduled = false;
    let bytes = 0;
    const full = this.waiting.findIndex(({ batch }) => (bytes += batch.bytes) > MAX_GROUP_BYTES);
    const group = this.waiting.splice(0, full < 0 ? this.waiting.length : full + 1);
    this.inFlight++;
    this.schedule();
    await this.send(group);
    this.inFlight--;
    this.schedule();
  }

  private async send(group: readonly QueuedBatch[]): Promise<void> {
    try {
      const timed = metrics.commits.startTimer();
      const won = await commit(
        this.database,
        group.map(({ batch }) => batch),
      );
      timed();
      for (const { batch, resolve } of group) resolve(won.has(batch.campaignId));
    } catch (error) {
      if (group.length === 1 || isDatabaseAway(error)) for (const { reject } of group) reject(error);
      // The statement was rolled back. Each campaign tries alone, so that one cannot fail the others.
      else for (const one of group) await this.send([one]);
    }
  }
}
