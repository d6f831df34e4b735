import { readdirSync, readFileSync } from 'node:fs';

const DECLARATION =
  /^export (?:(?:abstract|async|declare|default) )*(?:class|interface|type|(?:const )?enum|const|let|function\*?) (\w+)/gm;

/** The client publishes each answer's type under its name in the API, and `Roll` is also the rules' word. */
const PUBLISHED_ALIASES = new Set(['client/types.ts Roll']);

const exportedNames = (source: string): Set<string> =>
  new Set(Array.from(source.matchAll(DECLARATION), ([, name]) => name!));

it('finds the names that a file defines and exports, and not those that it passes on', () => {
  const source = [
    'export abstract class A {}',
    'export async function* b() {}',
    'export type C = 1;',
    'const d = 1;',
    "export type { E } from './e';",
  ].join('\n');
  expect([...exportedNames(source)]).toEqual(['A', 'b', 'C']);
});

it('defines each exported name once, so that one name means one thing', () => {
  const files = readdirSync('src', { recursive: true, encoding: 'utf8' })
    .map((file) => file.replaceAll('\\', '/'))
    .filter((file) => file.endsWith('.ts') && !/\.spec\.ts$|\/testing\//.test(file));
  const definedIn = new Map<string, string[]>();
  for (const file of files) {
    for (const name of exportedNames(readFileSync(`src/${file}`, 'utf8')))
      if (!PUBLISHED_ALIASES.has(`${file} ${name}`))
        definedIn.set(name, [...(definedIn.get(name) ?? []), file]);
  }

  expect(definedIn.get('Ledger')).toEqual(['platform/ledger/ledger.ts']);
  expect([...definedIn].filter(([, places]) => places.length > 1)).toEqual([]);
});
