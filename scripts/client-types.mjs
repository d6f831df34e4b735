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
  for (const parameter of parameters)
    if (parameter.content) parameter.schema = parameter.content['application/json'].schema;
}

const types = astToString(await openapiTS(document, { defaultNonNullable: false }));
const source = `// Generated from the OpenAPI document by \`npm run openapi\`. Do not edit.

/** The routes whose POST may roll dice. */
export const ROLLING_PATHS: readonly string[] = ${JSON.stringify(rolling)};

${types}`;
writeFileSync(TARGET, await format(source, { ...(await resolveConfig(TARGET)), filepath: TARGET }));
