import { Readable, type Writable } from 'node:stream';
import type { Caller } from '../../platform/auth/caller';
import { STALL_MS } from '../../platform/auth/request-gate';
import { tooMany, unavailable } from '../../platform/problems/problem';

const PIECE_BYTES = 64 * 1024;

/** Returns a signal that aborts when the answer is over, whichever side ended it. */
export function closeSignal(response: Writable): AbortSignal {
  const over = new AbortController();
  if (response.destroyed) over.abort();
  else response.once('close', () => over.abort());
  return over.signal;
}

/** Streams a long answer no faster than it is read. A reader that stops is dropped, so nothing piles up for it. */
export function pacedStream(texts: AsyncIterable<string>, response: Writable): Readable {
  const over = closeSignal(response);
  async function* pieces(): AsyncGenerator<Buffer> {
    for await (const text of texts) {
      const bytes = Buffer.from(text);
      for (let at = 0; at < bytes.length; at += PIECE_BYTES) {
        if (over.aborted) return;
        const stall = setTimeout(() => response.destroy(), STALL_MS).unref();
        try {
          yield bytes.subarray(at, at + PIECE_BYTES);
        } finally {
          clearTimeout(stall);
        }
      }
    }
  }
  return Readable.from(pieces(), { objectMode: false });
}

type Holder = 'key' | 'campaign' | 'instance';

/** Bounds how many long answers of one kind a key, a campaign and the whole instance have open. */
export class StreamLimiter {
  private readonly open = new Map<string, number>();

  constructor(
    private readonly what: string,
    private readonly limits: Readonly<Partial<Record<Holder, number>>>,
  ) {}

  hold({ campaignId, credentials }: Pick<Caller, 'campaignId' | 'credentials'>, until: AbortSignal): void {
    if (until.aborted) return;
    const holders = { key: `key ${credentials?.keyHash}`, campaign: campaignId, instance: 'instance' };
    const isFull = (holder: Holder): boolean =>
      (this.open.get(holders[holder]) ?? 0) >= (this.limits[holder] ?? Infinity);
    const full = (['key', 'campaign'] as const).find(isFull);
    if (full)
      throw tooMany(
        'too-many-streams',
        `One ${full} may have ${this.limits[full]} ${this.what} open at once. Close one first.`,
        5,
      );
    if (isFull('instance'))
      throw unavailable('overloaded', `This instance has too many ${this.what} open. Try again in a moment.`);
    this.change(Object.values(holders), 1);
    until.addEventListener('abort', () => this.change(Object.values(holders), -1), { once: true });
  }

  private change(holders: readonly string[], by: number): void {
    for (const holder of holders) {
      const count = (this.open.get(holder) ?? 0) + by;
      if (count > 0) this.open.set(holder, count);
      else this.open.delete(holder);
    }
  }
}
