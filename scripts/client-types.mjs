// Writes src/client/schema.ts from the OpenAPI document, or from the file that is named.
import { readFileSync, writeFileSync } from 'node:fs';
import openapiTS, { astToString } from 'openapi-typescript';
import { format, resolveConfig } from 'prettier';

const TARGET = 'src/client/schema.ts';
const document = JSON.parse(readFileSync(process.argv[2] ?? 'openapi/openapi.json', 'utf8'));

function takesClientSeed(operation) {
  const name = operation?.requestBody?.content['application/json']?.schema.$ref?.split('/').at(-1);
  return document.components.schemas[name]?.properties?.clientSeed !== undefined;
}

const rolling = Object.keys(document.paths).filter((path) => takesClientSeed(document.paths[path].post));

// The client sends only JSON, and throws on every error.
for (const { requestBody, responses = {} } of Object.values(document.paths).flatMap(Object.values)) {
  delete requestBody?.content['text/plain'];
  for (const status of Object.keys(responses)) if (!status.startsWith('2')) delete responses[status];
}

// The client writes these as JSON itself, so its callers give objects and not text.
for (const { parameters } of Object.values(document.paths).flatMap(Object.values)) {
  for (const parameter of parameters) Object.assign(parameter, parameter['x-json']);
}

// Programs were compiled against these as free-form, and could stop compiling if they were narrowed. Their exact
// types stay in `Schemas`.
const { schemas } = document.components;
const freeForm = { type: 'object', additionalProperties: true };
schemas.TypedRuleset = structuredClone(schemas.Ruleset);
for (const [part, { allOf, description }] of Object.entries(schemas.Ruleset.properties))
  if (allOf) schemas.Ruleset.properties[part] = { ...freeForm, description };
for (const name of ['CommandResult', 'LogEntry']) schemas[name].properties.events.items = freeForm;
schemas.Problem.properties.code = {
  type: 'string',
  description: schemas.Problem.properties.code.description,
};

// The client gives a file or a stream as text.
for (const operation of Object.values(document.paths).flatMap(Object.values)) {
  if (!operation['x-file']) continue;
  for (const { content = {} } of Object.values(operation.responses))
    for (const media of Object.values(content)) media.schema = { type: 'string' };
}

const referred = (schema) =>
  Array.from(JSON.stringify(schema).matchAll(/"\$ref":"[^"]*\/(\w+)"/g), ([, name]) => name);
const events = referred(schemas.TypedEvent);
const inEvents = new Set(events);
// The loop also visits what it adds.
for (const name of inEvents) for (const part of referred(schemas[name])) inEvents.add(part);
const withIds = [...inEvents].filter((name) => schemas[name].properties.id).sort();

const types = astToString(await openapiTS(document, { defaultNonNullable: false }));
const source = `// Generated from the OpenAPI document by \`npm run openapi\`. Do not edit.

/** The routes whose POST may roll dice. */
export const ROLLING_PATHS: readonly string[] = ${JSON.stringify(rolling)};

/** The names of the events' schemas, which are also their types in GraphQL. */
export const EVENT_NAMES: readonly string[] = ${JSON.stringify(events)};

/** The objects in events that have an \`id\`. */
export const EVENT_PARTS_WITH_IDS: readonly string[] = ${JSON.stringify(withIds)};

${types}`;
writeFileSync(TARGET, await format(source, { ...(await resolveConfig(TARGET)), filepath: TARGET }));
