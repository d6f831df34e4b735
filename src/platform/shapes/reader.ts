import type { Type } from '@nestjs/common';
import { validate, validateSync } from 'class-validator';
import { nameKey } from '../../rules/kernel/names';
import { isObject } from '../../rules/kernel/objects';
import { invalidFields, type Refusal } from '../../rules/kernel/refusal';
import { checksOf, type ValueCheck } from './constraints';
import { MAX_REQUEST_FAULTS, pointerTo, RequestFaults } from './faults';
import { fieldsOf, type FieldSpec } from './field';
import { addValidationErrors, PlainProperties, VALIDATOR_OPTIONS } from './plain-properties';
import { unstorable } from './storable';

type InputSource = 'json' | 'query-string' | 'graphql-arguments';

interface ReadContext {
  readonly source: InputSource;
  readonly faults: RequestFaults;
  /** The objects whose plain properties class-validator has yet to check. */
  readonly unchecked: { readonly object: object; readonly pointer: string }[];
}

interface CompiledField extends FieldSpec {
  readonly checks: readonly ValueCheck[];
}

interface CompiledShape {
  readonly fields: ReadonlyMap<string, CompiledField>;
  readonly plain: PlainProperties;
  readonly names: readonly string[];
}

const compiled = new Map<Type, CompiledShape>();

function compile(shape: Type): CompiledShape {
  const known = compiled.get(shape);
  if (known) return known;
  const fields = new Map(
    fieldsOf(shape).map((spec) => [spec.name, { ...spec, checks: checksOf(shape, spec.name) }]),
  );
  const plain = new PlainProperties(shape, fields);
  const result = { fields, plain, names: [...fields.keys(), ...plain.names] };
  compiled.set(shape, result);
  return result;
}

export const fieldNames = (shape: Type): readonly string[] => compile(shape).names;

/** Tells whether a class declares anything to validate, with our decorators or with class-validator's. */
export const isShape = (type: Type): boolean => compile(type).names.length > 0;

/** Checks a request against its class. The result is a plain object, without the fields that were left out. */
export async function readRequest<Shape>(
  shape: Type<Shape>,
  value: unknown,
  source: InputSource,
): Promise<Shape | Refusal> {
  const context: ReadContext = { source, faults: new RequestFaults(), unchecked: [] };
  const result = readObject(shape, value ?? {}, '', context) as Shape;
  for (const { object, pointer } of context.unchecked)
    addValidationErrors(await validate(object, VALIDATOR_OPTIONS), pointer, context.faults);
  return refusalOf(context) ?? result;
}

/** Checks JSON as `readRequest` does, for a caller that cannot wait. It skips asynchronous validators. */
export function readShape<Shape>(shape: Type<Shape>, value: unknown): Shape | Refusal {
  const context: ReadContext = { source: 'json', faults: new RequestFaults(), unchecked: [] };
  const result = readObject(shape, value ?? {}, '', context) as Shape;
  for (const { object, pointer } of context.unchecked)
    addValidationErrors(validateSync(object, VALIDATOR_OPTIONS), pointer, context.faults);
  return refusalOf(context) ?? result;
}

/** Checks an object that a query string gives as JSON. */
export const readQueryObject = <Shape>(shape: Type<Shape>, text: string): Shape | Refusal =>
  readShape(shape, fromJson(text));

const refusalOf = ({ faults }: ReadContext): Refusal | undefined =>
  faults.list.length > 0 ? invalidFields('invalid-request', faults.list) : undefined;

function readObject(shape: Type, value: unknown, pointer: string, context: ReadContext): unknown {
  const { faults } = context;
  if (typeof value !== 'object' || value === null || Array.isArray(value)) {
    faults.addSentence(pointer, 'must be a JSON object');
    return undefined;
  }
  const given = value as Record<string, unknown>;
  const { fields, plain, names } = compile(shape);
  const isArguments = context.source === 'graphql-arguments' && pointer === '';
  const result: Record<string, unknown> = {};

  for (const spec of fields.values()) {
    const name = (isArguments && spec.graphqlName) || spec.name;
    const item = given[name];
    if (item === null && spec.nullable) result[spec.name] = null;
    else if (item !== undefined && item !== null)
      result[spec.name] = readField(spec, item, given, `${pointer}/${name}`, context);
    else if (!spec.optional) faults.addSentence(`${pointer}/${name}`, 'is required');
  }

  const object = plain.names.size > 0 && plain.read(given, result, pointer, faults);
  if (object) context.unchecked.push({ object, pointer });

  // GraphQL has already refused unknown arguments, and any others belong to other parameters.
  if (!isArguments) refuseUnknownFields(given, names, pointer, faults);
  return result;
}

function refuseUnknownFields(
  given: object,
  known: readonly string[],
  pointer: string,
  faults: RequestFaults,
): void {
  const unknown = Object.keys(given).filter((name) => !known.includes(name));
  for (const name of unknown.slice(0, MAX_REQUEST_FAULTS)) {
    const meant = known.find((candidate) => nameKey(candidate) === nameKey(name));
    const hint = meant ? `Did you mean "${meant}"?` : `The fields are: ${known.join(', ')}`;
    faults.addSentence(pointerTo(pointer, name), `is not a field here. ${hint}`);
  }
}

function readField(
  spec: CompiledField,
  value: unknown,
  parent: object,
  pointer: string,
  context: ReadContext,
): unknown {
  const inQuery = context.source === 'query-string';
  if (!spec.list)
    return readValue(spec, inQuery && spec.nested ? fromJson(value) : value, parent, pointer, context);

  const items = inQuery ? [value].flat().flatMap((item) => (spec.nested ? fromJson(item) : item)) : value;
  if (!Array.isArray(items)) context.faults.addSentence(pointer, 'must be a list');
  else if (items.length > spec.maxItems)
    context.faults.addSentence(pointer, `may hold at most ${spec.maxItems} items, not ${items.length}`);
  else return items.map((item, at) => readValue(spec, item, parent, `${pointer}/${at}`, context));
  return undefined;
}

function readValue(
  spec: CompiledField,
  given: unknown,
  parent: object,
  pointer: string,
  context: ReadContext,
): unknown {
  const value = spec.normalize ? spec.normalize(given, context.source === 'query-string') : given;
  if (spec.nested && (!spec.orName || isObject(value)))
    return readObject(spec.nested(), value, pointer, context);
  const fault = unstorable(given, pointer);
  if (fault) {
    context.faults.add(fault);
    return undefined;
  }
  for (const check of spec.checks) {
    const predicate = check(value, parent);
    if (predicate === undefined) continue;
    context.faults.addSentence(pointer, predicate);
    break;
  }
  return value;
}

function fromJson(value: unknown): unknown {
  try {
    return typeof value === 'string' ? JSON.parse(value) : value;
  } catch {
    return value;
  }
}
