import { readFileSync } from 'node:fs';
import { join } from 'node:path';

/** The package's folder, seen from the build. */
export const PACKAGE_ROOT = join(__dirname, '..', '..', '..', '..');

export const VERSION = (
  JSON.parse(readFileSync(join(PACKAGE_ROOT, 'package.json'), 'utf8')) as { version: string }
).version;
