import { parse } from 'csv-parse/sync';
import fc from 'fast-check';
import iconv from 'iconv-lite';
import { LIMITS } from '../../src/rules/kernel/limits';
import { BUILT_IN_RULESETS } from '../../src/rules/rulesets';
import { characterOf } from '../../src/rules/sheets/stat-blocks/testing/characters';
import { newTable } from '../support/api';
import { fixture, IMPORT, ratingsOf, sheetOf, upload } from './support';

const ROSTER = fixture('roster.csv');
const FORMATS = ['csv', 'tsv', 'markdown'];
const unordered = (character) => ({
  ...sheetOf(character),
  skills: ratingsOf(character),
  specializations: [],
});

it('imports a roster as a file, as Excel’s Unicode text, and over GraphQL', async () => {
  const { gm } = await newTable({ ruleset: 'space' });
  const { characters, warnings } = (await upload(gm, ROSTER, 'text/csv')).body;
  const unicode = iconv.encode(ROSTER.replaceAll(',', '\t').replaceAll('\n', '\r\n'), 'utf-16le', {
    addBOM: true,
  });

  expect(characters.map(({ name }) => name)).toEqual(['Deckhand', 'Purser']);
  expect(characters.map(ratingsOf)).toMatchObject([
    { Agility: '2D+1', Strength: '3D', Technical: '2D+2', lift: '4D' },
    { Knowledge: '3D+1', Perception: '3D', bargain: '4D+1' },
  ]);
  expect(warnings).toEqual([]);
  expect((await upload(gm, unicode)).body.characters.map(sheetOf)).toEqual(characters.map(sheetOf));
  const { importCharacters } = await gm.query(
    `mutation { importCharacters(input: {text: ${JSON.stringify(ROSTER)}}) { characters { name } } }`,
  );
  expect(importCharacters.characters).toEqual([{ name: 'Deckhand' }, { name: 'Purser' }]);
});

it('exports the same roster over REST and GraphQL', async () => {
  const { gm } = await newTable({ ruleset: 'space' });
  await upload(gm, ROSTER);
  const { text, headers } = await gm.send('get', '/v1/roster');
  const { exportRoster } = await gm.query('{ exportRoster { mediaType filename content } }');

  expect(headers['content-type']).toBe('text/csv; charset=utf-8');
  expect(text.split('\r\n')).toEqual([
    '\ufeffName,Agility,Strength,Mechanical,Knowledge,Perception,Technical,Skills,Move,Character Points,Fate Points',
    'Deckhand,2D+1,3D,2D,2D,2D,2D+2,lift 4D,10,0,0',
    'Purser,2D,2D,2D,3D+1,3D,2D,bargain 4D+1,10,0,0',
    '',
  ]);
  expect(exportRoster).toEqual({ mediaType: 'text/csv', filename: 'roster.csv', content: text });
});

it('exports only the sheets that the caller may read, and those that are asked for', async () => {
  const { gm, player } = await newTable({ ruleset: 'space' });
  await upload(gm, ROSTER);
  await upload(
    gm,
    ROSTER.replace('Deckhand', 'Ann').replace('Purser', 'Bo'),
    'text/csv',
    '?owner=Ash&kind=pc',
  );
  const names = async (who, query = '') =>
    parse((await who.send('get', `/v1/roster${query}`)).text, { from: 2 }).map(([name]) => name);

  expect(await names(player)).toEqual(['Ann', 'Bo']);
  expect(await names(player, '?kind=npc')).toEqual([]);
  expect(await names(gm, '?owner=Ash')).toEqual(['Ann', 'Bo']);
  expect(await names(gm, '?skip=1&limit=2')).toEqual(['Purser', 'Ann']);
});

it.each([
  '=HYPERLINK("http://localhost","x")',
  '+1+1',
  '-2+3',
  '@SUM(A1)',
  "'=1+1",
  '＝1+1',
  '="3D"',
  'a;=1+1 | *b* <br> \\',
])('writes %j so that no spreadsheet runs it, and reads it back', async (words) => {
  const { gm } = await newTable({ ruleset: 'space' });
  const own = {
    name: words,
    vocation: words,
    notes: `${words}\n\n${words}`,
    scale: -3,
    freeform: true,
    kind: 'npc',
  };
  await gm.post('/v1/characters', own);
  for (const format of FORMATS) {
    const { text, type } = await gm.send('get', `/v1/roster?format=${format}`);
    const cells =
      format === 'markdown' ? [] : parse(text, { delimiter: format === 'csv' ? ',' : '\t' }).flat();
    expect(cells.filter((cell) => /^\s*[=+\-@＝]/.test(cell) && cell !== '-3')).toEqual([]);
    const [copy] = (await upload(gm, text, type, '?dryRun')).body.characters;
    expect(copy).toMatchObject({ ...own, vocation: words.normalize('NFKC') });
  }
});

it.each(BUILT_IN_RULESETS.map((game) => [game.id, game] as const))(
  'imports its roster of %s as the same characters',
  async (ruleset, game) => {
    const { gm } = await newTable({ ruleset });
    for (const description of fc.sample(characterOf(game), { seed: 8, numRuns: 5 }))
      await gm.post('/v1/characters', description);
    const { items } = await gm.get('/v1/characters');
    for (const format of FORMATS) {
      const { text, type } = await gm.send('get', `/v1/roster?format=${format}`);
      const { characters } = (await upload(gm, text, type, '?dryRun')).body;
      expect(characters.map(unordered)).toEqual(items.map(unordered));
    }
  },
);

it('asks for a roster in parts once it is more than one import takes', async () => {
  const { gm } = await newTable({ ruleset: 'space' });
  const [header, row = ''] = ROSTER.split('\n');
  const text = [
    header,
    ...Array.from({ length: LIMITS.charactersPerImport }, (_, at) => `${at} ${row}`),
  ].join('\n');
  await gm.post(IMPORT, { text });
  expect(parse((await gm.send('get', '/v1/roster')).text)).toHaveLength(LIMITS.charactersPerImport + 1);

  expect(await gm.refused('post', IMPORT, { text: `${text}\n${row}` })).toMatchObject({
    code: 'import-too-large',
  });
  await upload(gm, ROSTER);
  expect(await gm.refused('get', '/v1/roster')).toMatchObject({ code: 'roster-too-large' });
  expect(parse((await gm.send('get', '/v1/roster?skip=500')).text)).toHaveLength(3);
});
