import type { Type } from '@nestjs/common';
import { Field, type ReturnTypeFuncValue } from '@nestjs/graphql';
import { ApiExtraModels, ApiProperty } from '@nestjs/swagger';
import { hasIsOptional } from './constraints';

const DEFAULT_MAX_ITEMS = 100;
const FIELDS = Symbol('fields');

export interface FieldOptions {
  /** The field may be left out, as with `@IsOptional()`. A null counts as left out, unless it is `nullable`. */
  readonly optional?: boolean;
  readonly nullable?: boolean;
  /** The field is a list. In a request, a number is the most items that it may hold, and `true` allows 100. */
  readonly list?: boolean | number;
  readonly example?: unknown;
  /** The argument's name in GraphQL, where convention differs from REST, as `first` does from `limit`. */
  readonly graphqlName?: string;
}

/** Describes one type of value to GraphQL, to OpenAPI and to class-validator. */
interface FieldType {
  readonly graphql: () => ReturnTypeFuncValue;
  readonly openapi: object;
  readonly validators?: readonly PropertyDecorator[];
  /** Maps the usual spellings of a value to one. It leaves any other value for the validators to refuse. */
  readonly normalize?: (value: unknown, fromQueryString: boolean) => unknown;
  readonly nested?: () => Type;
  /** Whether a name may stand in for the nested object. */
  readonly orName?: boolean;
}

export interface FieldSpec extends FieldType, FieldOptions {
  readonly name: string;
  readonly description: string;
  readonly maxItems: number;
}

/** Declares a field once for class-validator, Swagger and GraphQL. */
export function field(type: FieldType, description: string, options: FieldOptions): PropertyDecorator {
  return (prototype, key) => {
    const maxItems = typeof options.list === 'number' ? options.list : DEFAULT_MAX_ITEMS;
    const spec = { ...type, ...options, name: String(key), description, maxItems };
    Reflect.defineMetadata(FIELDS, new Map(declaredOn(prototype)).set(spec.name, spec), prototype);
    for (const validator of type.validators ?? []) validator(prototype, key);
    document(prototype, spec);
  };
}

/** Lists a class's fields with those that it inherits. A field declared again replaces the inherited one. */
export function fieldsOf(shape: Type): FieldSpec[] {
  return [...declaredOn(shape.prototype as object).values()].map((spec) =>
    hasIsOptional(shape, spec.name) ? { ...spec, optional: true } : spec,
  );
}

/** Shows `@IsOptional()` in both schemas. A field's own decorator cannot, because it may run first. */
export function documentOptionalFields(shape: Type): void {
  for (const spec of fieldsOf(shape)) {
    if (hasIsOptional(shape, spec.name)) document(shape.prototype as object, spec);
  }
}

function declaredOn(prototype: object): ReadonlyMap<string, FieldSpec> {
  return (Reflect.getMetadata(FIELDS, prototype) as Map<string, FieldSpec> | undefined) ?? new Map();
}

function document(prototype: object, spec: FieldSpec): void {
  const { name, description, optional, nullable, list, maxItems, example, graphql, openapi } = spec;
  Field(() => (list ? [graphql()] : graphql()), {
    description,
    // Nest lets a second declaration set `nullable` only if the first left it undefined.
    nullable: optional || nullable || undefined,
    name: spec.graphqlName,
  })(prototype, name);

  const listSchema =
    spec.nested && !spec.orName ? { ...openapi, isArray: true } : { type: 'array', items: openapi };
  const schema = {
    ...(list ? listSchema : openapi),
    ...(typeof list === 'number' && { maxItems }),
    ...(nullable && { nullable }),
    ...(example !== undefined && { example }),
  };
  // Swagger does not follow a reference inside `oneOf`.
  if (spec.nested && spec.orName) ApiExtraModels(spec.nested())(prototype.constructor);
  ApiProperty({ ...schema, description, required: !optional })(prototype, name);
}
