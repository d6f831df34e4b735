import { readdirSync, readFileSync } from 'node:fs';
import { LIMITS } from '../../rules/kernel/limits';

const page = readFileSync('docs/errors.md', 'utf8');

/** Each way to make a refusal or a problem, with its status. */
const STATUS: Record<string, number> = {
  unauthorized: 401,
  forbidden: 403,
  missing: 404,
  notFound: 404,
  'not-found': 404,
  conflict: 409,
  stale: 412,
  invalid: 422,
  invalidFields: 422,
  tooMany: 429,
  unavailable: 503,
};
const BY_HELPER = new RegExp(`\\b(${Object.keys(STATUS).join('|')})\\(\\s*'([a-z-]+)',`, 'g');
const BY_CONSTRUCTOR = /new (?:Problem|Refusal)\(\s*'?([\w-]+)'?,\s*'([a-z-]+)'/g;

function codesInSource() {
  const source = readdirSync('src', { recursive: true, encoding: 'utf8' })
    .filter(
      (file) => /^(rules|modules|platform)\b.*\.ts$/.test(file) && !/\.spec\.ts$|\btesting\b/.test(file),
    )
    .map((file) => readFileSync(`src/${file}`, 'utf8'))
    .join('\n');
  const calls = [...source.matchAll(BY_HELPER), ...source.matchAll(BY_CONSTRUCTOR)]
    // The check of a ruleset has a `missing` of its own.
    .filter(([, maker, code]) => maker !== 'missing' || code?.includes('-'));
  return [...new Set(calls.map(([, maker = '', code]) => `${code} ${STATUS[maker] ?? maker}`))];
}

function codesOnPage() {
  return [...page.matchAll(/^\| `([a-z-]+)` +\| ([\d, ]+)\|/gm)].flatMap(([, code, statuses = '']) =>
    statuses.split(',').map((status) => `${code} ${status.trim()}`),
  );
}

describe('docs/errors.md', () => {
  it('lists every code in the source once, with its status, and no other', () => {
    expect(codesOnPage().sort()).toEqual(codesInSource().sort());
  });

  it('gives the value of every limit', () => {
    const rows = [...page.matchAll(/^\|[^|]+\| ([\d,]+) +\| `(\w+)` +\|$/gm)];
    const listed = rows.map(([, value = '', name]) => [name, Number(value.replaceAll(',', ''))]);
    expect(Object.fromEntries(listed)).toEqual(LIMITS);
  });
});
