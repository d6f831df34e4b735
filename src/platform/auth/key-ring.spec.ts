import { opens, withNewKey } from './key-ring';

afterEach(() => jest.useRealTimers());

it('keeps the old key working until the overlap ends', () => {
  jest.useFakeTimers();
  const first = withNewKey(undefined, { keyHash: 'old' }, undefined);
  const ring = withNewKey(first, { keyHash: 'new', overlapMinutes: 2 }, 'a game master’s');
  const working = () => ['old', 'new', 'a game master’s'].filter((hash) => opens(ring, hash));

  jest.advanceTimersByTime(119_999);
  expect(working()).toEqual(['old', 'new']);
  jest.advanceTimersByTime(1);
  expect(working()).toEqual(['new']);
});
