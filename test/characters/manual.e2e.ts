import { readFileSync } from 'node:fs';
import { Api, newTable } from '../support/api';
import { codeBlocks } from '../support/manual';

/** Each `http` block of a page, with the chat lines of the `text` block after it, if there is one. */
const examplesOn = (page: string) =>
  [
    ...readFileSync(`docs/${page}`, 'utf8').matchAll(
      /```http\n([^`]*)```(?:[^`#]|`\w+`)*(?:```text\n([^`]*)```)?/g,
    ),
  ].map(([, requests, lines]) => ({
    requests: [...requests!.matchAll(/^(POST|PATCH) (\S+)\n(.+)$/gm)],
    lines: lines?.trimEnd().split('\n'),
  }));

const PARTY = [
  { name: 'Kestrel', template: 'explorer' },
  { name: 'Wren', template: 'medic' },
];

it.each([
  ['dice.md', []],
  ['characters.md', []],
  ['effects.md', PARTY],
  ['between-fights.md', [{ ...PARTY[0], health: { wound: 'wounded' } }, PARTY[1]]],
])('answers every request in %s as the page says', async (page, characters) => {
  const { gm } = await newTable();
  for (const character of characters) await gm.post('/v1/characters', character);
  const examples = examplesOn(page);
  expect(examples.filter(({ lines }) => lines)).toHaveLength(codeBlocks(page, 'text').length);

  for (const { requests, lines } of examples) {
    const told: string[] = [];
    for (const [, method, path, body] of requests)
      told.push((await gm[method === 'POST' ? 'post' : 'patch'](path!, JSON.parse(body!))).text);

    expect(told).not.toEqual([]);
    if (lines) expect(told).toEqual(lines);
  }
});

it('reads each way of writing dice as dice.md says', async () => {
  const rows = [...readFileSync('docs/dice.md', 'utf8').matchAll(/^\|(.+)\| `(\dD\S+)` +\|$/gm)];
  expect(rows).toHaveLength(5);

  for (const [, spellings, code] of rows) {
    for (const [, dice] of spellings!.matchAll(/`(.+?)`/g))
      expect([dice, (await new Api().get(`/v1/dice/parse?dice=${encodeURIComponent(dice!)}`)).code]).toEqual([
        dice,
        code,
      ]);
  }
});
