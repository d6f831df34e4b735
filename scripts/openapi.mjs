// Writes the events' schemas from their types, openapi/ from a running service, and the client's types from that.
// With --check, fails if that changes them.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { buildClientSchema, getIntrospectionQuery, lexicographicSortSchema, printSchema } from 'graphql';
import { withService } from './with-service.mjs';

const GENERATED = [
  'src/platform/event-types/generated.ts',
  'openapi/openapi.json',
  'openapi/schema.graphql',
  'src/client/schema.ts',
];
const contents = () => GENERATED.map((file) => (existsSync(file) ? readFileSync(file, 'utf8') : ''));
const before = contents();
const run = (script) => execFileSync(process.execPath, [script], { stdio: 'inherit' });

run('scripts/event-types.mjs');
run('scripts/ensure-built.mjs');

await withService(async (url) => {
  const document = await (await fetch(`${url}/openapi.json`)).json();
  const introspection = await fetch(`${url}/graphql`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ query: getIntrospectionQuery() }),
  });
  const schema = lexicographicSortSchema(buildClientSchema((await introspection.json()).data));
  mkdirSync('openapi', { recursive: true });
  writeFileSync('openapi/openapi.json', `${JSON.stringify(document, null, 2)}\n`);
  writeFileSync('openapi/schema.graphql', `${printSchema(schema)}\n`);
});
run('scripts/client-types.mjs');

const stale = contents().flatMap((text, at) => (text === before[at] ? [] : [GENERATED[at]]));
if (process.argv.includes('--check') && stale.length > 0) {
  console.error(`Out of date: ${stale.join(', ')}. Run "npm run openapi" and commit the result.`);
  process.exitCode = 1;
}
