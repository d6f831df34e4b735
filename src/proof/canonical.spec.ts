import fc from 'fast-check';
import { canonical } from './canonical';

it('orders keys by UTF-16 code units, numerals included, and leaves out what is undefined', () => {
  const value = { b: [1e21, -0, 4.5], '\ufb33': 1, '😂': 2, 10: null, 9: true, a: 'é\n"', gone: undefined };
  expect(canonical(value)).toBe('{"10":null,"9":true,"a":"é\\n\\"","b":[1e+21,0,4.5],"😂":2,"\ufb33":1}');
});

it.each([['\ud800'], [{ '\udc00': 1 }], [NaN], [[Infinity]]])('has no text for %j', (value) => {
  expect(() => canonical(value)).toThrow(RangeError);
});

it('gives any object its keys in sorted order, however many it has', () => {
  fc.assert(
    fc.property(
      fc.dictionary(fc.string({ unit: 'grapheme' }), fc.integer(), { maxKeys: 60, size: 'max' }),
      (object) => {
        const fields = Object.keys(object)
          .sort()
          .map((key) => `${JSON.stringify(key)}:${object[key]}`);
        expect(canonical(object)).toBe(`{${fields.join()}}`);
      },
    ),
    { seed: 8785 },
  );
});
