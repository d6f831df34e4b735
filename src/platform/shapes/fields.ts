import type { Type } from '@nestjs/common';
import { Float, Int as GraphQLInt } from '@nestjs/graphql';
import { getSchemaPath } from '@nestjs/swagger';
import {
  IsBoolean,
  IsIn,
  IsInt,
  isInt,
  IsISO8601,
  isISO8601,
  IsNumber,
  IsObject,
  IsString,
  length,
  Matches,
  Max,
  MaxLength,
  Min,
  MinLength,
  ValidateBy,
} from 'class-validator';
import { listed } from '../../rules/kernel/chat';
import { LIMITS } from '../../rules/kernel/limits';
import { nameKey } from '../../rules/kernel/names';
import { describeChoices } from './choices';
import { field, type FieldOptions } from './field';
import { DifficultyScalar, JsonScalar } from './scalars';

/** This bound is far past any number in a game, and keeps sums within GraphQL's 32 bits. */
const MAX_NUMBER = 1_000_000;
const NUMERAL = /^\s*[+-]?\d+(\.\d+)?\s*$/;

interface Bounds extends FieldOptions {
  readonly min?: number;
  readonly max?: number;
}

const must = (what: string) => ({ message: `must ${what}` });
const numeral = (value: unknown): unknown =>
  typeof value === 'string' && NUMERAL.test(value) ? Number(value) : value;
const numeralInQuery = (value: unknown, fromQueryString: boolean): unknown =>
  fromQueryString ? numeral(value) : value;

function textValidators(min: number, max: number): PropertyDecorator[] {
  return [
    IsString(must('be text, in quotes')),
    MinLength(min, must(min === 1 ? 'not be empty' : `have at least ${min} characters`)),
    MaxLength(max, must(`have at most ${max} characters`)),
  ];
}

/**
 * Declares a text. In a request it has 1 to 200 characters, unless `min` or `max` says otherwise.
 * With `orNumber`, a number is read as its digits, as for a rating of `3`.
 */
export function Text(
  description: string,
  options: Bounds & { readonly orNumber?: boolean } = {},
): PropertyDecorator {
  const { min = 1, max = LIMITS.labelLength, orNumber } = options;
  return field(
    {
      graphql: () => String,
      openapi: { type: 'string', ...(options.max !== undefined && { maxLength: max }) },
      validators: textValidators(min, max),
      normalize: (value) => (orNumber && typeof value === 'number' ? String(value) : value),
    },
    description,
    options,
  );
}

const tidyName = (value: unknown): unknown =>
  typeof value === 'string'
    ? value
        .replace(/[\s\u0085]+/g, ' ')
        .trim()
        .normalize()
    : value;

const NAME_SCHEMA = { type: 'string', maxLength: LIMITS.nameLength };

/** Declares a name or an id. Stray spaces and line breaks are removed from it. */
export function Name(description: string, options: FieldOptions = {}): PropertyDecorator {
  return field(
    {
      graphql: () => String,
      openapi: NAME_SCHEMA,
      validators: [
        ...textValidators(1, LIMITS.nameLength),
        Matches(/[^\s_\p{Pd}\p{Cf}]/u, must('have a letter, a digit or a symbol')),
      ],
      normalize: tidyName,
    },
    description,
    options,
  );
}

function number(kind: 'integer' | 'number', description: string, options: Bounds): PropertyDecorator {
  const { min = -MAX_NUMBER, max = MAX_NUMBER } = options;
  const whole = kind === 'integer';
  return field(
    {
      graphql: () => (whole ? GraphQLInt : Float),
      openapi: {
        type: kind,
        ...(options.min !== undefined && { minimum: min }),
        ...(options.max !== undefined && { maximum: max }),
      },
      validators: [
        whole ? IsInt(must('be a whole number')) : IsNumber({}, must('be a number')),
        Min(min, must(`be at least ${min}`)),
        Max(max, must(`be at most ${max}`)),
      ],
      normalize: numeralInQuery,
    },
    description,
    options,
  );
}

/** Declares a whole number. In a request it is within a million of zero, unless `min` or `max` says otherwise. */
export const Int = (description: string, options: Bounds = {}): PropertyDecorator =>
  number('integer', description, options);

export const Decimal = (description: string, options: Bounds = {}): PropertyDecorator =>
  number('number', description, options);

export function Flag(description: string, options: FieldOptions = {}): PropertyDecorator {
  const normalize = (value: unknown, fromQueryString: boolean): unknown => {
    if (!fromQueryString || typeof value !== 'string') return value;
    if (/^(|true|1|yes)$/i.test(value)) return true;
    return /^(false|0|no)$/i.test(value) ? false : value;
  };
  const validators = [IsBoolean(must('be true or false'))];
  return field(
    { graphql: () => Boolean, openapi: { type: 'boolean' }, validators, normalize },
    description,
    options,
  );
}

/**
 * Declares a choice from a fixed set, which may be typed in any letter case and spacing.
 * GraphQL has it as a string, and beside that as an enum.
 */
export function OneOf(
  values: readonly string[],
  description: string,
  options: FieldOptions = {},
): PropertyDecorator {
  const byKey = new Map(values.map((value) => [nameKey(value), value]));
  return field(
    {
      graphql: () => String,
      openapi: { type: 'string', enum: options.nullable && !options.list ? [...values, null] : values },
      validators: [IsIn(values, must(`be ${listed(values, 'or')}`))],
      normalize: (value) =>
        typeof value === 'string' && !values.includes(value) ? (byKey.get(nameKey(value)) ?? value) : value,
    },
    describeChoices(description, values),
    options,
  );
}

/** Declares a time in ISO 8601, which is converted to UTC. A date alone means its midnight in UTC. */
export function Instant(description: string, options: FieldOptions = {}): PropertyDecorator {
  const normalize = (value: unknown): unknown => {
    // `Date` would take 31 February for 3 March.
    if (
      typeof value !== 'string' ||
      !/^\d{4}-\d\d-\d\d/.test(value) ||
      !isISO8601(value.slice(0, 10), { strict: true })
    )
      return value;
    // A query string turns the + of an offset into a space.
    const text = value.replace(/^(.{10}) /, '$1T').replace(/ (\d\d:?\d\d)$/, '+$1');
    const time = new Date(/T[\d:.]+$/.test(text) ? `${text}Z` : text);
    return Number.isNaN(time.getTime()) ? value : time.toISOString();
  };
  const message = must('be a time such as 2026-01-31T20:15:00Z');
  const validators = [
    Matches(/^[1-9]\d{3}-.{19}$/, message),
    IsISO8601({ strict: true }, message),
    Matches(/\.\d{3}Z$/, message),
  ];
  return field(
    { graphql: () => String, openapi: { type: 'string', format: 'date-time' }, validators, normalize },
    description,
    options,
  );
}

/** Declares a free-form object or, with `anyValue`, any JSON value. */
export function Json(
  description: string,
  options: FieldOptions & { readonly anyValue?: boolean } = {},
): PropertyDecorator {
  const object = { type: 'object', additionalProperties: true };
  const anything = {
    oneOf: [
      object,
      { type: 'array', items: {} },
      { type: 'string' },
      { type: 'number' },
      { type: 'boolean' },
    ],
  };
  return field(
    {
      graphql: () => JsonScalar,
      openapi: options.anyValue ? anything : object,
      validators: options.anyValue ? [] : [IsObject(must('be a JSON object'))],
    },
    description,
    options,
  );
}

export function DifficultyField(description: string, options: FieldOptions = {}): PropertyDecorator {
  const validate = (value: unknown): boolean =>
    typeof value === 'number'
      ? isInt(value) && value >= 0 && value <= MAX_NUMBER
      : length(value, 1, LIMITS.nameLength);
  return field(
    {
      graphql: () => DifficultyScalar,
      openapi: { oneOf: [{ type: 'integer', minimum: 0 }, { type: 'string' }] },
      validators: [
        ValidateBy(
          { name: 'isDifficulty', validator: { validate } },
          must(`be a whole number from 0 to ${MAX_NUMBER}, or a name on the ladder`),
        ),
      ],
      normalize: numeral,
    },
    description,
    options,
  );
}

/** Declares an object of another class. A query string gives it as JSON. */
export function Nested(
  shape: () => Type,
  description: string,
  options: FieldOptions = {},
): PropertyDecorator {
  // Swagger treats a function as a lazy type only if the function is named `type`.
  return field({ graphql: shape, openapi: { type: () => shape() }, nested: shape }, description, options);
}

const orNameOf = (shape: Type) => ({
  nested: () => shape,
  orName: true,
  openapi: { oneOf: [NAME_SCHEMA, { $ref: getSchemaPath(shape) }] },
  validators: [IsString(must('be a name or a JSON object')), ...textValidators(1, LIMITS.nameLength)],
});

/** Declares an object that has a `name`. In REST the name alone is short for it. */
export function NamedNested(shape: Type, description: string, options: FieldOptions = {}): PropertyDecorator {
  const normalize = (value: unknown): unknown => (typeof value === 'string' ? { name: value } : value);
  const type = { ...orNameOf(shape), graphql: () => shape, normalize };
  return field(type, description, options);
}

/** Declares either the name of a thing, or an object that describes one. GraphQL has no union of inputs, and sees JSON. */
export function NameOrNested(
  shape: Type,
  description: string,
  options: FieldOptions = {},
): PropertyDecorator {
  const type = { ...orNameOf(shape), graphql: () => JsonScalar, normalize: tidyName };
  return field(type, description, options);
}

/** Declares a measure, or the name of one. */
export function NameOrNumber(description: string, options: FieldOptions = {}): PropertyDecorator {
  const validate = (value: unknown): boolean =>
    typeof value === 'number' ? value >= 0 : length(value, 1, LIMITS.nameLength);
  return field(
    {
      graphql: () => JsonScalar,
      openapi: { oneOf: [{ type: 'number', minimum: 0 }, NAME_SCHEMA] },
      validators: [
        ValidateBy(
          { name: 'isNameOrNumber', validator: { validate } },
          must('be a name, or a number from 0 up'),
        ),
      ],
      normalize: numeral,
    },
    description,
    options,
  );
}
