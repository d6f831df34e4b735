// Builds dist/: the service with swc, and what runs in a browser with esbuild.
import { execFileSync } from 'node:child_process';
import { chmodSync, writeFileSync } from 'node:fs';
import { buildSync } from 'esbuild';

const node = (...args) => execFileSync(process.execPath, args, { stdio: 'inherit' });

node('node_modules/@nestjs/cli/bin/nest.js', 'build');
chmodSync('dist/src/main.js', 0o755);

// The simulator is a fifth quicker as one file, because every call between modules goes through a getter.
buildSync({
  entryPoints: ['src/modules/odds/simulation.worker.ts'],
  outfile: 'dist/src/modules/odds/simulation.worker.js',
  bundle: true,
  packages: 'external',
  platform: 'node',
  logLevel: 'error',
});
node('scripts/build-web.mjs');

// The marker is written last, so that an interrupted build counts as none.
writeFileSync('dist/.built', '');
