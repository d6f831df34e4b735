import type { ServerResponse } from 'node:http';
import { Readable } from 'node:stream';
import { STALL_MS } from '../../platform/auth/request-gate';

const PIECE_BYTES = 64 * 1024;

/** A list is emptied as it is sent, so a generator that waits after passing it on keeps none of its texts. */
export type AnswerPart = string | Buffer | string[];

/** Streams a long answer no faster than it is read. A reader that stops is dropped, so nothing piles up for it. */
export class PacedStream extends Readable {
  private readonly parts: AsyncIterator<AnswerPart, unknown>;
  /** What is left of a part that goes out in pieces, so that a slow reader is seen to make progress. */
  private rest?: Buffer;
  private stall?: NodeJS.Timeout;

  /** @param over aborts when the answer is over */
  constructor(
    parts: AsyncIterable<AnswerPart>,
    private readonly response: ServerResponse,
    over: AbortSignal,
  ) {
    // Object mode passes text on as text. Buffers lie outside the heap, and many of them make V8 collect all of it.
    super({ objectMode: true, highWaterMark: 0 });
    this.parts = parts[Symbol.asyncIterator]();
    if (over.aborted) this.destroy();
    else over.addEventListener('abort', () => this.destroy());
  }

  override _read(): void {
    this.endWait();
    if (this.rest) this.send(this.rest);
    else
      this.parts
        .next()
        .then(({ done, value }) => {
          if (done) this.push(null);
          else this.send(Array.isArray(value) ? value.splice(0).join('') : value);
        })
        .catch((error: unknown) => this.destroy(error as Error));
  }

  override _destroy(error: Error | null, done: (error: Error | null) => void): void {
    this.endWait();
    this.rest = undefined;
    Promise.resolve(this.parts.return?.()).then(() => done(error), done);
  }

  private send(part: string | Buffer): void {
    if (this.destroyed) return;
    const whole = part.length > PIECE_BYTES && typeof part === 'string' ? Buffer.from(part) : part;
    const isLong = typeof whole !== 'string' && whole.length > PIECE_BYTES;
    this.rest = isLong ? whole.subarray(PIECE_BYTES) : undefined;
    this.stall = setTimeout(() => this.dropReader(), STALL_MS).unref();
    this.push(isLong ? whole.subarray(0, PIECE_BYTES) : whole);
  }

  private endWait(): void {
    clearTimeout(this.stall);
    this.stall = undefined;
  }

  private dropReader(): void {
    this.response.destroy();
    // An answer that is pipelined behind another closes only when its turn comes, so its source is ended here.
    this.destroy();
  }
}
