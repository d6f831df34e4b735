import {
  type GraphQLFieldConfig,
  GraphQLList,
  type GraphQLNamedType,
  GraphQLNonNull,
  GraphQLObjectType,
  GraphQLSchema,
  type GraphQLType,
  isIntrospectionType,
  isListType,
  isNonNullType,
  isObjectType,
} from 'graphql';
import type { GraphQLContext } from './context';

/** A module provides this to add to the schema that Nest has built from the classes. */
export abstract class SchemaExtension {
  abstract extend(schema: GraphQLSchema): GraphQLSchema;
}

/** Lists the types that an answer is made of, without the roots. */
export function viewTypes(schema: GraphQLSchema): GraphQLObjectType[] {
  const roots = [schema.getQueryType(), schema.getMutationType(), schema.getSubscriptionType()];
  return Object.values(schema.getTypeMap())
    .filter(isObjectType)
    .filter((type) => !isIntrospectionType(type) && !roots.includes(type));
}

export function addField<Source>(
  type: GraphQLObjectType,
  name: string,
  config: GraphQLFieldConfig<Source, GraphQLContext>,
): void {
  const fields = type.getFields();
  if (name in fields) throw new Error(`${type.name} already has a field ${name}.`);
  Object.assign(fields, new GraphQLObjectType({ name: type.name, fields: { [name]: config } }).getFields());
}

/** Puts another type inside the same lists and non-nulls. */
export function rewrapped(type: GraphQLType, named: GraphQLNamedType): GraphQLType {
  if (isNonNullType(type)) return new GraphQLNonNull(rewrapped(type.ofType, named));
  return isListType(type) ? new GraphQLList(rewrapped(type.ofType, named)) : named;
}

/** A schema lists its types when it is made, so it is made again once its fields have changed. */
export const rebuilt = (schema: GraphQLSchema): GraphQLSchema => new GraphQLSchema(schema.toConfig());
