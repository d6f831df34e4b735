// Installs and builds whatever is missing or out of date, so that `npm start` and `npm test` work on a fresh clone.
import { execSync } from 'node:child_process';
import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';

const SOURCES = ['src', 'migrations', 'bench', 'examples', 'scripts'];

const modified = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
const run = (command) => execSync(command, { stdio: 'inherit' });

function newestSource() {
  const files = SOURCES.filter(existsSync).flatMap((folder) => [
    folder,
    ...readdirSync(folder, { recursive: true }).map((file) => join(folder, file)),
  ]);
  return Math.max(...files.filter((file) => !file.endsWith('.spec.ts')).map(modified));
}

if (!existsSync('node_modules/.package-lock.json')) {
  run('npm ci --include=dev --ignore-scripts');
}
if (modified('dist/.built') < newestSource()) run('npm run --silent build');
