import { createParser } from 'eventsource-parser';
import { nameKey } from '../rules/kernel/names';
import { ProblemError, UnreachableError } from './errors';
import { throwUnlessOk, type Transport } from './transport';
import type { LogEntry, Schemas } from './types';

export interface EventOptions {
  /** The last index that you have seen, or -1 for the whole log. By default the stream starts now. */
  readonly after?: number;
  /** Limits the stream to the entries of this encounter. `current` is the one that is current at the start. */
  readonly encounter?: string;
  /** Ends the stream. So does leaving the loop. */
  readonly signal?: AbortSignal;
}

/** The service sends a comment far more often than this, so such a silence is a dead connection. */
const LONGEST_SILENCE_MS = 90_000;

/**
 * Yields each entry once and in order, across lost connections and restarts. It throws only if the service refuses,
 * as it does a replaced key.
 */
export async function* followEvents(
  transport: Transport,
  { after, encounter, signal }: EventOptions,
): AsyncGenerator<LogEntry> {
  let last = after;
  let followed = encounter;
  for (let failures = 0; !signal?.aborted; failures++) {
    const over = new AbortController();
    const ends = signal ? AbortSignal.any([signal, over.signal]) : over.signal;
    try {
      // Fixing the start now means that nothing is missed if the connection breaks before the first entry.
      last ??= (await transport.read<Schemas['Checkpoint']>('/v1/log/checkpoint', ends)).size - 1;
      // By the next connection, `current` could be another encounter, or none.
      if (followed !== undefined && nameKey(followed) === 'current')
        followed = (await transport.read<Schemas['Encounter']>('/v1/encounters/current', ends)).id;
      const query = followed === undefined ? '' : `?encounter=${encodeURIComponent(followed)}`;
      const request = transport.request(`/v1/events${query}`, {
        headers: { 'Last-Event-ID': `${last}` },
        signal: ends,
      });
      const { body } = await throwUnlessOk((await transport.send(request, { streams: true })).response);
      for await (const entries of entriesOf(body, ends)) {
        failures = 0;
        for (const entry of entries) {
          last = entry.index;
          yield entry;
        }
      }
    } catch (error) {
      const passing =
        error instanceof UnreachableError ||
        (error instanceof ProblemError && (error.status === 429 || error.status >= 500));
      if (!passing && !signal?.aborted) throw error;
    } finally {
      over.abort();
    }
    if (!signal?.aborted) await transport.pause(Math.min(failures, 6), signal);
  }
}

/** Reads the entries of one connection, and ends without an error however the connection does. */
async function* entriesOf(body: Response['body'], signal: AbortSignal): AsyncGenerator<LogEntry[]> {
  const reader = body?.getReader();
  if (!reader) return;
  const hangUp = (): void => void reader.cancel().catch(() => undefined);
  const entries: LogEntry[] = [];
  const parser = createParser({ onEvent: ({ data }) => entries.push(JSON.parse(data) as LogEntry) });
  const decoder = new TextDecoder();
  signal.addEventListener('abort', hangUp);
  while (!signal.aborted) {
    const silence = setTimeout(hangUp, LONGEST_SILENCE_MS);
    const chunk = await reader.read().catch(() => undefined);
    clearTimeout(silence);
    if (!chunk?.value) return;
    parser.feed(decoder.decode(chunk.value, { stream: true }));
    yield entries.splice(0);
  }
}
