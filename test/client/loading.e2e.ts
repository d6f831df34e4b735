import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { buildSync } from 'esbuild';
import { sharedUrl } from '../support/contract';

const ENTRY = resolve('dist/src/client/index.js');

it('runs the guide’s first example, as an ES module', () => {
  const [, example] = /```js\n(.*?)```/s.exec(readFileSync('docs/apps.md', 'utf8'))!;
  const input = example!.replace('wild-die/client', pathToFileURL(ENTRY).href);
  const output = execFileSync(process.execPath, ['--input-type=module'], {
    input,
    env: { WILD_DIE_URL: sharedUrl() },
  });
  expect(output.toString()).toMatch(/^Ash rolls 4D\+2.*dodge/);
});

it('bundles for a browser, with nothing of Node, the server or the games', () => {
  const { metafile } = buildSync({
    entryPoints: [ENTRY],
    bundle: true,
    platform: 'browser',
    write: false,
    metafile: true,
  });
  const inputs = Object.keys(metafile.inputs);
  expect(inputs).toContain('dist/src/proof/verify-receipt.js');
  expect(inputs.filter((path) => /src\/(platform|modules|rules\/rulesets)\//.test(path))).toEqual([]);
});
