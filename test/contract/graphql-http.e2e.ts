import { serverAudits } from 'graphql-http';
import { sharedUrl } from '../support/contract';

/** Apollo answers 400 to a query that it cannot run, even to a client that accepts only `application/json`. */
const MISSED = ['572B', 'FDE2', '7B9B'];

const audits = serverAudits({ url: () => `${sharedUrl()}/graphql` });
const failing = async (level: string) => {
  const results = await Promise.all(
    audits.filter(({ name }) => name.startsWith(level)).map(({ fn }) => fn()),
  );
  expect(results.length).toBeGreaterThan(10);
  return results.filter(({ status }) => status !== 'ok');
};

it('meets every MUST of GraphQL over HTTP', async () => {
  expect((await failing('MUST')).map(({ name }) => name)).toEqual([]);
});

it('misses no SHOULD but the listed ones', async () => {
  expect((await failing('SHOULD')).map(({ id }) => id)).toEqual(MISSED);
});
