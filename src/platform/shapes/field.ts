import type { Type } from '@nestjs/common';
import { Field, type ReturnTypeFuncValue } from '@nestjs/graphql';
import { ApiProperty } from '@nestjs/swagger';

const DEFAULT_MAX_ITEMS = 100;

export interface FieldOptions {
  /** May be left out. In a request, null then counts as left out, unless the field is also `nullable`. */
  readonly optional?: boolean;
  readonly nullable?: boolean;
  /** A list of such values. In a request, a number is the most it may hold, and `true` allows 100. */
  readonly list?: boolean | number;
  readonly example?: unknown;
  /** Where GraphQL's convention has another name for an argument. */
  readonly graphqlName?: string;
}

/** One kind of value, as each of the three consumers needs it described. */
export interface FieldKind {
  readonly graphql: () => ReturnTypeFuncValue;
  readonly openapi: object;
  readonly validators?: readonly PropertyDecorator[];
  /** Maps the ordinary ways of writing a value to one. What it does not know, it leaves for the validators. */
  readonly tidy?: (value: unknown, fromQueryString: boolean) => unknown;
  readonly nested?: () => Type;
}

export interface FieldSpec extends FieldKind, FieldOptions {
  readonly name: string;
  readonly maxItems: number;
}

const declared = new WeakMap<object, FieldSpec[]>();

/** Declares a field once for class-validator, Swagger and GraphQL. */
export function field(kind: FieldKind, description: string, options: FieldOptions): PropertyDecorator {
  const { optional = false, nullable = false, list = false, example, graphqlName } = options;
  return (prototype, key) => {
    const maxItems = typeof list === 'number' ? list : DEFAULT_MAX_ITEMS;
    declared.set(prototype, [
      ...(declared.get(prototype) ?? []),
      { ...kind, ...options, name: String(key), maxItems },
    ]);
    for (const validator of kind.validators ?? []) validator(prototype, key);

    Field(() => (list ? [kind.graphql()] : kind.graphql()), {
      description,
      nullable: optional || nullable,
      name: graphqlName,
    })(prototype, key);

    const many = kind.nested ? { ...kind.openapi, isArray: true } : { type: 'array', items: kind.openapi };
    const schema = {
      ...(list ? many : kind.openapi),
      ...(typeof list === 'number' && { maxItems }),
      ...(nullable && { nullable }),
      ...(example !== undefined && { example }),
    };
    ApiProperty({ ...schema, description, required: !optional })(prototype, key);
  };
}

/** A class's fields, the inherited ones included. One declared again replaces the one it inherits. */
export function fieldsOf(shape: Type): FieldSpec[] {
  const fields = new Map<string, FieldSpec>();
  const collect = (prototype: object | null): void => {
    if (!prototype) return;
    collect(Object.getPrototypeOf(prototype) as object | null);
    for (const spec of declared.get(prototype) ?? []) fields.set(spec.name, spec);
  };
  collect(shape.prototype as object);
  return [...fields.values()];
}
