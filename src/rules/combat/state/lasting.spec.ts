import { hasLasting, LASTING_SLOTS, NOTHING_LASTING } from './lasting';

it('finds nothing lasting in empty slots', () => {
  expect(hasLasting(NOTHING_LASTING)).toBe(false);
});

it.each(LASTING_SLOTS)('finds what lasts in %s, so that `expire` does not pass it by', (slot) => {
  expect(hasLasting({ ...NOTHING_LASTING, [slot]: { until: [] } })).toBe(true);
});
