import { Readable, type Writable } from 'node:stream';
import { tooMany, unavailable } from '../../platform/problems/problem';

/** How long a reader may take nothing before it is dropped. */
export const STALL_MS = 30_000;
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

/** Bounds how many long answers of one kind are open on this instance. */
export class StreamLimiter {
  private readonly open = new Map<string, number>();
  private total = 0;

  constructor(
    private readonly what: string,
    private readonly perKey: number,
    private readonly inAll: number,
  ) {}

  hold(key: string, until: AbortSignal): void {
    if (until.aborted) return;
    if ((this.open.get(key) ?? 0) >= this.perKey)
      throw tooMany(
        'too-many-streams',
        `One key may have ${this.perKey} ${this.what} open at once. Close one first.`,
        5,
      );
    if (this.total >= this.inAll)
      throw unavailable('overloaded', `This instance has too many ${this.what} open. Try again in a moment.`);
    this.change(key, 1);
    until.addEventListener('abort', () => this.change(key, -1), { once: true });
  }

  private change(key: string, by: number): void {
    const count = (this.open.get(key) ?? 0) + by;
    this.total += by;
    if (count > 0) this.open.set(key, count);
    else this.open.delete(key);
  }
}
