// Writes the tables of docs/errors.md from the registries of codes and limits. A unit test fails while they are stale.
import { readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';

const { withCurrentTables } = createRequire(import.meta.url)('../dist/src/platform/problems/errors-page.js');

const PAGE = 'docs/errors.md';
writeFileSync(PAGE, withCurrentTables(readFileSync(PAGE, 'utf8')));
