import { PassThrough } from 'node:stream';
import { pacedStream, STALL_MS, StreamLimiter } from './streaming';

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
    const stream = pacedStream(texts(), response);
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

it('bounds what is open for each key and in all', () => {
  const slots = new StreamLimiter('streams', 1, 2);
  const [first, others] = [new AbortController(), new AbortController()];
  slots.hold('ash', first.signal);

  expect(() => slots.hold('ash', others.signal)).toThrow('One key may have 1');
  slots.hold('birch', others.signal);
  expect(() => slots.hold('cedar', others.signal)).toThrow('This instance');
  first.abort();
  expect(() => slots.hold('ash', others.signal)).not.toThrow();
});
