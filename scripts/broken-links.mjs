import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';

const CODE = /^```.*?^```|`[^`\n]*`/gms;
const TARGET = /(?:\]\(|\b(?:src|href)="|^\[[^\]]+\]: +)([^\s)"#]+)/gm;
const ABSOLUTE = /^([a-z]+:|\/\/)/i;

/** Lists the relative links and pictures of a folder's Markdown pages that lead to nothing inside that folder. */
export function brokenLinks(folder) {
  const pages = readdirSync(folder, { recursive: true }).filter(
    (file) => file.endsWith('.md') && !file.split(sep).includes('node_modules'),
  );
  return pages.flatMap((page) => {
    const prose = readFileSync(join(folder, page), 'utf8').replace(CODE, '');
    const resolves = (target) => {
      const path = join(dirname(page), decodeURI(target));
      return !path.startsWith('..') && existsSync(join(folder, path));
    };
    return [...prose.matchAll(TARGET)]
      .filter(([, target]) => !ABSOLUTE.test(target) && !resolves(target))
      .map(([, target]) => `${page}: ${target}`);
  });
}
