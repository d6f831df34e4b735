import { readFileSync } from 'node:fs';
import ts from 'typescript';
import { built, code, page, table } from './markdown.mjs';

/** Finds a declaration by its name in a source file. */
function declaration(path, name) {
  const file = ts.createSourceFile(
    path,
    readFileSync(`src/${path}.ts`, 'utf8'),
    ts.ScriptTarget.Latest,
    true,
  );
  const find = (node) => (node.name?.text === name ? node : ts.forEachChild(node, find));
  return find(file);
}

const commentOf = (node) => ts.getTextOfJSDocComment(node.jsDoc?.at(-1).comment);

/** Lists an interface's fields with their comments. */
const fields = (path, name) =>
  declaration(path, name).members.map((field) => [
    code(field.name.text) + (field.questionToken ? ' (optional)' : ''),
    commentOf(field),
  ]);

const fieldTable = (...lists) => table(['Field', 'Meaning'], lists.flat());

/** Lists the properties of a constant that is written as an object, with their values and comments. */
function properties(path, name) {
  const find = (node) => (ts.isObjectLiteralExpression(node) ? node : ts.forEachChild(node, find));
  return find(declaration(path, name)).properties.map((property) => ({
    name: property.name.text,
    value: property.initializer.text,
    comment: commentOf(property),
  }));
}

export function pages() {
  const { VERDICT_TITLES } = built('proof/wording');
  const { FAIRNESS_MEANS } = built('proof/fairness');
  const verdicts = new Map(
    properties('proof/wording', 'VERDICT_TITLES').map((one) => [one.name, one.comment]),
  );
  const command = built('cli/program').program.commands.find((one) => one.name() === 'verify');
  return {
    'docs/reference/verifier.md': page(
      'The verifier',
      'the command and src/proof',
      '## The command',
      code('wild-die verify [options] <file>'),
      table(
        ['Argument', 'Meaning'],
        [
          [code('<file>'), command.registeredArguments[0].description],
          ...command.options.map((one) => [code(one.flags), one.description]),
        ],
      ),
      table(
        ['`verdict`', 'Printed as', 'Exit code', 'Meaning'],
        properties('cli/verify', 'EXIT_CODES').map(({ name, value }) => [
          code(name),
          VERDICT_TITLES[name],
          value,
          verdicts.get(name),
        ]),
      ),
      table(
        ['`fairness`', 'Meaning'],
        Object.entries(FAIRNESS_MEANS).map(([name, meaning]) => [code(name), meaning]),
      ),
      '## The library',
      commentOf(declaration('proof/index', 'verify')),
      declaration('proof/index', 'verify').jsDoc[0].tags.map(({ comment }) => comment),
      '### Options',
      fieldTable(
        fields('proof/trust', 'TrustOptions'),
        fields('proof/verify-json', 'FileOptions').filter(([name]) => name.includes('onEntry')),
        fields('proof/index', 'VerifyOptions'),
      ),
      '### The report',
      fieldTable(fields('proof/report', 'Report'), fields('proof/report', 'Findings')),
      '### The report’s `replay`',
      fieldTable(fields('proof/report', 'ReplayOutcome')),
      '## What Wild Die adds to a body',
      commentOf(declaration('proof/entry', 'BodyAdditions')),
      fieldTable(fields('proof/entry', 'BodyAdditions')),
      '## Revisions',
      'Revision 1 is release 1.0.0. A later revision holds all the corrections of one release.',
      table(
        ['Since `engine`', 'Correction'],
        properties('rules/kernel/revisions', 'CORRECTIONS').map(({ value, comment }) => [value, comment]),
      ),
    ),
  };
}
