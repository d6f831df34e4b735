import { setImmediate as nextTurn } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { wrongKey } from '../../platform/auth/identity';
import { BACKLOG_BYTES } from './backlog';
import { EventsService } from './events.service';

jest.mock('./entry.dto', () => ({ ...jest.requireActual('./entry.dto'), viewEntry: (_, entry) => entry }));

const actor = { id: '3a7b2a1f-81da-4f9e-9abc-1a0ee30e5f13', name: 'Ash', role: 'player' } as const;
const credentials = { keyHash: 'ab'.repeat(32), actAs: undefined };
const member = { campaignId: 'cb827c0d-72bc-42d2-a680-846f9c1e8a1e', actor, credentials };

describe('streams whose readers have stopped', () => {
  /** Serves an endless log, whose batches are one entry of this size. */
  function serve(bytes: number) {
    const read: WeakRef<object>[] = [];
    const reader = {
      head: () => Promise.resolve({ size: 1000 }),
      find: (_, { after }) => Promise.resolve({ indexes: [after + 1], bytes, more: true }),
      entries(_, [index]) {
        const entry = { index };
        read.push(new WeakRef(entry));
        return Promise.resolve([entry]);
      },
    };
    const service = new EventsService(
      reader as never,
      { watch: () => () => undefined, closed: new AbortController().signal } as never,
      {
        lookUp: () => Promise.resolve({ actor }),
        roster: () => Promise.resolve({ identify: () => ({ actor }) }),
      } as never,
      {} as never,
      { enter: () => Promise.resolve(() => undefined), run: (_, work) => Promise.resolve(work()) } as never,
    );
    const follow = async (after: number) => {
      const until = new AbortController().signal;
      const parts = await service.follow(member, { after }, until, (views) =>
        views.map(({ index }) => index),
      );
      return parts[Symbol.asyncIterator]();
    };
    return { read, follow };
  }

  it('keep none of the entries that they have packed', async () => {
    const { read, follow } = serve(100);
    const stream = await follow(0);
    await stream.next();

    await nextTurn();
    setFlagsFromString('--expose-gc');
    runInNewContext('gc')();

    expect(read.map((entry) => entry.deref())).toEqual([undefined]);
    expect((await stream.next()).value).toBe(2);
  });

  it('read no more than the backlog holds, and the next goes on from its place when one closes', async () => {
    const { read, follow } = serve(BACKLOG_BYTES / 2);
    const [first, second, third] = await Promise.all([10, 20, 30].map(follow));
    await Promise.all([first.next(), second.next()]);

    const waiting = third.next();
    for (let turns = 0; turns < 10; turns++) await nextTurn();
    expect(read).toHaveLength(2);
    await first.return?.();
    expect([(await waiting).value, (await third.next()).value]).toEqual([31, 32]);
  });
});

describe('streams that have caught up', () => {
  const entry = (index: number) => ({ index });
  const roster = { identify: () => ({ actor }) };

  /** Opens two streams on a log that the test adds to. `queries` lists what they have asked the database since. */
  async function serve() {
    const log = [entry(0)];
    const queries: string[] = [];
    const wakes: ((commit?: object) => void)[] = [];
    const asked = (name: string, answer: unknown) => Promise.resolve(queries.push(name) && answer);
    const service = new EventsService(
      {
        head: () => Promise.resolve({ size: 1 }),
        find: (_, { after }) => asked('find', { indexes: [...log.keys()].slice(after + 1), bytes: 1 }),
        entries: (_, indexes) => asked('entries', indexes.map(entry)),
      } as never,
      {
        watch: (_, wake) => wakes.push(wake) && (() => undefined),
        closed: new AbortController().signal,
      } as never,
      { lookUp: () => asked('key', wrongKey()), roster: () => asked('roster', roster) } as never,
      {} as never,
      { enter: () => Promise.resolve(() => undefined), run: (_, work) => Promise.resolve(work()) } as never,
    );
    const follow = async () =>
      (await service.follow(member, {}, new AbortController().signal, (views) => [views]))[
        Symbol.asyncIterator
      ]();
    const streams = [await follow(), await follow()];
    const next = () => Promise.all(streams.map(async (stream) => (await stream.next()).value));
    await next();
    queries.length = 0;
    const wake = (commit?: object) => wakes.forEach((one) => one(commit));
    const commit = (members: object = roster) => {
      log.push(entry(log.length));
      wake({ entries: log.slice(-1), roster: members });
    };
    return { log, queries, next, wake, commit };
  }
  const both = (...indexes: number[]) => Array(2).fill(indexes.map(entry));

  it('send this instance’s commit without a query', async () => {
    const { queries, next, commit } = await serve();
    commit();

    expect([await next(), queries]).toEqual([both(1), []]);
  });

  it('share two queries for a heartbeat', async () => {
    const { queries, next, wake } = await serve();
    wake();

    expect([await next(), queries]).toEqual([both(), ['find', 'roster']]);
  });

  it('read the log when another instance’s commit lies between', async () => {
    const { log, next, commit } = await serve();
    log.push(entry(1));
    commit();

    expect(await next()).toEqual(both(1, 2));
  });

  it.each(['commit', 'wake'])('read the log when a %s has followed before they look', async (second) => {
    const { log, next, commit, wake } = await serve();
    commit();
    if (second === 'commit') commit();
    else wake(void log.push(entry(2)));

    expect(await next()).toEqual(both(1, 2));
  });

  it('end when neither the commit’s members nor the database know the key', async () => {
    const { next, commit } = await serve();
    commit({ identify: wrongKey });

    await expect(next()).rejects.toMatchObject({ code: 'wrong-key' });
  });
});
