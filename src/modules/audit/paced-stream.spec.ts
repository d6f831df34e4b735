import { PassThrough, Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { STALL_MS } from '../../platform/auth/request-gate';
import { PacedStream } from './paced-stream';

describe('a long answer', () => {
  beforeEach(() => jest.useFakeTimers({ doNotFake: ['nextTick', 'setImmediate'] }));
  afterEach(() => jest.useRealTimers());

  function endless() {
    const response = new PassThrough();
    const source = { made: 0, ended: false };
    async function* texts() {
      try {
        for (; ; source.made++) yield await Promise.resolve('x'.repeat(100_000));
      } finally {
        source.ended = true;
      }
    }
    const stream = new PacedStream(texts(), response, new AbortController().signal);
    response.on('close', () => stream.destroy());
    stream.pipe(response);
    return { response, source };
  }

  it('is not made ahead of a reader that has stopped, who is then dropped', async () => {
    const { response, source } = endless();

    await jest.advanceTimersByTimeAsync(STALL_MS - 1000);
    expect([response.destroyed, source.made < 5]).toEqual([false, true]);
    await jest.advanceTimersByTimeAsync(2000);
    await new Promise(setImmediate);
    expect([response.destroyed, source.ended]).toEqual([true, true]);
  });

  it('goes on for a reader that is only slow', async () => {
    const { response, source } = endless();

    for (let reads = 0; reads < 12; reads++) {
      await jest.advanceTimersByTimeAsync(STALL_MS / 4);
      response.read();
    }

    expect([response.destroyed, source.made > 3]).toEqual([false, true]);
    response.destroy();
  });
});

it('passes texts, bytes and lists on whole, and empties a list', async () => {
  const long = `a${'🎲'.repeat(100_000)}`;
  const list = ['one', 'two'];
  const response = new PassThrough();
  const parts = Readable.from([long, '', Buffer.from(long), list, 'é']);

  new PacedStream(parts, response, new AbortController().signal).pipe(response);

  expect([await text(response), list]).toEqual([`${long}${long}onetwoé`, []]);
});

it('fails when its source does', async () => {
  const parts = { [Symbol.asyncIterator]: () => ({ next: () => Promise.reject(new Error('Gone.')) }) };

  await expect(text(new PacedStream(parts, new PassThrough(), new AbortController().signal))).rejects.toThrow(
    'Gone.',
  );
});
