import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

/** Loads a module of the build by its path under src/. */
export const built = (path) => createRequire(import.meta.url)(`../../dist/src/${path}.js`);

export const openApi = () => JSON.parse(readFileSync('openapi/openapi.json', 'utf8'));

export const code = (text) => `\`${text}\``;

const row = (cells) =>
  `| ${cells
    .map((cell) =>
      String(cell ?? '')
        .replaceAll('|', '\\|')
        .replace(/\s*\n\s*/g, ' '),
    )
    .join(' | ')} |`;

export const table = (head, rows) => [head, head.map(() => '---'), ...rows].map(row).join('\n');

/** Joins blocks of Markdown into a page that says what it was made from. Empty blocks are left out. */
export const page = (title, source, ...blocks) =>
  [`# ${title}`, `<!-- Generated from ${source} by "npm run reference". Do not edit. -->`, ...blocks.flat()]
    .filter(Boolean)
    .join('\n\n');
