import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { MAIN } from '../support/service';

const { subset } = createRequire(__filename)('semver');
const { engines, scripts } = JSON.parse(readFileSync('package.json', 'utf8'));

it('admits no Node that a dependency of the service refuses', () => {
  const { packages } = JSON.parse(readFileSync('package-lock.json', 'utf8'));
  const narrower = Object.keys(packages).filter(
    (path) => !packages[path].dev && !subset(engines.node, packages[path].engines?.node ?? '*'),
  );
  // This one asks for Node 22 and runs on 20, where the tests of the pages use it.
  expect(narrower).toEqual(['node_modules/content-disposition']);
});

it.each([MAIN, 'scripts/ensure-built.mjs'])('tells an unsuitable Node so in one sentence: %#', (program) => {
  const { status, stderr } = spawnSync(process.execPath, [
    '--no-experimental-require-module',
    program,
    'migrate',
  ]);
  expect([status, stderr.toString().trim()]).toEqual([
    1,
    `Wild Die cannot run on Node ${process.versions.node}: install a version in the range ${engines.node}.`,
  ]);
});

it('has only scripts that the Windows shell reads as a POSIX one does', () => {
  const posixOnly = /(^|&& )(\w+=|(rm|cp|mv|bash|sh) )|['$;`*]/;
  expect(Object.values<string>(scripts).filter((script) => posixOnly.test(script))).toEqual([]);
});
