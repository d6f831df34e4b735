import { readdirSync, readFileSync } from 'node:fs';
import { invalid } from '../../rules/kernel/refusal';
import { registeredCodes, withCurrentTables } from './errors-page';
import { Problem } from './problem';

const codes = registeredCodes().map(({ code }) => code);

it('has docs/errors.md up to date, or else "npm run reference" mends it', () => {
  const page = readFileSync('docs/errors.md', 'utf8');
  expect(page).toBe(withCurrentTables(page));
});

it('registers no code twice', () => {
  expect(codes).toEqual([...new Set(codes)]);
});

it('registers no code that has gone out of use', () => {
  const source = readdirSync('src', { recursive: true, encoding: 'utf8' })
    .filter(
      (file) => /^(rules|modules|platform)\b.*\.ts$/.test(file) && !/\.spec\.ts$|\btesting\b/.test(file),
    )
    .map((file) => readFileSync(`src/${file}`, 'utf8'))
    .join('\n');
  // A code is given as an argument before its detail. The registries and the hints have it only as a key.
  expect(codes.filter((code) => !source.includes(`'${code}',`))).toEqual([]);
});

it('adds to a refusal the route that lists what was not found', () => {
  const { detail, errors } = Problem.from(invalid('unknown-owner', '/owner', 'There is no Bo.')).document();
  expect(detail).toBe('There is no Bo. GET /v1/members lists the members.');
  expect(errors).toEqual([{ pointer: '/owner', detail }]);
});
