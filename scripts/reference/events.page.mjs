import { readFileSync } from 'node:fs';
import { buildSchema } from 'graphql';
import { built, code, openApi, page, table } from './markdown.mjs';

function entryFields() {
  const inRest = openApi().components.schemas.LogEntry;
  const inGraphQL = buildSchema(readFileSync('openapi/schema.graphql', 'utf8')).getType('LogEntry');
  const fieldTable = (fields) =>
    table(
      ['Field', 'Meaning'],
      fields.map(([name, { description }]) => [code(name), description]),
    );
  return [
    inRest.description,
    fieldTable(Object.entries(inRest.properties)),
    'GraphQL adds these fields.',
    fieldTable(Object.entries(inGraphQL.getFields()).filter(([name]) => !(name in inRest.properties))),
  ];
}

function eventTypes() {
  const { EVENT_SCHEMAS } = built('platform/event-types/generated');
  return [
    built('platform/event-types/schema').TYPED_EVENT.description,
    'OpenAPI and GraphQL name each type’s schema after it: `attack-hit` is an `AttackHitEvent`. A field with `?` may be left out.',
    table(
      ['Type', 'Fields', 'Note'],
      Object.entries(EVENT_SCHEMAS).map(([type, { properties, required = [], description }]) => [
        code(type),
        Object.keys(properties)
          .map((name) => code(required.includes(name) ? name : `${name}?`))
          .join(', '),
        description,
      ]),
    ),
  ];
}

export const pages = () => ({
  'docs/reference/events.md': page(
    'Log entries and events',
    'the schemas of both APIs',
    '[Streams](../live-events.md), [webhooks](../webhooks.md) and `GET /v1/log/entries` all give log entries. Each entry lists its `events`.',
    '## A log entry',
    entryFields(),
    '## Event types',
    eventTypes(),
  ),
});
