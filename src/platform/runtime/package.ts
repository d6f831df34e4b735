import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

const MANIFEST = require.resolve('wild-die/package.json');

/** Gives the path of a file under `dist`. A module's own folder will not do, because the service runs as one bundle. */
export const builtPath = (path: string): string => join(dirname(MANIFEST), 'dist', path);

export const VERSION = (JSON.parse(readFileSync(MANIFEST, 'utf8')) as { version: string }).version;
