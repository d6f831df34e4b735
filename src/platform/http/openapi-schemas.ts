import { z } from 'zod';
import type { ShownEvent } from '../../rules/commands/shown-event';
import { rulesetSchema } from '../../rules/rulesets/ruleset';
import { EVENT_PARTS, EVENT_SCHEMAS } from '../event-types/generated';
import { TYPED_EVENT } from '../event-types/schema';
import { registeredCodes } from '../problems/errors-page';

type Schemas = Record<string, object>;
interface ViewSchema {
  properties?: Record<string, { description?: string; items?: { additionalProperties?: unknown } }>;
}

const pathOf = (name: string): string => `#/components/schemas/${name}`;
const referTo = (name: string, description?: string): object => ({
  description,
  allOf: [{ $ref: pathOf(name) }],
});

/** Types the fields that the views declare loosely, because the rules or a registry hold their shapes. */
export function withDerivedSchemas(declared: Schemas): Schemas {
  const views = structuredClone(declared) as Record<string, ViewSchema>;
  const derived = { ...typeEvents(views), ...typeErrorCodes(views.Problem), ...typeRuleset(views.Ruleset) };
  const taken = Object.keys(derived).find((name) => name in views);
  if (taken) throw new Error(`Two schemas are called ${taken}.`);
  return { ...views, ...derived };
}

/** Without an example, Swagger UI would make up one event of every type. */
const SOME_EVENTS: ShownEvent[] = [{ type: 'round-started', round: 2 }];

/** Every `events` that is a list of free-form objects becomes a list of typed events. */
function typeEvents(views: Record<string, ViewSchema>): Schemas {
  for (const { properties: { events } = {} } of Object.values(views)) {
    if (events?.items?.additionalProperties === true)
      Object.assign(events, { items: { $ref: pathOf(TYPED_EVENT.name) }, example: SOME_EVENTS });
  }
  const events = Object.entries(EVENT_SCHEMAS);
  const mapping = Object.fromEntries(events.map(([type, { title }]) => [type, pathOf(title)]));
  const members = events.map(([type, { title, properties, required = [], ...rest }]): [string, object] => [
    title,
    {
      ...rest,
      properties: { type: { type: 'string', enum: [type] }, ...properties },
      required: ['type', ...required],
    },
  ]);
  return {
    [TYPED_EVENT.name]: {
      description: TYPED_EVENT.description,
      oneOf: Object.values(mapping).map(($ref) => ({ $ref })),
      discriminator: { propertyName: 'type', mapping },
    },
    ...Object.fromEntries(members),
    ...EVENT_PARTS,
  };
}

function typeErrorCodes({ properties = {} }: ViewSchema = {}): Schemas {
  const codes = registeredCodes();
  properties.code = referTo('ErrorCode', properties.code?.description);
  return {
    ErrorCode: {
      type: 'string',
      description: 'Later releases add codes, so treat one that you do not know by its HTTP status.',
      enum: codes.map(({ code }) => code),
      'x-enum-descriptions': codes.map(({ statuses, meaning }) => `${statuses.join(', ')}: ${meaning}.`),
    },
  };
}

/** An answer needs no bounds, and not every language can read these patterns. The ruleset's own JSON Schema has them. */
const SHAPE_KEYWORDS = new Set([
  'type',
  'description',
  'enum',
  'nullable',
  'items',
  'properties',
  'required',
  'additionalProperties',
  'oneOf',
  'anyOf',
]);

/** Gives each part of a ruleset that is an object a schema of its own, such as `RulesetCombat`. */
function typeRuleset({ properties }: ViewSchema = {}): Schemas {
  if (!properties) return {};
  const { properties: parts = {} } = z.toJSONSchema(rulesetSchema, {
    target: 'openapi-3.0',
    override: ({ jsonSchema }) => {
      // A map that must have certain keys is an object with those fields.
      const { required, additionalProperties: value } = jsonSchema;
      if (required && value)
        jsonSchema.properties ??= Object.fromEntries(required.map((key) => [key, value]));
      for (const [keyword, setting] of Object.entries(jsonSchema)) {
        // Later releases add fields, which `additionalProperties: false` would have a client refuse.
        if (!SHAPE_KEYWORDS.has(keyword) || setting === false) Reflect.deleteProperty(jsonSchema, keyword);
      }
    },
  });
  const named: Schemas = {};
  for (const [part, schema] of Object.entries(parts as Record<string, z.core.JSONSchema.BaseSchema>)) {
    const name = `Ruleset${part.replace(/^./, (first) => first.toUpperCase())}`;
    if (schema.type === 'object') named[name] = schema;
    properties[part] = schema.type === 'object' ? referTo(name, schema.description) : schema;
  }
  return named;
}
