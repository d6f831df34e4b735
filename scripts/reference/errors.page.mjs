import { readFileSync } from 'node:fs';
import { built } from './markdown.mjs';

const PAGE = 'docs/errors.md';

/** Only the page's tables are generated. The prose around them is kept as it is. */
export function pages() {
  const { withCurrentTables } = built('platform/problems/errors-page');
  return { [PAGE]: withCurrentTables(readFileSync(PAGE, 'utf8')) };
}
