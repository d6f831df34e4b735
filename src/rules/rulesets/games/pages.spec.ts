import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { BUILT_IN_RULESETS } from '..';
import { checkRule } from '../../commands/roll/check';
import { GM, table } from '../../commands/roll/testing/table';

const pages = BUILT_IN_RULESETS.map(({ id }) => ({
  id,
  page: readFileSync(join(__dirname, `../../../../docs/games/${id}.md`), 'utf8'),
}));

const examples = pages.flatMap(({ id, page }) => {
  const [, body, text] = /```json\n(.*)\n```\n\n```text\n(.*)\n```/.exec(page) ?? [];
  return body ? { id, body: JSON.parse(body), text } : [];
});

it.each(pages)('gives $id a page with the usual headings and a link to its tables', ({ id, page }) => {
  expect(page.match(/(?<=^## ).*/gm)).toEqual([
    'What is refereed',
    'What is left to the game master',
    'Our readings',
  ]);
  expect(page).toContain(`(../reference/games/${id}.md)`);
});

it('finds the examples of the pages', () => {
  expect(examples).toHaveLength(8);
});

it.each(examples)('tells the check on the page of $id as it is printed', ({ id, body, text }) => {
  const { ruleset, ...check } = body;

  expect([ruleset, table(id).play(checkRule, check, [], GM).text]).toEqual([id, `Gil rolls ${text}`]);
});
