import { endsAt, untilTurnOf } from './expiry';

it.each([
  [[{ rounds: 2 }], { rounds: 1 }, false],
  [[{ rounds: 2 }], { rounds: 5 }, true],
  [[{ rounds: 2 }], { round: 5 }, false],
  [[{ round: 3 }], { round: 2 }, false],
  [[{ round: 3 }], { round: 3 }, true],
  [[{ attackBy: 'a' }], { attackBy: 'b' }, false],
  [[{ attackBy: 'a' }, { round: 9 }], { attackBy: 'a' }, true],
  [untilTurnOf('a'), { turnOf: 'b' }, false],
  [untilTurnOf('a'), { turnOf: 'a' }, true],
  [untilTurnOf('a'), { outOf: 'a' }, true],
  [[], { rounds: 1000 }, false],
])('what lasts until %j, at %j, ends: %s', (until, now, ends) => {
  expect(endsAt(until, now)).toBe(ends);
});
