// Builds the package's two library entries, as ES modules and as CommonJS, with their types.
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { buildSync } from 'esbuild';

const ENTRIES = { client: 'client', verify: 'proof' };

for (const [name, folder] of Object.entries(ENTRIES)) {
  for (const [format, extension] of [
    ['esm', 'mjs'],
    ['cjs', 'cjs'],
  ]) {
    // Dependencies are bundled, because some of them exist only as ES modules.
    buildSync({
      entryPoints: [`src/${folder}/index.ts`],
      outfile: `dist/lib/${name}.${extension}`,
      bundle: true,
      format,
      platform: 'neutral',
      // The browser's build of a dependency runs in Node too, and the other needs Node's own modules.
      conditions: ['browser', 'module'],
      mainFields: ['module', 'main'],
      target: 'es2023',
      logLevel: 'warning',
    });
  }
  writeFileSync(`dist/lib/${name}.d.mts`, `export * from '../types/src/${folder}/index.js';\n`);
}
execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', '-p', 'tsconfig.library.json'], {
  stdio: 'inherit',
});
