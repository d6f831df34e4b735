// Installs and builds whatever is missing or out of date, so that `npm start` and `npm test` work in any checkout.
// With --serve, the development dependencies are needed only if there is something to build.
import '../src/check-node.js';
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { firstBadPackage, hasDevPackages } from './installed-packages.mjs';

const SOURCES = ['src', 'migrations', 'bench', 'examples', 'scripts'];
const BUILT = 'dist/.built';

const modified = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

function run(command) {
  const { status } = spawnSync(command, { shell: true, stdio: 'inherit' });
  if (status !== 0) process.exit(status ?? 1);
}

function newestSource() {
  const files = SOURCES.filter(existsSync).flatMap((folder) => [
    folder,
    ...readdirSync(folder, { recursive: true }).map((file) => join(folder, file)),
  ]);
  return Math.max(...files.filter((file) => !file.endsWith('.spec.ts')).map(modified));
}

const isStale = () => modified(BUILT) < newestSource();

const needsDev = isStale() || !process.argv.includes('--serve');
const bad = firstBadPackage({ dev: needsDev });
if (bad) {
  console.error(`Installing the dependencies, because ${bad} is missing or out of date.`);
  const dev = needsDev || hasDevPackages();
  // The pages are built with dependencies inside them.
  if (dev) rmSync(BUILT, { force: true });
  run(`npm ci ${dev ? '--include=dev' : '--omit=dev'} --include=optional --ignore-scripts`);
}
if ((bad || needsDev) && isStale()) run('npm run --silent build');
