import { didYouMean, similarNames } from './suggest';

const NAMES = ['dodge', 'melee combat', 'firearms', 'firearms repair', 'con', 'comm', 'Ödile Varn', 'lift'];

it.each([
  ['doge', ['dodge']],
  ['dodeg', ['dodge']],
  ['Dodgge', ['dodge']],
  ['mellee combta', ['melee combat']],
  ['melee', ['melee combat']],
  ['combat', ['melee combat']],
  ['firearm', ['firearms', 'firearms repair']],
  ['odile', ['Ödile Varn']],
  ['lifting', ['lift']],
  ['cooking', []],
  ['cob', []],
  ['e', []],
  ['?!', []],
])('takes %j for %j', (typed, meant) => {
  expect(similarNames(typed, NAMES)).toEqual(meant);
});

it('offers three names at most, each once', () => {
  expect(didYouMean('guard', ['Guard 1', 'Guard 1', 'Guard 2', 'Guard 3', 'Guard 4'])).toBe(
    ' Did you mean "Guard 1", "Guard 2" or "Guard 3"?',
  );
  expect(didYouMean('guard', ['Cook'])).toBe('');
});
