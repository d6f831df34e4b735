import { nodeCrypto } from '../platform/runtime/node-crypto';
import { fitOf } from '../rules/dice/statistics/chi-square';
import { commitmentTo, diceStream } from './dice-stream';
import { nobleCrypto } from './noble-crypto';
import VECTORS from './testing/dice.json';

describe.each([
  ["Node's", nodeCrypto],
  ['the built-in', nobleCrypto],
])('dice under %s cryptography', (_, crypto) => {
  it.each(VECTORS)('follow from the seeds with client seed "$clientSeed"', (vector) => {
    const draw = diceStream(crypto, vector.serverSeed, vector.clientSeed);

    expect(commitmentTo(crypto, vector.serverSeed)).toBe(vector.commitment);
    expect(vector.sides.map((sides) => draw(sides, 'plain'))).toEqual(vector.faces);
  });
});

describe('the faces of a die', () => {
  const SIZES = Array.from({ length: 255 }, (_, at) => at + 2);
  // Across 255 sizes, a fair source falls below this about once in 400 choices of seed.
  const SUSPECT = 1e-5;

  function pValueOf(sides: number, draw: () => number): number {
    const counts = new Array<number>(sides).fill(0);
    for (let thrown = 0; thrown < 6000 + 40 * sides; thrown++) counts[draw() - 1]!++;
    expect(counts).toHaveLength(sides);
    return fitOf(counts).pValue;
  }

  it('pass a chi-square test for every size from 2 to 256', () => {
    const uneven = SIZES.filter((sides) => {
      const draw = diceStream(nodeCrypto, nodeCrypto.sha256Hex(`d${sides}`), '');
      return !(pValueOf(sides, () => draw(sides, 'plain')) > SUSPECT);
    });

    expect(uneven).toEqual([]);
  });

  it('would fail that test if no byte were skipped', () => {
    const draw = diceStream(nodeCrypto, nodeCrypto.sha256Hex('d100'), '');

    expect(pValueOf(100, () => (draw(256, 'plain') % 100) + 1)).toBeLessThan(SUSPECT);
  });

  it('come from equally many bytes, for every size', () => {
    const everyByte = Uint8Array.from({ length: 256 }, (_, at) => 255 - at);
    for (const sides of SIZES) {
      const draw = diceStream({ ...nodeCrypto, hmacSha256: () => everyByte }, '', '');
      const counts = new Array<number>(sides).fill(0);
      for (let thrown = 0; thrown < 256 - (256 % sides); thrown++) counts[draw(sides, 'plain') - 1]!++;

      expect(new Set(counts)).toEqual(new Set([Math.floor(256 / sides)]));
    }
  });
});
