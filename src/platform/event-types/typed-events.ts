import {
  defaultFieldResolver,
  GraphQLBoolean,
  GraphQLEnumType,
  type GraphQLFieldConfigMap,
  GraphQLFloat,
  GraphQLInterfaceType,
  GraphQLList,
  type GraphQLNullableType,
  GraphQLNonNull,
  GraphQLObjectType,
  type GraphQLOutputType,
  GraphQLSchema,
  GraphQLString,
  GraphQLUnionType,
  isObjectType,
} from 'graphql';
import { JsonScalar } from '../shapes';
import { EVENT_PARTS, EVENT_SCHEMAS } from './generated';
import { TYPED_EVENT, type ValueSchema } from './schema';

type Fields = GraphQLFieldConfigMap<unknown, unknown>;
type Nullable = GraphQLOutputType & GraphQLNullableType;

const SCALARS = { string: GraphQLString, number: GraphQLFloat, boolean: GraphQLBoolean };

const COMMON_FIELDS: Fields = {
  type: { type: new GraphQLNonNull(GraphQLString), description: 'Its type, as REST writes it.' },
  json: {
    type: new GraphQLNonNull(JsonScalar),
    description: 'The whole event, as REST gives it.',
    resolve: (event) => event,
  },
};

/** Adds `typedEvents` beside every `events` that is a list of JSON, and deprecates that. Both show the same events. */
export function withTypedEvents(schema: GraphQLSchema): GraphQLSchema {
  const type = new GraphQLNonNull(new GraphQLList(new GraphQLNonNull(eventUnion())));
  for (const owner of Object.values(schema.getTypeMap()).filter(isObjectType)) {
    const fields = owner.getFields();
    const { events } = fields;
    if (!events || String(events.type) !== '[JSON!]!') continue;
    const { resolve = defaultFieldResolver } = events;
    fields.typedEvents = {
      ...events,
      name: 'typedEvents',
      type,
      resolve: (source, args, context, info) =>
        resolve(source, args, context, { ...info, fieldName: 'events' }),
    };
    events.deprecationReason = 'Use `typedEvents`.';
  }
  // A schema finds its types only when it is made.
  return new GraphQLSchema(schema.toConfig());
}

function eventUnion(): GraphQLUnionType {
  const anyEvent = new GraphQLInterfaceType({
    name: 'AnyEvent',
    description:
      'Matches every `TypedEvent`. A field is nullable in all events if it is in any, so that fragments can share its name. Where its type differs, as that of `outcome` does, give it an alias.',
    fields: COMMON_FIELDS,
  });
  const member = (name: string, description: string | undefined, fields?: Fields): GraphQLObjectType =>
    new GraphQLObjectType({
      name,
      description,
      interfaces: [anyEvent],
      fields: { ...COMMON_FIELDS, ...fields },
    });

  // GraphQL refuses a query whose fragments select one name as both nullable and not, so a name is one or the other.
  const events = Object.values(EVENT_SCHEMAS);
  const nullable = new Set(events.flatMap(nullableFields));
  const types = new TypeBuilder();
  const known = events.map((one) => member(one.title, one.description, types.fieldsOf(one, nullable)));
  const unknown = member('UnknownEvent', 'An event that a newer release logged in the same database.');
  return new GraphQLUnionType({
    ...TYPED_EVENT,
    types: [...known, unknown],
    resolveType: ({ type }: { type: string }) => EVENT_SCHEMAS[type]?.title ?? unknown.name,
  });
}

const mayBeNull = (schema: ValueSchema): boolean => schema.nullable ?? schema.anyOf?.some(mayBeNull) ?? false;

const nullableFields = ({ properties = {}, required = [] }: ValueSchema): string[] =>
  Object.entries(properties).flatMap(([name, one]) =>
    mayBeNull(one) || !required.includes(name) ? name : [],
  );

/** Turns schemas into GraphQL's types, and makes each named one once. */
class TypeBuilder {
  private readonly named = new Map<string, Nullable>();

  fieldsOf(schema: ValueSchema, nullable = new Set(nullableFields(schema))): Fields {
    return Object.fromEntries(
      Object.entries(schema.properties ?? {}).map(([name, field]) => [
        name,
        { type: this.typeOf(field, nullable.has(name)), description: field.description },
      ]),
    );
  }

  private typeOf(schema: ValueSchema, nullable: boolean): GraphQLOutputType {
    const type = this.nullableTypeOf(schema);
    return nullable ? type : new GraphQLNonNull(type);
  }

  private nullableTypeOf(schema: ValueSchema): Nullable {
    const { type, title, items, enum: values } = schema;
    const part = (schema.allOf?.[0] ?? schema).$ref?.split('/').at(-1);
    if (part) return this.once(part, () => this.partType(part));
    if (title && values) return this.once(title, () => enumType(title, values));
    if (items) return new GraphQLList(this.typeOf(items, mayBeNull(items)));
    // GraphQL has no maps, and no unions of scalars.
    return type && type !== 'object' && type !== 'array' ? SCALARS[type] : JsonScalar;
  }

  private partType(name: string): GraphQLObjectType {
    const schema = EVENT_PARTS[name] ?? {};
    return new GraphQLObjectType({ name, description: schema.description, fields: this.fieldsOf(schema) });
  }

  private once(name: string, make: () => Nullable): Nullable {
    const type = this.named.get(name) ?? make();
    this.named.set(name, type);
    return type;
  }
}

function enumType(name: string, values: readonly (string | null)[]): GraphQLEnumType {
  const entries = values
    .filter((value) => value !== null)
    .map((value) => [value.toUpperCase().replaceAll('-', '_'), { value }] as const);
  return new GraphQLEnumType({ name, values: Object.fromEntries(entries) });
}
