import { readdirSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import ts from 'typescript';
import { BUILT_IN_RULESETS, DEFAULT_RULESET } from '.';

const SOURCE = join(__dirname, '../..');
const IDS = new Set(BUILT_IN_RULESETS.map(({ id }) => id));
const DATA_OR_TEST = /^rules\/rulesets\/games\/|\/testing\/|(\.spec|\/examples)\.ts$/;

/** The strings and keys in a file that are a game's id. Comments and prose may speak of games. */
function idsIn(code: string): string[] {
  const found: string[] = [];
  const visit = (node: ts.Node): void => {
    const key = ts.isPropertyAssignment(node) && ts.isIdentifier(node.name) ? node.name.text : undefined;
    const word = ts.isStringLiteralLike(node) ? node.text : key;
    if (word !== undefined && IDS.has(word)) found.push(word);
    ts.forEachChild(node, visit);
  };
  visit(ts.createSourceFile('file.ts', code, ts.ScriptTarget.Latest));
  return found;
}

it('would notice a game’s id in code', () => {
  expect(idsIn("if (id === 'quick') return { dnd6: 1 }; // 'legend'")).toEqual(['quick', 'dnd6']);
});

it('names no game outside the ruleset data, the default aside', () => {
  const files = readdirSync(SOURCE, { recursive: true, encoding: 'utf8' })
    .map((file) => file.replaceAll(sep, '/'))
    .filter((file) => file.endsWith('.ts') && !DATA_OR_TEST.test(file));

  const mentions = files.flatMap((file) =>
    idsIn(readFileSync(join(SOURCE, file), 'utf8'))
      .filter((id) => id !== DEFAULT_RULESET || file.startsWith('rules/'))
      .map((id) => `${file}: ${id}`),
  );

  expect(mentions).toEqual([`rules/rulesets/index.ts: ${DEFAULT_RULESET}`]);
});
