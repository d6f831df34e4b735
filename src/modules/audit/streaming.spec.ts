import { StreamLimiter } from './streaming';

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
