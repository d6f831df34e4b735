import { prefersMinimal } from './prefer';

it.each([
  'return=minimal',
  'RETURN=minimal',
  'return = minimal',
  'return="minimal"',
  String.raw`return="mini\mal"`,
  'return=minimal; foo="a, b"',
  'respond-async, wait=10,return=minimal',
  ', ,return=minimal,',
  'return=minimal, return=representation',
  'foo="return=representation, x", return=minimal',
  'returns=all, return=minimal',
])('takes %j as asking for a minimal answer', (header) => {
  expect(prefersMinimal(header)).toBe(true);
});

it.each([
  undefined,
  '',
  'return',
  'return=',
  'minimal',
  'return=Minimal',
  'return=minimalist',
  'return=minimal please',
  'return=representation, return=minimal',
  'return, return=minimal',
  'foo; return=minimal',
  'foo="a, return=minimal"',
  String.raw`foo="a\", return=minimal, b"`,
  'foo="never closed, return=minimal',
])('does not take %j so', (header) => {
  expect(prefersMinimal(header)).toBe(false);
});
