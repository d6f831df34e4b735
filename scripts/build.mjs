// Builds dist/: the service with swc, and what runs in a browser with esbuild.
import { execFileSync } from 'node:child_process';
import { chmodSync, writeFileSync } from 'node:fs';
import { transformFile } from '@swc/core';
import { build } from 'esbuild';

const node = (...args) => execFileSync(process.execPath, args, { stdio: 'inherit' });

node('node_modules/@nestjs/cli/bin/nest.js', 'build');

// Nest needs the decorators' metadata, which esbuild cannot write.
const swc = {
  name: 'swc',
  setup: (bundler) =>
    bundler.onLoad({ filter: /\.ts$/ }, async ({ path }) => ({
      contents: (await transformFile(path, { module: { type: 'es6' } })).code,
    })),
};

// Between CommonJS modules every call goes through a getter. As one file, the rules run about a fifth quicker.
await build({
  entryPoints: ['src/main.ts', 'src/modules/odds/simulation.worker.ts'],
  outbase: '.',
  outdir: 'dist',
  bundle: true,
  packages: 'external',
  platform: 'node',
  plugins: [swc],
  logLevel: 'error',
});
chmodSync('dist/src/main.js', 0o755);
node('scripts/build-web.mjs');

// The marker is written last, so that an interrupted build counts as none.
writeFileSync('dist/.built', '');
