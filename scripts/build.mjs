// Builds dist/: the service with swc, and what runs in a browser with esbuild.
import { execFileSync } from 'node:child_process';
import { chmodSync, copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { buildSync } from 'esbuild';

const node = (...args) => execFileSync(process.execPath, args, { stdio: 'inherit' });

node('node_modules/@nestjs/cli/bin/nest.js', 'build');
chmodSync('dist/src/main.js', 0o755);

mkdirSync('dist/web', { recursive: true });
for (const page of ['home.html', 'graphiql.html'])
  copyFileSync(`src/modules/pages/${page}`, `dist/web/${page}`);
buildSync({
  entryPoints: ['src/modules/pages/graphiql.mjs', 'src/modules/pages/tour.mjs'],
  outdir: 'dist/web',
  bundle: true,
  minify: true,
  logLevel: 'error',
});
// As one file the simulator is a fifth quicker: between modules, every call goes through a getter.
buildSync({
  entryPoints: ['src/modules/odds/simulation.worker.ts'],
  outfile: 'dist/src/modules/odds/simulation.worker.js',
  bundle: true,
  packages: 'external',
  platform: 'node',
  logLevel: 'error',
});
node('scripts/build-page.mjs');

// Written last, so that an interrupted build counts as none.
writeFileSync('dist/.built', '');
