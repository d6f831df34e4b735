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
const { outputFiles } = await build({
  entryPoints: ['src/main.ts', 'src/modules/odds/simulation.worker.ts'],
  outbase: '.',
  outdir: 'dist',
  bundle: true,
  packages: 'external',
  platform: 'node',
  plugins: [swc],
  write: false,
  logLevel: 'error',
});
// V8 keeps a script's text, at two bytes a character if even one character needs that. What esbuild has not
// escaped is in regular expressions and the `String.raw` texts that build them, where an escape means the same.
const escape = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
for (const { path, text } of outputFiles) writeFileSync(path, text.replace(/[\u0080-\uffff]/g, escape));
chmodSync('dist/src/main.js', 0o755);
node('scripts/build-web.mjs');

// The marker is written last, so that an interrupted build counts as none.
writeFileSync('dist/.built', '');
