import { readFileSync } from 'node:fs';
import { Api } from '../support/api';

type Query = Record<string, string | number | boolean>;

interface Vectors {
  checks: { query: Query; probability: number; mean: number }[];
  contests: { query: Query; probability: number }[];
  damage: { query: Query; outcomes: Record<string, number> }[];
}

export const queryString = (query: Query) =>
  new URLSearchParams(Object.entries(query).map(([name, value]) => [name, String(value)])).toString();

/** Holds the service to a file of figures from the icepool library, each to within 5e-13. */
export function matchVectors(file: string) {
  const { checks, contests, damage }: Vectors = JSON.parse(readFileSync(file, 'utf8'));
  const ask = (route: string, query: Query) => new Api().get(`/v1/odds${route}?${queryString(query)}`);

  it.each(checks)('the check $query', async ({ query, probability, mean }) => {
    const odds = await ask('', query);
    const [numerator, denominator] = odds.fraction.split('/');

    expect(odds.probability).toBeCloseTo(probability, 12);
    expect(numerator / denominator).toBeCloseTo(probability, 12);
    expect(odds.mean).toBeCloseTo(mean, 12);
  });

  it.each(contests)('the contest $query', async ({ query, probability }) => {
    expect((await ask('/contest', query)).probability).toBeCloseTo(probability, 12);
  });

  it.each(damage)('the blow $query', async ({ query, outcomes }) => {
    const answer = await ask('/damage', query);

    expect(answer.outcomes).toHaveLength(Object.keys(outcomes).length);
    for (const { wound, probability } of answer.outcomes)
      expect(probability).toBeCloseTo(outcomes[wound]!, 12);
  });
}
