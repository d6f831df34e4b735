// Writes openapi/ from a running service, and the client's types from that. With --check, fails if that changes them.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buildClientSchema, getIntrospectionQuery, lexicographicSortSchema, printSchema } from 'graphql';
import { addressOf } from './address-of.mjs';

const GENERATED = ['openapi/openapi.json', 'openapi/schema.graphql', 'src/client/schema.ts'];
const contents = () => GENERATED.map((file) => (existsSync(file) ? readFileSync(file, 'utf8') : ''));
const before = contents();

const DATA_DIR = mkdtempSync(join(tmpdir(), 'wild-die-'));
const service = spawn(process.execPath, ['dist/src/main.js', 'serve'], {
  env: { DATA_DIR, PORT: '0' },
  stdio: ['ignore', 'pipe', 'inherit'],
});
const exited = once(service, 'exit');

try {
  const url = await addressOf(service);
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
} finally {
  service.kill();
  await exited;
  rmSync(DATA_DIR, { recursive: true });
}
execFileSync(process.execPath, ['scripts/client-types.mjs'], { stdio: 'inherit' });

const stale = contents().flatMap((text, at) => (text === before[at] ? [] : [GENERATED[at]]));
if (process.argv.includes('--check') && stale.length > 0) {
  console.error(`Out of date: ${stale.join(', ')}. Run "npm run openapi" and commit the result.`);
  process.exitCode = 1;
}
