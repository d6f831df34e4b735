import { game, refused } from '../commands/roll/testing/table';
import { parseRating, printAmount, printRating, storedRating } from './rating';

const classic = game('classic');

it('makes a die of three pips', () => {
  expect([14, 15].map((rating) => printRating(classic, rating))).toEqual(['4D+2', '5D']);
  expect(parseRating(classic, '3D+1')).toBe(10);
  expect(printRating(classic, 10 + 2)).toBe('4D');
});

it.each([
  ['classic', '2D+3', '3D'],
  ['classic', ' 4 d + 2 ', '4D+2'],
  ['classic', '４Ｄ＋２', '4D+2'],
  ['classic', '4d6+2', '4D+2'],
  ['classic', '0D', '0D'],
  ['legend', '4d', '4D'],
  ['single-die', '3', '3'],
  ['single-die', '3D', '3'],
  ['d4', 'D8', 'd8'],
  ['d4', '1d12', 'd12'],
])('in %s keeps the rating "%s" as %s', (name, typed, printed) => {
  expect(printRating(game(name), parseRating(game(name), typed) as number)).toBe(printed);
});

it.each([
  ['legend', '4D+1'],
  ['legend', '2D+3'],
  ['dnd6', '2D+2'],
  ['single-die', '3D+1'],
])('in %s, which has no pips, refuses %s', (name, typed) => {
  expect(refused(parseRating(game(name), typed, '/rating'))).toMatchObject({
    code: 'no-pips',
    pointers: ['/rating'],
  });
});

it.each([
  ['classic', '4'],
  ['classic', '4D2'],
  ['classic', '101D'],
  ['classic', ''],
  ['d4', 'd7'],
  ['d4', '2D'],
])('in %s takes "%s" for no rating', (name, typed) => {
  expect(refused(parseRating(game(name), typed)).code).toBe('invalid-rating');
});

it('prints an amount with its sign', () => {
  expect([5, 2, -3, -4].map((amount) => printAmount(classic, amount))).toEqual([
    '+1D+2',
    '+2',
    '-1D',
    '-1D-1',
  ]);
  expect(printAmount(game('single-die'), -6)).toBe('-2');
});

it('drops the pips of stored gear in a game that has none', () => {
  expect(['classic', 'legend', 'single-die'].map((name) => storedRating(game(name), '+2D+2'))).toEqual([
    8, 6, 6,
  ]);
  expect(storedRating(classic, 'sharp')).toBeUndefined();
});
