import DataLoader from 'dataloader';
import { type GraphQLSchema, isObjectType } from 'graphql';
import type { Sql } from '../database/database';
import type { GraphQLContext } from '../graphql/context';
import { readMetadata } from './read-metadata';

/** Resolves every `metadata` field of the schema, with one query for all the things of a list. */
export function resolveMetadata(schema: GraphQLSchema, sql: Sql): GraphQLSchema {
  for (const type of Object.values(schema.getTypeMap())) {
    const field = isObjectType(type) ? type.getFields().metadata : undefined;
    if (!field) continue;
    field.resolve = ({ id }: { id: string }, _args, context: GraphQLContext) => {
      const read = (ids: readonly string[]) => readMetadata(sql, context.caller?.campaignId ?? '', ids);
      // A later mutation of the request may change it, so nothing is cached.
      return context.loader(resolveMetadata, () => new DataLoader(read, { cache: false })).load(id);
    };
  }
  return schema;
}
