import { ApolloClient, gql, HttpLink, InMemoryCache } from '@apollo/client';
import {
  buildSchema,
  execute,
  getNamedType,
  getNullableType,
  GraphQLList,
  GraphQLNonNull,
  type GraphQLObjectType,
  type GraphQLOutputType,
  type GraphQLUnionType,
  isEnumType,
  isListType,
  isObjectType,
  parse,
} from 'graphql';
import { cachePolicies } from '../../src/client/cache-policies';
import { withTypedEvents } from '../../src/platform/event-types/typed-events';
import { JsonScalar } from '../../src/platform/shapes';
import { FIGHT, newFight, send, WOUNDING } from '../encounters/fight';
import { Api } from '../support/api';
import { checkAnswer, contract } from '../support/contract';
import { loadDump, readFixture, RELEASES } from '../support/releases';
import { startService } from '../support/service';
import { newStorage } from '../support/storage';
import type { Json } from './requests';
import { loadSchema } from './twin';

// Selecting every field of every event is more than the service lets one query do, so that runs on a schema of its own.
const base = buildSchema('type Query { events: [String!]! }');
base.getQueryType()!.getFields().events!.type = new GraphQLNonNull(
  new GraphQLList(new GraphQLNonNull(JsonScalar)),
);
const schema = withTypedEvents(base);
const members = (schema.getType('TypedEvent') as GraphQLUnionType).getTypes();

function everything(type: GraphQLOutputType): string {
  const named = getNamedType(type);
  if (!isObjectType(named)) return '';
  const fields = Object.values(named.getFields()).filter(({ name }) => name !== 'json');
  return `{ __typename ${fields.map((field) => field.name + everything(field.type)).join(' ')} }`;
}

const document = parse(
  `{ typedEvents { ${members.map((one) => `... on ${one.name} ${everything(one)}`).join(' ')} } }`,
);

/** A typed value as REST writes it. */
function untyped(value: Json, declared: GraphQLOutputType): Json {
  const type = getNullableType(declared);
  if (value === null) return null;
  if (isListType(type)) return value.map((item: Json) => untyped(item, type.ofType));
  if (isEnumType(type)) return type.getValue(value)!.value;
  if (!value.__typename) return value;
  const { __typename, ...fields } = value;
  const declaredFields = (schema.getType(__typename) as GraphQLObjectType).getFields();
  return Object.fromEntries(
    Object.entries(fields).map(([name, one]) => [name, untyped(one, declaredFields[name]!.type)]),
  );
}

/** GraphQL gives null for a field that REST leaves out. */
const withoutNulls = (value: unknown) => JSON.parse(JSON.stringify(value, (_, one) => one ?? undefined));

async function expectTypedAlike(events: Json[]) {
  const { data, errors } = await execute({ schema, document, rootValue: { events } });
  expect(errors).toBeUndefined();
  const typed = untyped(data!.typedEvents, schema.getQueryType()!.getFields().typedEvents!.type);
  expect(withoutNulls(typed)).toEqual(withoutNulls(events));
}

/** Each page is checked against the OpenAPI document. */
async function eventsSeenBy(member: Api) {
  const events = [];
  for (let cursor = ''; ;) {
    const { items, nextCursor } = await member.get(`/v1/log/entries?limit=200${cursor}`);
    events.push(...items.flatMap((entry: Json) => entry.events));
    if (!nextCursor) return events;
    cursor = `&cursor=${encodeURIComponent(nextCursor)}`;
  }
}

it('has typed events wherever there are events, with the same names in both APIs', async () => {
  const [served, { schemas }] = [await loadSchema(), (await contract()).document.components];
  const owners = ['Casting', 'CommandResult', 'LogEntry'];

  for (const owner of owners) {
    const { events, typedEvents } = (served.getType(owner) as GraphQLObjectType).getFields();
    expect([events!.deprecationReason, String(typedEvents!.type)]).toEqual([
      'Use `typedEvents`.',
      '[TypedEvent!]!',
    ]);
    expect(schemas[owner].properties.events.items).toEqual({ $ref: '#/components/schemas/TypedEvent' });
  }
  expect((served.getType('TypedEvent') as GraphQLUnionType).getTypes().map(String)).toEqual([
    ...schemas.TypedEvent.oneOf.map(({ $ref }: Json) => $ref.split('/').at(-1)),
    'UnknownEvent',
  ]);
});

describe('an attack on a secret foe', () => {
  const STORY = `typedEvents {
    ... on AttackMadeEvent { type name range }
    ... on AttackHitEvent { name total targetNumber }
    ... on DamageTakenEvent { name damage resistance }
    ... on HarmDealtEvent { total }
    ... on WoundChangedEvent { to }
  }`;
  const told = ({ typedEvents }: Json) => typedEvents.filter((one: object) => Object.keys(one).length > 0);
  const made = { type: 'attack-made', name: 'Kestrel', range: expect.stringMatching(/^[A-Z_]+$/) };
  let table: Awaited<ReturnType<typeof newFight>>;
  let answer: Json;

  beforeAll(async () => {
    table = await newFight({ secret: true, prompts: 'never' });
    ({ attack: answer } = await table.gm.query(
      `mutation ($input: AttackInput!) { attack(id: "current", input: $input) { ${STORY} } }`,
      { input: { target: 'Bandit', entered: WOUNDING } },
    ));
  });

  it('has its numbers for the game master', () => {
    expect(told(answer)).toEqual(
      expect.arrayContaining([
        made,
        { name: 'Kestrel', total: 15, targetNumber: expect.any(Number) },
        { name: 'Bandit', damage: 12, resistance: 6 },
        { to: 'wounded' },
      ]),
    );
  });

  it('has only its summary for a spectator', async () => {
    const { logEntries } = await table.spectator.query(
      `{ logEntries(order: "newest", first: 1) { nodes { ${STORY} } } }`,
    );

    expect(told(logEntries.nodes[0])).toEqual([
      made,
      { name: 'Kestrel', total: 15, targetNumber: null },
      { name: 'Bandit', damage: null, resistance: null },
    ]);
  });

  it('has the same events for each viewer in both APIs', async () => {
    await table.gm.patch('/v1/characters/Kestrel', { notes: 'Hidden from the table.' });
    await send(table.gm, 'end');
    for (const viewer of [table.gm, table.player, table.spectator]) {
      const events = await eventsSeenBy(viewer);
      const { logEntries } = await viewer.query(
        '{ logEntries { nodes { typedEvents { ... on AnyEvent { json } } } } }',
      );

      expect(logEntries.nodes.flatMap(({ typedEvents }: Json) => typedEvents)).toEqual(
        events.map((json) => ({ json })),
      );
      await expectTypedAlike(events);
    }
  });

  it('is kept by Apollo Client, with each character’s pistol apart', async () => {
    const { gm } = table;
    await gm.post('/v1/characters', {
      name: 'Wren',
      template: 'explorer',
      gear: [{ name: 'pistol', notes: 'Rusty.' }],
    });
    const client = new ApolloClient({
      cache: new InMemoryCache(cachePolicies),
      link: new HttpLink({ uri: `${gm.url}/graphql`, headers: { authorization: `Bearer ${gm.key}` } }),
    });
    const query = gql`
      {
        logEntries {
          nodes {
            typedEvents {
              ... on AnyEvent {
                type
              }
              ... on CharacterCreatedEvent {
                sheet {
                  gear {
                    id
                    notes
                  }
                }
              }
            }
          }
        }
      }
    `;
    await client.query({ query });

    const created = client
      .readQuery<Json>({ query })
      .logEntries.nodes.flatMap(({ typedEvents }: Json) => typedEvents)
      .filter(({ type }: Json) => type === 'character-created');
    expect(created.map(({ sheet }: Json) => sheet.gear.map(({ id, notes }: Json) => [id, notes]))).toEqual([
      [['pistol', null]],
      [['pistol', null]],
      [['pistol', 'Rusty.']],
    ]);
  });
});

it('gives an event of a newer release as an UnknownEvent', async () => {
  const events = [{ type: 'dragon-woke', name: 'Ember' }];
  const selection = parse('{ typedEvents { __typename ... on AnyEvent { type json } } }');

  expect(await execute({ schema, document: selection, rootValue: { events } })).toEqual({
    data: { typedEvents: [{ __typename: 'UnknownEvent', type: 'dragon-woke', json: events[0] }] },
  });
});

it.each([
  [{ type: 'dragon-woke' }, 'has an unknown type'],
  [{ type: 'round-started' }, "must have required property 'round'"],
  [{ type: 'round-started', round: 1, extra: 1 }, 'must NOT have additional properties'],
])('the check of answers refuses the event %j', async (event, fault) => {
  const { gm } = await newFight();
  const response = await gm.send('post', `${FIGHT}/end-turn`);
  response.body.events.push(event);

  await expect(checkAnswer('post', `${FIGHT}/end-turn`, response)).rejects.toThrow(fault);
});

it.each(RELEASES)('types the events and the rulesets that %s stored', async (release) => {
  const storage = await newStorage();
  await loadDump(storage, readFixture(release, 'campaigns/dump.sql'));
  const service = await startService({}, storage);
  try {
    const types = new Set();
    const campaigns = Object.values<Json>(JSON.parse(readFixture(release, 'campaigns/expected.json')));
    for (const key of campaigns.flatMap(({ gmKey, playerKey }) => [gmKey, playerKey ?? []].flat())) {
      const member = new Api(key, service.url);
      await member.get('/v1/campaign/ruleset');
      const events = await eventsSeenBy(member);
      await expectTypedAlike(events);
      for (const { type } of events) types.add(type);
    }
    expect(types.size).toBeGreaterThan(50);
  } finally {
    await service.stop();
    await storage.remove();
  }
});
