import { parse, validate } from 'graphql';
import { checkQuery } from '../../src/platform/graphql/limits';
import { loadSchema, twinRequest } from '../contract/twin';

// The secrecy test searches whatever comes back, so it would not notice that a query of its own was refused.
it('asks for links and changes in twin queries that are within the limits', async () => {
  const schema = await loadSchema();
  const roots = [schema.getQueryType()!, schema.getMutationType()!, schema.getSubscriptionType()!];
  for (const name of roots.flatMap((root) => Object.keys(root.getFields()))) {
    const { query } = twinRequest(schema, name, {});
    const faults = validate(schema, parse(query)).filter(({ message }) => !message.includes('argument'));
    expect([name, faults]).toEqual([name, []]);
    checkQuery(query, {});
  }
  expect(twinRequest(schema, 'events', {}).query).toMatch(/characterNode \{ id name.*removed/s);
});
