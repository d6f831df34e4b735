import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

const BLOCK = /^```.*?^```/gms;
const CODE = /`[^`\n]*`/g;
const TARGET = /(?:\]\(|\b(?:src|href)="|^\[[^\]]+\]: +)([^\s)"]+)/gm;
const ABSOLUTE = /^([a-z]+:|\/\/)/i;

/** Gives the anchor that GitHub and npm make of a heading. */
const anchorOf = (heading) =>
  heading
    .toLowerCase()
    .replace(/[^\p{L}\p{N} _-]/gu, '')
    .replaceAll(' ', '-');

/** Lists the relative links and pictures of a package's manual that lead to no file or heading inside that package. */
export function brokenLinks(folder) {
  const read = (page) => readFileSync(join(folder, page), 'utf8').replace(BLOCK, '');
  const anchorsIn = (page) => [...read(page).matchAll(/^#+ (.*)$/gm)].map(([, heading]) => anchorOf(heading));
  const resolves = (page, target) => {
    const [file, anchor] = decodeURI(target).split('#');
    const path = file ? join(dirname(page), file) : page;
    if (path.startsWith('..') || !existsSync(join(folder, path))) return false;
    return !anchor || anchorsIn(path).includes(anchor);
  };

  const docs = readdirSync(join(folder, 'docs'), { recursive: true }).map((file) => join('docs', file));
  return [...readdirSync(folder), ...docs]
    .filter((file) => file.endsWith('.md'))
    .flatMap((page) =>
      [...read(page).replace(CODE, '').matchAll(TARGET)]
        .filter(([, target]) => !ABSOLUTE.test(target) && !resolves(page, target))
        .map(([, target]) => `${page}: ${target}`),
    );
}
