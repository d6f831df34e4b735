import fc from 'fast-check';
import { readSum } from './terms';

it('reads a bare die code as it does one with a space after it', () => {
  const digits = fc.stringMatching(/^\d{1,5}$/);
  const code = fc
    .tuple(digits, fc.constantFrom('d', 'D'), fc.option(digits))
    .map(([dice, mark, pips]) => `${dice}${mark}${pips === null ? '' : `+${pips}`}`);
  fc.assert(
    fc.property(code, fc.boolean(), (typed, inQuery) => {
      expect(readSum(typed, inQuery)).toEqual(readSum(`${typed} `, inQuery));
    }),
    { seed: 42, numRuns: 300 },
  );
});
