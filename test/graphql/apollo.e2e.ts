import { isDeepStrictEqual } from 'node:util';
import { ApolloClient, gql, HttpLink, InMemoryCache } from '@apollo/client';
import { GraphQLWsLink } from '@apollo/client/link/subscriptions';
import {
  getNamedType,
  getNullableType,
  type GraphQLType,
  isInterfaceType,
  isLeafType,
  isListType,
  isObjectType,
} from 'graphql';
import { cachePolicies } from '../../src/client';
import { socketOf } from '../audit/support';
import { loadSchema } from '../contract/twin';
import { newFight, send, SHEETS, WOUNDING } from '../encounters/fight';
import { type Api, newTable } from '../support/api';
import { codeBlocks } from '../support/manual';
import { until } from '../support/wait';

const clientOf = ({ url, key }: Api, policies: object = cachePolicies) =>
  new ApolloClient({
    link: new HttpLink({ uri: `${url}/graphql`, headers: { authorization: `Bearer ${key}` } }),
    cache: new InMemoryCache(policies),
  });

/** What the cache gives back for a query that the client has sent. */
async function cached(client: ApolloClient, text: string) {
  const query = gql(text);
  await client.query({ query });
  return client.readQuery({ query });
}

describe('the cache policies', () => {
  const { typePolicies, possibleTypes } = cachePolicies;

  it('are plain data', () => {
    expect(JSON.parse(JSON.stringify(cachePolicies))).toEqual(cachePolicies);
  });

  it('cover every type with an id that is not a node’s', async () => {
    const schema = await loadSchema();
    const node = schema.getType('Node');
    const nodes = isInterfaceType(node) ? schema.getPossibleTypes(node) : [];
    const withLocalIds = Object.values(schema.getTypeMap())
      .filter(isObjectType)
      .filter((type) => 'id' in type.getFields() && !nodes.includes(type))
      .map(({ name }) => name);
    const keptInParent = Object.keys(typePolicies).filter((name) => typePolicies[name].keyFields === false);
    expect(keptInParent.sort()).toEqual(withLocalIds.sort());
    expect(possibleTypes.Node.toSorted()).toEqual(nodes.map(({ name }) => name).sort());
  });

  it('say how every part and list of a node is merged', async () => {
    const schema = await loadSchema();
    for (const name of possibleTypes.Node) {
      const parts = Object.values(schema.getType(name).getFields()).filter(({ type }) => {
        const inner = getNamedType(type as GraphQLType);
        const isOneNode = possibleTypes.Node.includes(inner.name) && !isListType(getNullableType(type));
        return !isOneNode && !isLeafType(inner);
      });
      expect([name, Object.keys(typePolicies[name].fields).sort()]).toEqual([
        name,
        parts.map((field) => field.name).sort(),
      ]);
    }
  });

  it('keep two characters’ daggers apart', async () => {
    const { gm } = await newTable();
    for (const [name, quantity] of Object.entries({ Kestrel: 1, Rook: 3 }))
      await gm.post('/v1/characters', { ...SHEETS.classic, name, gear: [{ name: 'dagger', quantity }] });
    const quantities = async (client: ApolloClient) => {
      const { characters } = await cached(client, '{ characters { nodes { id gear { id quantity } } } }');
      return characters.nodes.map(({ gear }) => gear[0].quantity ?? 1);
    };
    expect(await quantities(clientOf(gm))).toEqual([1, 3]);
    expect(new Set(await quantities(clientOf(gm, {}))).size).toBe(1);
  });

  it('keep one combatant apart across fights', async () => {
    const { gm } = await newFight();
    await send(gm, 'end');
    await gm.post('/v1/encounters', {
      name: 'Betrayal',
      combatants: [{ character: 'Kestrel', side: 'turncoats' }],
    });
    const sides = async (client: ApolloClient) => {
      const { encounters } = await cached(client, '{ encounters { nodes { id combatants { id side } } } }');
      return new Set(encounters.nodes.map(({ combatants }) => combatants[0].side)).size;
    };
    expect(await sides(clientOf(gm))).toBe(2);
    expect(await sides(clientOf(gm, {}))).toBe(1);
  });

  it('let a mutation update a cached character, and read a fragment on Node', async () => {
    const { gm, kestrel } = await newFight();
    const client = clientOf(gm);
    const query = gql`{ node(id: "${kestrel.id}") { ... on Node { id } ... on Character { name health { wound } } } }`;
    await client.query({ query });
    await client.mutate({
      mutation: gql(
        'mutation { updateCharacter(id: "Kestrel", input: { name: "Kite" }) { node { id name health { canAct } } } }',
      ),
    });
    expect(client.readQuery({ query }).node).toMatchObject({ name: 'Kite', health: { wound: 'healthy' } });
  });
});

describe('the manual’s subscription', () => {
  const SHEET = gql('fragment Sheet on Character { id name version health { wound } gear { id name } }');
  const FIGHT = gql(`fragment Fight on Encounter {
    id version statusEnum activeNode { id name } pending { id text } available { id text }
    combatants { id name health { wound } characterNode { id } }
  }`);
  const TABLE = gql`
    {
      characters {
        nodes {
          ...Sheet
        }
      }
      currentEncounter {
        ...Fight
      }
    }
    ${SHEET}
    ${FIGHT}
  `;

  it.each(['gm', 'player', 'spectator'] as const)(
    'keeps the cache of a %s equal to a fresh answer',
    async (role) => {
      const table = await newFight({ prompts: 'never', secret: true });
      const { gm } = table;
      const warn = jest.spyOn(console, 'warn');
      const socket = socketOf(table[role]);
      const after = (await gm.get('/v1/log/checkpoint')).size - 1;
      const names = {
        ApolloClient,
        gql,
        InMemoryCache,
        cachePolicies,
        SHEET,
        FIGHT,
        after,
        link: new GraphQLWsLink(socket),
      };
      const code = codeBlocks('graphql.md', 'js')[0].replace(/^import .*$/gm, '');
      // eslint-disable-next-line @typescript-eslint/no-implied-eval
      const client: ApolloClient = new Function(...Object.keys(names), `${code}; return client;`)(
        ...Object.values(names),
      );
      const refetches = jest.spyOn(client, 'refetchQueries');
      let shown: unknown;
      const watching = client.watchQuery({ query: TABLE }).subscribe(({ data }) => (shown = data));

      async function afterCommand(command?: Promise<unknown>) {
        await command;
        const { data } = await clientOf(table[role]).query({ query: TABLE, fetchPolicy: 'no-cache' });
        await until(() =>
          isDeepStrictEqual(JSON.parse(JSON.stringify(shown ?? null)), JSON.parse(JSON.stringify(data))),
        );
      }
      try {
        await afterCommand();
        await afterCommand(send(gm, 'attack', { target: 'Bandit', entered: WOUNDING }));
        await afterCommand(send(gm, 'end-turn'));
        await afterCommand(send(gm, 'attack', { target: 'Kestrel' }));
        await afterCommand(send(gm, 'undo'));
        await afterCommand(gm.patch('/v1/characters/Kestrel', { addGear: [{ name: 'dagger' }] }));
        expect(refetches).not.toHaveBeenCalled();

        await afterCommand(gm.patch('/v1/characters/Bandit', { open: true }));
        await afterCommand(gm.patch('/v1/characters/Bandit', { open: false }));
        await afterCommand(send(gm, 'end'));
        await afterCommand(
          gm.post('/v1/characters', { ...SHEETS.classic, name: 'Rook', kind: 'pc', open: true }),
        );
        await afterCommand(gm.post('/v1/encounters', { name: 'Again', combatants: [{ character: 'Rook' }] }));
        await afterCommand(gm.delete('/v1/encounters/current'));
        await afterCommand(gm.delete('/v1/characters/Kestrel'));
        expect(warn).not.toHaveBeenCalled();
      } finally {
        warn.mockRestore();
        watching.unsubscribe();
        client.stop();
        await socket.dispose();
      }
    },
  );
});
