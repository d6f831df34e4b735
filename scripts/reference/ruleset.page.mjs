import { code, page, table } from './markdown.mjs';
import { isId, itemOf, RULESET_SCHEMA, shapesOf } from './ruleset-schema.mjs';

const HEAD = ['Field', 'Type', 'Meaning'];

/** The fields that most items have are listed once, at the top. */
const { name, aliases } = itemOf(RULESET_SCHEMA.properties.ladder).properties;
const NAMING = { name, aliases };
const isNamed = (shape) => shape.name?.description === name.description;

const bounds = ({ minimum, exclusiveMinimum, maximum }) =>
  minimum === undefined && exclusiveMinimum === undefined
    ? ''
    : ` ${minimum === undefined ? `over ${exclusiveMinimum}, up` : `from ${minimum}`} to ${maximum}`;

function typeOf(schema) {
  const { type, anyOf, propertyNames } = schema;
  const item = itemOf(schema);
  if (anyOf) return anyOf.map(typeOf).join(', or ');
  if (schema.enum ?? schema.const) return (schema.enum ?? [schema.const]).map(code).join(', ');
  if (type === 'array') return `list of ${typeOf(item)}`;
  if (item) return `map of ${typeOf(item)}, by ${typeOf(propertyNames)}`;
  if (type === 'integer') return `whole number${bounds(schema)}`;
  if (type === 'number') return `number${bounds(schema)}`;
  if (type === 'string') return isId(schema) ? 'id' : 'text';
  if (type === 'boolean') return 'true or false';
  return shapesOf(schema).every(isNamed) ? 'named object' : 'object';
}

/** The rows of a field and of all that it holds. A shape that has been listed is only referred to. */
function rowsOf(path, schema, isRequired, listed) {
  const item = itemOf(schema);
  const inner = item ?? schema;
  const innerPath = item ? `${path}${schema.type === 'array' ? '[]' : '.*'}` : path;
  const shapes = inner.oneOf ?? (inner.properties ? [inner] : []);
  const signature = JSON.stringify(shapesOf(inner));
  const earlier = listed.get(signature);
  if (shapes.length > 0 && !earlier) listed.set(signature, innerPath);

  const notes = [
    schema.description,
    schema.default !== undefined && `By default, ${code(JSON.stringify(schema.default))}.`,
    earlier && `It has the fields of [${code(earlier)}](#${earlier.split('.')[0].toLowerCase()}).`,
  ];
  const own = [
    isRequired ? `**${code(path)}**` : code(path),
    typeOf(schema),
    notes.filter(Boolean).join(' '),
  ];
  const below = shapes.flatMap(({ properties, required = [] }, at) =>
    Object.entries(properties)
      .filter(([key]) => !(isNamed(properties) && key in NAMING))
      .filter(
        ([key, field]) => at === 0 || JSON.stringify(field) !== JSON.stringify(shapes[0].properties[key]),
      )
      .flatMap(([key, field]) => rowsOf(`${innerPath}.${key}`, field, required.includes(key), listed)),
  );
  return earlier ? [own] : [own, ...below];
}

export function pages() {
  const { properties, required } = RULESET_SCHEMA;
  const listed = new Map();
  return {
    'docs/reference/ruleset.md': page(
      'Ruleset fields',
      'the ruleset schema',
      '[House rules](../house-rules.md) can set each of these fields. A field in **bold** is required wherever its parent is present. In a path, `*` stands for the key of a map, and `[]` for an item of a list.',
      'An id is lower-case words joined by hyphens. A named object also has these fields:',
      table(
        HEAD,
        Object.entries(NAMING).flatMap(([key, field]) => rowsOf(key, field, field === name, listed)),
      ),
      Object.entries(properties).flatMap(([part, schema]) => [
        `## ${code(part)}`,
        table(HEAD, rowsOf(part, schema, required.includes(part), listed)),
      ]),
    ),
  };
}
