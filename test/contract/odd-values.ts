import type { SampleRequest } from '../operations/sample';
import { describing, type Json, type Operation } from './requests';

const MILLION = 1_000_000;
const DIE = '🎲';

const ANY_TEXT = ['constructor', 'toString', '__proto__', '0', ' ', '%_\\\'"<b>*@everyone', '\u0000', DIE[0]];
const DICE = [
  '100D',
  '100D+2',
  '500D',
  '0D',
  '0D+2',
  '1D-10000',
  '1D+10000',
  '-9D',
  '+100D',
  '-10000',
  '1000000',
  'd256',
  '200d256',
  '100',
  'd2',
  '2147483648D',
];
const NAMES = ['Kestrel', 'Bandit', 'current', 'dodge', 'pistol', 'dead', 'Brawn'];
const IS_DICE = /dice|rating|damage|resistance|first|second|value|armor|to$/i;

/** What the document says, in spite of `$ref` and `allOf`. */
function resolve(document: Json, schema: Json): Json {
  if (schema.allOf) return { ...schema, allOf: undefined, ...resolve(document, schema.allOf[0]) };
  return schema.$ref ? document.components.schemas[schema.$ref.split('/').at(-1)] : schema;
}

/** An ordinary value, for the fields around the odd one. */
function ordinary(document: Json, described: Json, name: string): Json {
  const schema = resolve(document, described);
  if (schema.example !== undefined) return schema.example;
  if (schema.oneOf?.some(({ $ref }: Json) => $ref)) return ordinary(document, schema.oneOf[0], name);
  if (schema.enum) return schema.enum[0];
  if (schema.type === 'array') return [ordinary(document, schema.items, name)];
  if (schema.type === 'object') {
    const needed: string[] = schema.required ?? [];
    return Object.fromEntries(needed.map((key) => [key, ordinary(document, schema.properties[key], key)]));
  }
  if (schema.type === 'string') return IS_DICE.test(name) ? '3D' : name === 'purpose' ? 'attack' : 'Bandit';
  return schema.type === 'boolean' ? true : Math.max(schema.minimum ?? 1, 1);
}

function oddTexts(schema: Json, name: string): unknown[] {
  // Any longer, and the body's size would be refused first.
  const maxLength = Math.min(schema.maxLength ?? 200, 100_000);
  // Emoji from an odd offset and from an even one, so that any cut falls inside one of them.
  const long = [DIE.repeat(maxLength), `x${DIE.repeat(maxLength - 1)}`, `x${DIE.repeat(maxLength / 2 - 1)}`];
  return [
    ...long,
    'ﷺ'.repeat(maxLength),
    '*'.repeat(maxLength),
    ...ANY_TEXT,
    ...(IS_DICE.test(name) ? DICE : NAMES),
  ];
}

function oddValues(document: Json, schema: Json, name: string, current: Json): unknown[] {
  if (schema.oneOf)
    return schema.oneOf.flatMap((one: Json) => oddValues(document, resolve(document, one), name, undefined));
  if (schema.enum) return schema.enum;
  if (schema.type === 'boolean') return [true, false];
  if (schema.type === 'string') {
    const times = ['1000-01-01', '9999-12-31T23:59:59.999Z', '0000-00-00'];
    return schema.format === 'date-time' ? times : oddTexts(schema, name);
  }
  if (schema.type === 'array') {
    const item = current?.[0] ?? ordinary(document, schema.items, name);
    return [[], [item, item], Array(Math.min(schema.maxItems ?? 100, 500)).fill(item)];
  }
  if (schema.type === 'object') {
    const inherited = JSON.parse('[{"__proto__": 1}, {"constructor": 1}, {"toString": {"name": 1}}]');
    return schema.properties
      ? [{}]
      : [{}, { '': null }, { fate: -1 }, { character: 2 ** 31 }, { character: MILLION }, ...inherited];
  }
  const { minimum = -MILLION, maximum = MILLION } = schema;
  const fractions = schema.type === 'number' ? [0.5, 1e-300] : [];
  return [...new Set([minimum, maximum, 0, -1, 2, Math.min(maximum, 499), ...fractions])];
}

export interface Change {
  readonly pointer: string;
  readonly value: unknown;
  /** The whole of what was changed. */
  readonly result: Json;
}

function* changesOf(document: Json, described: Json, name: string, current: Json): Generator<Change> {
  const schema = resolve(document, described);
  const values = [...oddValues(document, schema, name, current), ...(schema.nullable ? [null] : [])];
  for (const value of values) yield { pointer: '', value, result: value };
  const around = current ?? ordinary(document, schema, name);
  // Where a name may stand in for an object, the object's fields are tried too.
  for (const one of (schema.oneOf ?? []).filter(({ $ref }: Json) => $ref))
    yield* changesOf(document, one, name, typeof current === 'object' ? current : undefined);
  if (schema.items) {
    for (const change of changesOf(document, schema.items, name, around[0]))
      yield { ...change, pointer: `/0${change.pointer}`, result: [change.result, ...around.slice(1)] };
  }
  for (const [key, property] of Object.entries(schema.properties ?? {})) {
    for (const change of changesOf(document, property, key, around[key]))
      yield { ...change, pointer: `/${key}${change.pointer}`, result: { ...around, [key]: change.result } };
  }
}

/** Every way to set one field of a working request, given or not, to an awkward value of its own type. */
export function oddChanges(document: Json, operation: Operation, request: SampleRequest): Change[] {
  const parametersIn = (place: string) => ({
    type: 'object',
    properties: Object.fromEntries(
      operation.parameters
        .filter((one: Json) => one.in === place)
        .map((one: Json) => [one.name, describing(one).schema]),
    ),
  });
  const body = operation.requestBody?.content['application/json'].schema;
  const properties = { params: parametersIn('path'), query: parametersIn('query'), ...(body && { body }) };
  return [...changesOf(document, { type: 'object', properties }, '', request)].filter(
    ({ pointer }) => !['', '/params', '/query'].includes(pointer),
  );
}
