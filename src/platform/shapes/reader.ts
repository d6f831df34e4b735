import type { Type } from '@nestjs/common';
import { getMetadataStorage } from 'class-validator';
import { nameKey } from '../../rules/kernel/names';
import { type Fault, invalidFields, pointerStep, type Refusal } from '../../rules/kernel/refusal';
import { fieldsOf, type FieldSpec } from './field';
import { unstorable } from './storable';

const MAX_FAULTS = 100;

export type InputSource = 'json' | 'query-string' | 'graphql-arguments';

interface Reading {
  readonly origin: InputSource;
  readonly faults: Fault[];
}

/** Gives the end of a sentence that starts with the field's name, if the value is bad. */
type Check = (value: unknown, object: object) => string | undefined;

interface CompiledField extends FieldSpec {
  readonly checks: readonly Check[];
}

const compiled = new Map<Type, ReadonlyMap<string, CompiledField>>();

/** class-validator looks its metadata up again for every object, which costs more than a roll. This does it once. */
function compile(shape: Type): ReadonlyMap<string, CompiledField> {
  const known = compiled.get(shape);
  if (known) return known;
  const storage = getMetadataStorage();
  const rules = storage.getTargetValidationMetadatas(shape, '', true, false);
  const checksOf = (property: string): Check[] =>
    rules
      .filter((rule) => rule.propertyName === property)
      .flatMap(({ constraintCls, constraints, message }) =>
        storage.getTargetValidatorConstraints(constraintCls).map(({ instance }): Check => (value, object) => {
          const valid = instance.validate(value, {
            value,
            object,
            property,
            constraints,
            targetName: shape.name,
          });
          if (valid === true) return undefined;
          return typeof message === 'string' ? message : 'is not valid';
        }),
      );
  const fields = new Map(
    fieldsOf(shape).map((spec) => [spec.name, { ...spec, checks: checksOf(spec.name) }]),
  );
  compiled.set(shape, fields);
  return fields;
}

export const isShape = (type: Type): boolean => compile(type).size > 0;

/** Checks a request against its class. The result is plain JSON, in which a field that was left out is absent. */
export function readShape<Shape>(
  shape: Type<Shape>,
  value: unknown,
  origin: InputSource = 'json',
): Shape | Refusal {
  const reading: Reading = { origin, faults: [] };
  const result = readObject(shape, value ?? {}, '', reading);
  return reading.faults.length > 0 ? invalidFields('invalid-request', reading.faults) : (result as Shape);
}

function readObject(shape: Type, value: unknown, pointer: string, reading: Reading): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) {
    complain(reading, pointer, 'must be a JSON object');
    return undefined;
  }
  const given = value as Record<string, unknown>;
  const fields = compile(shape);
  const isArguments = reading.origin === 'graphql-arguments' && pointer === '';
  const result: Record<string, unknown> = {};
  let found = 0;

  for (const spec of fields.values()) {
    const name = (isArguments && spec.graphqlName) || spec.name;
    const item = given[name];
    if (item !== undefined) found++;
    if (item === null && spec.nullable) result[spec.name] = null;
    else if (item !== undefined && item !== null)
      result[spec.name] = readField(spec, item, given, `${pointer}/${name}`, reading);
    else if (!spec.optional) complain(reading, `${pointer}/${name}`, 'is required');
  }

  // GraphQL has refused unknown arguments already, and the rest belong to other parameters.
  const names = Object.keys(given);
  if (isArguments || names.length === found) return result;
  for (const name of names.filter((name) => !fields.has(name)).slice(0, MAX_FAULTS)) {
    const meant = [...fields.keys()].find((known) => nameKey(known) === nameKey(name));
    const hint = meant ? `Did you mean "${meant}"` : `The fields are: ${[...fields.keys()].join(', ')}`;
    complain(
      reading,
      pointer + pointerStep(name.slice(0, 100).toWellFormed()),
      `is not a field here. ${hint}`,
      meant ? '?' : '.',
    );
  }
  return result;
}

function readField(
  spec: CompiledField,
  value: unknown,
  parent: object,
  pointer: string,
  reading: Reading,
): unknown {
  const inQuery = reading.origin === 'query-string';
  if (!spec.list)
    return readValue(spec, inQuery && spec.nested ? fromJson(value) : value, parent, pointer, reading);

  const items = inQuery ? [value].flat().flatMap((item) => (spec.nested ? fromJson(item) : item)) : value;
  if (!Array.isArray(items)) complain(reading, pointer, 'must be a list');
  else if (items.length > spec.maxItems)
    complain(reading, pointer, `may hold at most ${spec.maxItems} items, not ${items.length}`);
  else return items.map((item, at) => readValue(spec, item, parent, `${pointer}/${at}`, reading));
  return undefined;
}

function readValue(
  spec: CompiledField,
  given: unknown,
  parent: object,
  pointer: string,
  reading: Reading,
): unknown {
  if (spec.nested) return readObject(spec.nested(), given, pointer, reading);
  const fault = unstorable(given, pointer);
  if (fault) {
    if (reading.faults.length < MAX_FAULTS) reading.faults.push(fault);
    return undefined;
  }
  const value = spec.tidy ? spec.tidy(given, reading.origin === 'query-string') : given;
  for (const check of spec.checks) {
    const complaint = check(value, parent);
    if (complaint === undefined) continue;
    complain(reading, pointer, complaint);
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

function complain({ faults }: Reading, pointer: string, complaint: string, stop = '.'): void {
  const subject = pointer === '' ? 'The body' : `"${pointer.slice(1)}"`;
  if (faults.length < MAX_FAULTS) faults.push({ pointer, detail: `${subject} ${complaint}${stop}` });
}
