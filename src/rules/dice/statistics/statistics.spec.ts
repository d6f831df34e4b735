import { fitOf, upperTail } from './chi-square';
import { countFaces, statisticsOf } from './statistics';

const judged = (faces: number[]) => statisticsOf(new Map([[faces.length, faces]]))[0]!;

describe('the chi-square test', () => {
  it.each([
    [1, 3.841, 0.05],
    [2, 9.21, 0.01],
    [5, 11.07, 0.05],
    [5, 20.515, 0.001],
    [19, 36.191, 0.01],
    [99, 123.225, 0.05],
    [255, 293.248, 0.05],
  ])('with %i degrees of freedom puts %f at the tabled %f', (degrees, chiSquare, chance) => {
    expect(upperTail(chiSquare, degrees)).toBeCloseTo(chance, 4);
  });

  it('stays between 0 and 1 at the extremes', () => {
    expect(fitOf([10, 10, 10, 10])).toEqual({ chiSquare: 0, degreesOfFreedom: 3, pValue: 1 });
    expect(upperTail(1299, 1)).toBeCloseTo(0, 9);
    expect(upperTail(1e9, 255)).toBe(0);
  });
});

describe('dice statistics', () => {
  it('count only the dice that the server threw, and each of them once', () => {
    const die = (sides: number, face: number) => ({ sides, face, role: 'plain' as const, value: 0 });
    const counts = new Map();

    countFaces(counts, [
      { source: 'committed', dice: [die(6, 2), die(6, 2), { ...die(6, 5), carried: true }] },
      { source: 'committed', dice: [die(4, 4)] },
      { source: 'seed', dice: [die(6, 6)] },
      { source: 'entered', dice: [die(8, 8)] },
    ]);

    expect(statisticsOf(counts)).toMatchObject([
      { sides: 4, count: 1, faces: [0, 0, 0, 1], mean: 4, expectedMean: 2.5 },
      { sides: 6, count: 2, faces: [0, 2, 0, 0, 0, 0] },
    ]);
  });

  it.each([
    [[29, 0, 0, 0, 0, 0], '29 throws of a d6: too few to judge. It takes at least 30.'],
    [
      [8, 12, 9, 11, 13, 7],
      '60 throws of a d6: nothing unusual. Fair dice come out at least this uneven 73% of the time.',
    ],
    [[5, 8, 9, 8, 10, 20], 'a little uneven. Fair dice look like this about once in 50 campaigns'],
    [[30, 6, 6, 6, 6, 6], 'very uneven'],
  ])('put %j in words', (faces, words) => {
    expect(judged(faces).text).toContain(words);
  });
});
