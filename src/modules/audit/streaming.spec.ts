import { PassThrough } from 'node:stream';
import { STALL_MS } from '../../platform/auth/request-gate';
import { pacedStream, StreamLimiter } from './streaming';

describe('a long answer', () => {
  beforeEach(() => jest.useFakeTimers({ doNotFake: ['nextTick', 'setImmediate'] }));
  afterEach(() => jest.useRealTimers());

  function endless() {
    const response = Object.assign(new PassThrough(), { req: { socket: new PassThrough() } });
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

it('bounds what is open for each key, for each campaign and in all', () => {
  const slots = new StreamLimiter('streams', { key: 1, campaign: 2, instance: 3 });
  const [first, others] = [new AbortController(), new AbortController()];
  const hold = (campaignId, keyHash, until = others) =>
    slots.hold({ campaignId, credentials: { keyHash, actAs: undefined } }, until.signal);
  hold('north', 'ash', first);

  expect(() => hold('north', 'ash')).toThrow('One key may have 1');
  hold('north', 'birch');
  expect(() => hold('north', 'cedar')).toThrow('One campaign may have 2');
  hold('south', 'dogwood');
  expect(() => hold('south', 'elm')).toThrow('This instance');
  first.abort();
  expect(() => hold('north', 'ash')).not.toThrow();
});
