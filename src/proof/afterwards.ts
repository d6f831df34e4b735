import * as z from 'zod/mini';
import type { CheckedEntry } from './report';
import { type Afterwards, eventsOf } from './shapes';

const undoing = z.object({ type: z.literal('entries-undone'), indexes: z.array(z.int()) });

/** An entry of an export, with what the entries after it did to it. */
export interface FollowedEntry {
  readonly entry: CheckedEntry;
  readonly afterwards: Afterwards;
  /** Whether a later entry is withheld from the file, and so could have changed this one unseen. */
  hiddenLater: boolean;
}

/** Keeps the last few entries with rolls as an export goes by, and notes each undo and amendment of them. */
export class LatestRolls {
  /** The newest comes first. */
  readonly entries: FollowedEntry[] = [];

  constructor(private readonly most: number) {}

  add(entry: CheckedEntry): void {
    const { leaf, body } = entry;
    const undone = eventsOf(body).flatMap((event) => (z.validate(undoing, event) ? event.indexes : []));
    for (const earlier of this.entries) {
      const { afterwards } = earlier;
      const { index } = earlier.entry.leaf;
      const amended = (body?.rolls ?? []).flatMap(({ amends }) =>
        amends?.index === index ? { roll: amends.roll, index: leaf.index } : [],
      );
      // An amendment that is undone leaves the roll as it was.
      afterwards.amended = [...afterwards.amended, ...amended].filter((one) => !undone.includes(one.index));
      afterwards.undone ||= undone.includes(index);
      earlier.hiddenLater ||= body === null;
    }
    if (entry.fairness.length === 0) return;
    this.entries.unshift({ entry, afterwards: { undone: false, amended: [] }, hiddenLater: false });
    this.entries.splice(this.most);
  }
}
