import { afterFailure } from './retries';

it('adds up to a tenth to a wait', () => {
  expect([0, 1].map((chance) => afterFailure({ error: '' }, 2, chance))).toEqual([
    { waitSeconds: 300 },
    { waitSeconds: 330 },
  ]);
});

it.each([
  [1, 5],
  [60, 60],
  [Infinity, 86_400],
])('lets a Retry-After of %d make the first wait %d seconds', (retryAfterSeconds, waitSeconds) => {
  expect(afterFailure({ error: '', status: 429, retryAfterSeconds }, 1, 0)).toEqual({ waitSeconds });
});
