import { Agent, type IncomingMessage, request } from 'node:http';
import { createInterface } from 'node:readline';
import { finished } from 'node:stream/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { duelRound, newDuel } from './fights';
import type { Figure } from './figure';
import type { Running } from './launch';
import { type Call, get, inParallel, median, percentile, post, ranged, ROUNDS, send, whole } from './measure';

/** An instance allows 10,000 streams, so it can hold no more tables than the last of these. */
const STEPS = [250, 500, 1000, 1500, 2000];
const AIM = 1000;
const PLAYERS = 4;
const EVERY_MS = 10_000;
const LIMIT_MS = 100;

const agent = new Agent({ keepAlive: true });

/** Sends a call with Node's plain client, which takes less of the shared cores than `fetch` does. */
function open(url: string, { path, body, ...options }: Call): Promise<IncomingMessage> {
  return new Promise((resolve, reject) => {
    request(url + path, { ...options, agent }, (response) => {
      if (response.statusCode !== undefined && response.statusCode < 300) resolve(response);
      else reject(new Error(`${path} answered ${response.statusCode}.`));
    })
      .on('error', reject)
      .end(body);
  });
}

/** A fight whose game master and four players each follow the event stream. */
class Table {
  private played = 0;
  private readonly left = new AbortController();
  private onEvent = (): void => undefined;

  private constructor(
    private readonly url: string,
    private readonly commands: readonly Call[],
    private readonly streams: readonly IncomingMessage[],
  ) {
    for (const stream of streams)
      createInterface({ input: stream, signal: this.left.signal }).on(
        'line',
        (line) => line.startsWith('data:') && this.onEvent(),
      );
  }

  static async seat(url: string): Promise<Table> {
    const gmKey = await newDuel(url);
    const keys = [gmKey];
    for (let player = 1; player <= PLAYERS; player++)
      keys.push((await send<{ key: string }>(url, post('/v1/members', gmKey, { name: `P${player}` }))).key);
    const streams = await Promise.all(keys.map((key) => open(url, get('/v1/events', key))));
    return new Table(url, duelRound(gmKey), streams);
  }

  /** Sends the next command, and waits for its full answer and for its event on every stream. */
  async play(): Promise<void> {
    let missing = this.streams.length;
    const told = new Promise<void>((resolve) => {
      this.onEvent = () => {
        if (--missing === 0) resolve();
      };
    });
    const command = this.commands[this.played++ % this.commands.length] as Call;
    await finished((await open(this.url, command)).resume());
    await told;
  }

  leave(): void {
    // The readers stop first, or they would take the closing for a failure.
    this.left.abort();
    for (const stream of this.streams) stream.destroy();
  }
}

/** Each table plays once, at a random moment. Time counts from that moment, so a late sender cannot hide a delay. */
function playRound(tables: readonly Table[]): Promise<number[]> {
  const start = performance.now();
  return Promise.all(
    tables.map(async (table) => {
      const due = Math.random() * EVERY_MS;
      await sleep(due);
      await table.play();
      return performance.now() - start - due;
    }),
  );
}

/** Adds tables until the service is too slow for them. */
export async function* benchTables(service: Running): AsyncGenerator<Figure> {
  const tables: Table[] = [];
  for (const count of STEPS) {
    tables.push(...(await inParallel(count - tables.length, () => Table.seat(service.url))));
    // The first round only warms the service up.
    await playRound(tables);
    const before = { at: performance.now(), processorMs: service.processorMs() };
    const rounds: number[][] = [];
    while (rounds.length < ROUNDS) rounds.push(await playRound(tables));
    const busy = (service.processorMs() - before.processorMs) / (performance.now() - before.at);
    const p99s = rounds.map((times) => percentile(times, 0.99));
    // A full collection slows only the round that it falls in, and the median of the rounds would hide it.
    const p99 = percentile(rounds.flat(), 0.99);
    yield {
      work: `${whole(count)} tables`,
      measured: `median ${whole(median(rounds.flat()))} ms; 99th percentile ${whole(p99)} ms, by round ${ranged(p99s, 'ms')}; ${whole(100 * busy)}% of a core; peak ${whole(service.peakMb())} MB`,
      target: count <= AIM ? `99th percentile under ${LIMIT_MS} ms` : '',
      reached: count > AIM || p99 < LIMIT_MS,
    };
    if (p99 >= LIMIT_MS) break;
  }
  for (const table of tables) table.leave();
}
