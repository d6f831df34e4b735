import type { Credentials } from '../../platform/auth/caller';
import type { Identity } from '../../platform/auth/identity';
import type { StoredEntry } from '../../platform/ledger/log-entry';
import type { Commit } from '../../platform/ledger/log-feed';
import type { Problem } from '../../platform/problems/problem';

/** Entries that a stream may send, and who its reader was once they had been committed. */
export interface Readout {
  readonly entries: readonly StoredEntry[];
  /** A roster's answer. Its refusal is not final, since the key may be an app's. */
  readonly identity?: Identity | Problem;
}

/** Wakes one stream. It holds one commit at most: a stream that is woken twice before it looks must read the log. */
export class Inbox {
  /** Resolves at the first wake-up since `take`. */
  woken = Promise.resolve();
  private ring?: () => void;
  private held?: Readout;

  constructor(private readonly credentials: Credentials) {}

  readonly wake = (commit?: Commit): void => {
    this.held =
      commit && this.ring
        ? { entries: commit.entries, identity: commit.roster.identify(this.credentials) }
        : undefined;
    this.ring?.();
    this.ring = undefined;
  };

  /**
   * Gives the commit that is held, if it comes right after this index. It also arms the next wake-up, so that a commit
   * during the stream's reading is not missed.
   */
  take(after: number): Readout | undefined {
    const { held } = this;
    this.held = undefined;
    this.woken = new Promise((resolve) => (this.ring = resolve));
    return held?.entries[0]?.index === after + 1 ? held : undefined;
  }
}
