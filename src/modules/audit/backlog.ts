import { busy, MAX_WAIT_MS, type Release } from '../../platform/fairness/fair-queue';
import { SMALL_BATCH_BYTES } from '../../platform/ledger/batch';

export const BACKLOG_BYTES = 8 * 1024 * 1024;

interface Account {
  bytes: number;
  /** These let the waiting batches in, in the order in which they came. */
  readonly waiting: Set<() => void>;
}

/**
 * Bounds the bytes of entries that a campaign's streams have read and their readers have not yet taken. Bytes are
 * counted as they are stored, and take up to five times as many as events. A small batch neither waits nor counts.
 */
export class Backlog {
  private readonly accounts = new Map<string, Account>();

  /** Waits until there is room to read a batch. It is refused with a 429 if it waits too long, or beyond `until`. */
  async enter(campaignId: string, bytes: number, until: AbortSignal): Promise<Release> {
    if (bytes <= SMALL_BATCH_BYTES) return () => undefined;
    const account = this.accounts.get(campaignId) ?? { bytes: 0, waiting: new Set() };
    this.accounts.set(campaignId, account);
    if (account.bytes < BACKLOG_BYTES) account.bytes += bytes;
    else await waitForRoom(account, bytes, until);

    let isHeld = true;
    return () => {
      if (!isHeld) return;
      isHeld = false;
      account.bytes -= bytes;
      for (const admit of account.waiting) if (account.bytes < BACKLOG_BYTES) admit();
      if (account.bytes === 0) this.accounts.delete(campaignId);
    };
  }
}

function waitForRoom(account: Account, bytes: number, until: AbortSignal): Promise<void> {
  return new Promise((resolve, reject) => {
    const leave = (): void => {
      account.waiting.delete(admit);
      clearTimeout(deadline);
      until.removeEventListener('abort', refuse);
    };
    const admit = (): void => {
      leave();
      account.bytes += bytes;
      resolve();
    };
    const refuse = (): void => {
      leave();
      reject(busy());
    };
    const deadline = setTimeout(refuse, MAX_WAIT_MS).unref();
    account.waiting.add(admit);
    if (until.aborted) refuse();
    else until.addEventListener('abort', refuse);
  });
}
