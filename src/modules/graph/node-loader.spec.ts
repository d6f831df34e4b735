import 'reflect-metadata';
import { parse } from 'graphql';
import { GraphQLContext } from '../../platform/graphql/context';
import { SERVICE_LIMITS } from '../../platform/runtime/limits';
import { NodeLoader } from './node-loader';

jest.mock('../characters/show-character', () => ({ viewCharacter: (_ruleset, { id }) => ({ id }) }));

const gm = { id: 'deputy', name: 'Deputy', role: 'gm' };

function loaderOf(operation: string, sources: object) {
  const context = new GraphQLContext({} as never, 'request', () => false);
  context.caller = { campaignId: 'campaign', actor: gm } as never;
  const info = { operation: parse(`${operation} { a }`).definitions[0], fragments: {} };
  return new NodeLoader({ log: { head: () => ({}) }, ...sources } as never, context, info as never);
}

const closedSheets = (_campaign: string, ids: string[]) =>
  ids.map((id) => ({ id, open: false, owner: null }));

it('reads the sheets of many links in one query, and each only once', async () => {
  const sheets = jest.fn(closedSheets);
  const load = loaderOf('query', { repository: { sheets } });
  const found = await Promise.all(['a', 'b', 'a'].map((id) => load.sheets.load(id)));
  await load.sheets.load('b');

  expect(found.map((sheet) => sheet?.character?.id)).toEqual(['a', 'b', 'a']);
  expect(sheets.mock.calls).toEqual([['campaign', ['a', 'b']]]);
});

it.each(['mutation', 'subscription'])(
  'shows the link of a %s to its viewer as of after the reading',
  async (kind) => {
    let actor = gm;
    const sheets = (campaign: string, ids: string[]) => {
      actor = { ...gm, role: 'player' };
      return closedSheets(campaign, ids);
    };
    const load = loaderOf(kind, { repository: { sheets }, authenticator: { confirm: () => ({ actor }) } });
    expect(await load.sheets.load('a')).toBeUndefined();
  },
);

it('refuses entries that are too large together, before it reads them', async () => {
  const entries = jest.fn();
  const repository = { entryBytes: () => SERVICE_LIMITS.graphqlBytes + 1 };
  await expect(loaderOf('query', { repository, log: { entries } }).entries.load(1)).rejects.toMatchObject({
    originalError: { code: 'answer-too-large' },
  });
  expect(entries).not.toHaveBeenCalled();
});
