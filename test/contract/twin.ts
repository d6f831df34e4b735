import {
  buildClientSchema,
  getIntrospectionQuery,
  getNamedType,
  type GraphQLOutputType,
  type GraphQLSchema,
  isAbstractType,
  isObjectType,
  isRequiredArgument,
} from 'graphql';
import type { SampleRequest } from '../operations/sample';
import { Api } from '../support/api';
import type { Json } from './requests';

let loading: Promise<GraphQLSchema> | undefined;

export const loadSchema = () =>
  (loading ??= new Api().query(getIntrospectionQuery()).then(buildClientSchema));

export function findTwin(schema: GraphQLSchema, id: string) {
  const roots = {
    query: schema.getQueryType(),
    mutation: schema.getMutationType(),
    subscription: schema.getSubscriptionType(),
  };
  for (const [kind, root] of Object.entries(roots)) {
    const field = root?.getFields()[id];
    if (field) return { kind, field };
  }
  return undefined;
}

const RELAY_NAMES: Record<string, string> = { limit: 'first', cursor: 'after' };

/** The GraphQL request that means the same as a REST one, asking for everything down to a few levels. */
export function twinRequest(schema: GraphQLSchema, id: string, { params, query = {}, body }: SampleRequest) {
  const { kind, field } = findTwin(schema, id)!;
  const renamed = Object.entries(query).map(([name, value]) => [RELAY_NAMES[name] ?? name, value]);
  const variables = { ...params, ...Object.fromEntries(renamed), ...(body && { input: body }) };
  const names = Object.keys(variables);
  const types = names.map(
    (name) =>
      `$${name}: ${String(field.args.find((argument) => argument.name === name)?.type ?? 'NoSuchArgument')}`,
  );
  const inBrackets = (items: string[]) => (items.length > 0 ? `(${items.join(', ')})` : '');
  const call = id + inBrackets(names.map((name) => `${name}: $${name}`));
  return { query: `${kind} ${inBrackets(types)} { ${call} ${selection(field.type, 4, false)} }`, variables };
}

/** Gives the status, which is 0 for success. It throws on a 5xx, as for an integer in the answer that is past 32 bits. */
export async function sendTwin(sender: Api, id: string, request: SampleRequest): Promise<number> {
  const { query, variables } = twinRequest(await loadSchema(), id, request);
  const { errors = [] } = await sender.graphql(query, variables);
  const failure = errors.find(({ extensions }: Json) => !(extensions.status < 500));
  if (failure) throw new Error(`${id}: ${JSON.stringify(failure)}`);
  return errors[0]?.extensions.status ?? 0;
}

function selection(type: GraphQLOutputType, depth: number, inList: boolean): string {
  const named = getNamedType(type);
  if (isAbstractType(named)) return '{ __typename }';
  if (!isObjectType(named)) return '';
  const fields = Object.values(named.getFields()).filter((field) => {
    const inner = getNamedType(field.type);
    if (field.name === 'edges' || field.args.some(isRequiredArgument)) return false;
    return !isObjectType(inner) || (depth > 1 && !(inList && inner.name.endsWith('Connection')));
  });
  const parts = fields.map(
    (field) => `${field.name} ${selection(field.type, depth - 1, inList || field.name === 'nodes')}`,
  );
  return `{ __typename ${parts.join(' ')} }`;
}
