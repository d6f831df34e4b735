import fc from 'fast-check';
import { BUILT_IN_RULESETS } from '../../src/rules/rulesets';
import { characterOf } from '../../src/rules/sheets/stat-blocks/testing/characters';
import { newTable } from '../support/api';
import { fixture, IMPORT, ratingsOf, sheetOf, upload } from './support';

describe('an export', () => {
  it('reads like a stat block', async () => {
    const { gm } = await newTable({ ruleset: 'fantasy' });
    await gm.post(IMPORT, { text: fixture('harbor.md') });

    const { text, headers } = await gm.send('get', '/v1/characters/Net Mender/export?format=text');

    expect(headers).toMatchObject({
      'content-type': 'text/plain; charset=utf-8',
      'content-disposition': 'inline; filename="net-mender.txt"',
    });
    expect(text.split('\n')).toEqual([
      'Name: Net Mender',
      'Agility 2D',
      'Coordination 3D+2, sleight of hand 4D',
      'Physique 2D',
      'Intellect 2D, traps 3D+1',
      'Acumen 2D+2, crafting 4D',
      'Charisma 2D',
      'Move: 9. Character Points: 0. Fate Points: 0. Body Points: 11. Wound Levels: 2.',
      'Equipment: sling (damage +1D; range 5/10/15; skill: marksmanship; loading 1; loaded); twine',
      '',
    ]);
  });

  it.each(BUILT_IN_RULESETS.map((game) => [game.id, game] as const))(
    'imports into another %s campaign as the same character',
    async (ruleset, game) => {
      const [here, there] = await Promise.all([newTable({ ruleset }), newTable({ ruleset })]);
      for (const description of fc.sample(characterOf(game), { seed: 8, numRuns: 3 })) {
        const { id } = await here.gm.post('/v1/characters', description);
        const original = sheetOf(await here.gm.get(`/v1/characters/${id}`));
        for (const format of ['json', 'markdown', 'stat-block']) {
          const { text, type } = await here.gm.send('get', `/v1/characters/${id}/export?format=${format}`);
          const [copy] = (await upload(there.gm, text, type)).body.characters;
          expect(ratingsOf(copy)).toEqual(ratingsOf(original as never));
          const order = format === 'json' ? {} : { skills: [], specializations: [] };
          expect({ ...sheetOf(copy), ...order }).toEqual({ ...original, ...order });
        }
      }
    },
  );

  it('imports beside its original, without the external id', async () => {
    const { gm } = await newTable({ ruleset: 'space' });
    const [{ id }] = (await gm.post(IMPORT, { text: fixture('courier.txt') })).characters;
    await gm.patch(`/v1/characters/${id}`, { externalId: 'vtt:7' });

    const { characters, warnings } = await gm.post(IMPORT, {
      json: await gm.get(`/v1/characters/${id}/export`),
    });

    expect(characters).toMatchObject([{ name: 'Night Courier', externalId: null, funds: '2D' }]);
    expect(warnings).toMatchObject([{ code: 'repeated', detail: expect.stringContaining('vtt:7') }]);
  });

  it('is held to the bounds of any other character on its way back in', async () => {
    const { gm } = await newTable();
    const json = { format: 'wild-die-characters/1', characters: [{ name: 'Ann', skills: 'all', wings: 2 }] };
    const { errors } = await gm.refused('post', IMPORT, { json });
    expect(errors.map(({ pointer }) => pointer)).toEqual([
      '/json/characters/0/skills',
      '/json/characters/0/wings',
    ]);
  });

  it('goes out and in over GraphQL', async () => {
    const { gm } = await newTable({ ruleset: 'space' });
    const IMPORTING =
      'mutation($text: String) { importCharacters(input: {text: $text}) { characters { id name notes } warnings { line } } }';
    const [original] = (await gm.query(IMPORTING, { text: fixture('courier.txt') })).importCharacters
      .characters;

    const { exportCharacter } = await gm.query(
      `{ exportCharacter(id: "${original.id}", format: "markdown") { mediaType content } }`,
    );
    const { importCharacters } = await gm.query(IMPORTING, { text: exportCharacter.content });

    expect(exportCharacter).toMatchObject({
      mediaType: 'text/markdown',
      content: expect.stringMatching(/^## Night Courier\n/),
    });
    expect(importCharacters).toMatchObject({
      characters: [{ name: 'Night Courier', notes: original.notes }],
      warnings: [],
    });
  });
});
