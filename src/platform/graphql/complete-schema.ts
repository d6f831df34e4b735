import {
  type GraphQLArgument,
  GraphQLInt,
  type GraphQLInputType,
  type GraphQLSchema,
  GraphQLString,
} from 'graphql';
import type { OperationCatalog } from '../http/operation-catalog';
import { addEnums } from './enums';

function argument(name: string, type: GraphQLInputType, description: string): GraphQLArgument {
  return {
    name,
    type,
    description,
    defaultValue: undefined,
    deprecationReason: undefined,
    extensions: {},
    astNode: undefined,
  };
}

const WRITE_ARGUMENTS = [
  argument(
    'idempotencyKey',
    GraphQLString,
    'Makes it safe to send again: for 24 hours the same request gets the first result.',
  ),
  argument(
    'ifVersion',
    GraphQLInt,
    'Where it changes a character or an encounter: the `version` last seen. Any other mutation refuses it.',
  ),
];

/**
 * Gives every mutation the arguments that REST takes as headers, every root field the summary of its route, and every
 * fixed set an enum. A root field without a route stops the start, because nothing says who may call it.
 */
export function completeSchema(schema: GraphQLSchema, operations: OperationCatalog): GraphQLSchema {
  const mutations = Object.values(schema.getMutationType()?.getFields() ?? {});
  for (const field of mutations) field.args = [...field.args, ...WRITE_ARGUMENTS];
  for (const root of [schema.getQueryType(), schema.getMutationType(), schema.getSubscriptionType()]) {
    for (const field of Object.values(root?.getFields() ?? {})) {
      const { summary } = operations.named(field.name);
      field.description ??= `${summary}.`;
    }
  }
  return addEnums(schema);
}
