import type { ServerResponse } from 'node:http';
import { Readable } from 'node:stream';
import type { Caller } from '../../platform/auth/caller';
import { STALL_MS } from '../../platform/auth/request-gate';
import { tooMany, unavailable } from '../../platform/problems/problem';

const PIECE_BYTES = 64 * 1024;
const EVENT_PIECE_BYTES = 16 * 1024;

/** Returns a signal that aborts when the answer is over, whichever side ended it. */
export function closeSignal(response: ServerResponse): AbortSignal {
  const over = new AbortController();
  const { socket } = response.req;
  const end = (): void => {
    socket.off('close', end);
    over.abort();
  };
  if (response.destroyed || socket.destroyed) end();
  else {
    response.once('close', end);
    // A pipelined request's answer is not told when the connection closes.
    socket.once('close', end);
  }
  return over.signal;
}

/** Encodes a text in small pieces. They are copies, because a view of the whole would keep all of it in memory. */
export function inPieces(text: string): Buffer[] {
  const bytes = Buffer.from(text);
  return Array.from({ length: Math.ceil(bytes.length / EVENT_PIECE_BYTES) }, (_, n) =>
    Buffer.from(bytes.subarray(n * EVENT_PIECE_BYTES, (n + 1) * EVENT_PIECE_BYTES)),
  );
}

/** Streams a long answer no faster than it is read. A reader that stops is dropped, so nothing piles up for it. */
export function pacedStream(parts: AsyncIterable<string | Buffer>, response: ServerResponse): Readable {
  const over = closeSignal(response);
  async function* pieces(): AsyncGenerator<Buffer> {
    for await (const part of parts) {
      const bytes = typeof part === 'string' ? Buffer.from(part) : part;
      for (let at = 0; at < bytes.length; at += PIECE_BYTES) {
        if (over.aborted) return;
        const stall = setTimeout(drop, STALL_MS).unref();
        try {
          yield bytes.subarray(at, at + PIECE_BYTES);
        } finally {
          clearTimeout(stall);
        }
      }
    }
  }
  const stream = Readable.from(pieces(), { objectMode: false });
  // An answer that is pipelined behind another closes only when its turn comes, so its source is ended here.
  const drop = (): void => {
    response.destroy();
    stream.destroy();
  };
  over.addEventListener('abort', () => stream.destroy());
  return stream;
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
    const holders = {
      key: `key ${campaignId} ${credentials?.keyHash}`,
      campaign: campaignId,
      instance: 'instance',
    };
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

  countIn(campaignId: string): number {
    return this.open.get(campaignId) ?? 0;
  }

  private change(holders: readonly string[], by: number): void {
    for (const holder of holders) {
      const count = (this.open.get(holder) ?? 0) + by;
      if (count > 0) this.open.set(holder, count);
      else this.open.delete(holder);
    }
  }
}
