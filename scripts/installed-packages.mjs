// Compares node_modules with the lockfile. `npm ls` would take seconds at every start.
import { existsSync, readFileSync } from 'node:fs';

function read(file) {
  try {
    return JSON.parse(readFileSync(file, 'utf8'));
  } catch {
    return {};
  }
}

const locked = read('package-lock.json').packages ?? {};
// npm writes this file last, so an interrupted install has none. What it lists may not be what is on the disk.
const isFinished = existsSync('node_modules/.package-lock.json');

const isInstalled = (path) => isFinished && read(`${path}/package.json`).version === locked[path].version;

/** A build tool's binary is one of its optional packages, which an install made on another system lacks. */
function lacksBinary({ dev, optionalDependencies = {} }) {
  const binaries = Object.keys(optionalDependencies)
    .map((name) => `node_modules/${name}`)
    .filter(
      (path) => locked[path]?.os?.includes(process.platform) && locked[path].cpu?.includes(process.arch),
    );
  return dev && binaries.length > 0 && !binaries.some(isInstalled);
}

/** The path of a package that is needed, and is not installed as the lockfile has it. */
export function firstBadPackage({ dev }) {
  return Object.keys(locked).find((path) => {
    const entry = locked[path];
    const isNeeded = path !== '' && !entry.optional && (dev || !(entry.dev || entry.devOptional));
    return isNeeded && (!isInstalled(path) || lacksBinary(entry));
  });
}

export const hasDevPackages = () => Object.keys(locked).some((path) => locked[path].dev && existsSync(path));
