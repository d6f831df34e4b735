// Has hey-api make a client from the OpenAPI document with its default settings, compiles it, and plays a fight with it.
import { execFile } from 'node:child_process';
import { copyFileSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { createClient } from '@hey-api/openapi-ts';
import { withService } from './with-service.mjs';

const folder = mkdtempSync(join(tmpdir(), 'wild-die-generated-'));
const node = (...args) => promisify(execFile)(process.execPath, args, { cwd: folder, timeout: 300_000 });

try {
  await createClient({
    input: resolve('openapi/openapi.json'),
    output: join(folder, 'generated'),
    logs: { file: false, level: 'silent' },
  });
  copyFileSync('test/generated-client/fight.ts', join(folder, 'fight.ts'));
  await node(
    resolve('node_modules/typescript/bin/tsc'),
    ...['--strict', '--skipLibCheck', '--target', 'es2023', '--module', 'node20', '--outDir', 'out'],
    ...['--typeRoots', resolve('node_modules/@types'), '--types', 'node', 'fight.ts'],
  );
  await withService(async (url) => process.stdout.write((await node('out/fight.js', url)).stdout));
} catch (error) {
  // The compiler writes its errors to standard output.
  console.error(error.stdout ?? '', error.message);
  process.exitCode = 1;
} finally {
  rmSync(folder, { recursive: true });
}
