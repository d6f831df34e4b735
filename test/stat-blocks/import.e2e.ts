import { gzipSync } from 'node:zlib';
import iconv from 'iconv-lite';
import { SERVICE_LIMITS } from '../../src/platform/runtime/limits';
import { LIMITS } from '../../src/rules/kernel/limits';
import { newTable, type Table } from '../support/api';
import { logSize, verifiedLog } from '../support/log';
import { fixture, IMPORT, ratingsOf, sheetOf, upload } from './support';

const HARBOR = fixture('harbor.md');
const ACTOR = fixture('actor.json');
const BLOCK = 'Agility 3D, Coordination 2D, Physique 3D, Intellect 2D, Acumen 2D, Charisma 2D';

describe('importing a chapter', () => {
  it('makes every character in one entry, and says what it skipped', async () => {
    const table = await newTable({ ruleset: 'fantasy' });
    const before = await logSize(table.gm);

    const { characters, warnings, text } = await table.gm.post(IMPORT, { text: HARBOR });

    expect(text).toBe(
      `Imported 3 characters: Ferrywoman Ödile, Net Mender and Crab, Giant. 1 warning (line 3): ${warnings[0].detail}`,
    );
    expect(warnings).toMatchObject([{ code: 'skipped', line: 3 }]);
    expect(ratingsOf(characters[0])).toMatchObject({
      Agility: '2D+1',
      pilotry: '5D+1',
      'pilotry: river barges': '6D',
    });
    expect(characters[0]).toMatchObject({
      kind: 'npc',
      freeform: true,
      points: { character: 4, fate: 1 },
      woundLevels: 3,
    });
    expect(characters[2]).toMatchObject({ scale: 3, points: { character: 0, fate: 0 } });
    expect(await logSize(table.gm)).toBe(before + 1);
    expect(await table.gm.get(`/v1/characters/${characters[1].id}`)).toEqual(characters[1]);
  });

  it('gives weapons and armor that are ready for a fight', async () => {
    const { gm } = await newTable({ ruleset: 'fantasy' });
    const { characters } = await gm.post(IMPORT, { text: HARBOR });
    const [ferrywoman, , crab] = characters.map(({ id }) => id);
    await gm.post('/v1/encounters', {
      name: 'Low tide',
      combatants: [{ character: ferrywoman, side: 'party' }, { character: crab }],
    });
    await gm.post('/v1/encounters/current/start', { order: [ferrywoman, crab] });

    const entered = [{ purpose: 'attack', faces: [5, 5, 5] }];
    const { rolls } = await gm.post('/v1/encounters/current/attack', {
      target: crab,
      defense: 'none',
      entered,
    });

    // The crab is larger by 3, which helps the attack and the crab's resistance.
    expect(rolls.map(({ purpose, code }) => `${purpose} ${code}`)).toEqual([
      'attack 3D+5',
      'damage 3D+1',
      'resistance 7D+4',
    ]);
  });

  it('shows in a dry run what it would make, and stores nothing', async () => {
    const table = await newTable({ ruleset: 'fantasy' });
    const before = await logSize(table.gm);

    const inBody = await table.gm.send('post', IMPORT, { text: HARBOR, dryRun: true });
    const inQuery = await table.gm.send('post', `${IMPORT}?dryRun=true`, { text: HARBOR, dryRun: false });

    expect([inBody.status, inQuery.status]).toEqual([200, 200]);
    expect(await logSize(table.gm)).toBe(before);
    const real = await table.gm.post(IMPORT, { text: HARBOR });
    expect(inBody.body.characters.map(sheetOf)).toEqual(real.characters.map(sheetOf));
    expect(inQuery.body.warnings).toEqual(real.warnings);
  });

  it.each([
    ['gear that the rules refuse', 'Equipment: bow (damage 3D; range 30/20/10)'],
    ['a number past its bound', 'Move: 999999999'],
  ])('makes nobody if one character has %s', async (_, tail) => {
    const { gm } = await newTable({ ruleset: 'fantasy' });
    const problem = await gm.refused('post', IMPORT, { text: `Ann: ${BLOCK}.\nBo: ${BLOCK}. ${tail}` });
    expect(problem).toMatchObject({
      status: 422,
      code: 'invalid-character',
      detail: expect.stringContaining('"Bo" (line 2)'),
    });
    expect((await gm.get('/v1/characters')).items).toEqual([]);
  });

  it('names the ruleset that the text fits', async () => {
    const { gm } = await newTable({ ruleset: 'space' });
    expect(await gm.refused('post', IMPORT, { text: HARBOR })).toMatchObject({
      code: 'wrong-ruleset',
      detail: expect.stringContaining('"fantasy"'),
    });
  });

  it('keeps the sheets from players, unless they are given or opened to them', async () => {
    const { gm, player, otherPlayer } = await newTable({ ruleset: 'fantasy' });
    await gm.post(IMPORT, { text: `Lurker: ${BLOCK}` });
    await upload(gm, `Hero: ${BLOCK}`, 'text/plain', '?owner=Ash&kind=pc');

    expect(await player.get('/v1/characters/Hero')).toMatchObject({ kind: 'pc', owner: player.id });
    expect(JSON.stringify(await otherPlayer.get('/v1/log/entries?order=newest&limit=2'))).not.toMatch(
      /Lurker|agility/i,
    );
    expect((await player.send('get', '/v1/characters/Lurker/export')).ok).toBe(false);
    expect(await player.refused('post', IMPORT, { text: `Titan: ${BLOCK}` })).toMatchObject({ status: 403 });
  });

  it('rolls Body Points only for those who have none', async () => {
    const { gm } = await newTable({ ruleset: 'fantasy', houseRules: { injury: { kind: 'body-points' } } });
    const { characters, rolls } = await gm.post(IMPORT, {
      text: `Ann: ${BLOCK}. Body Points: 12.\nBo: ${BLOCK}.`,
    });
    expect(rolls).toHaveLength(1);
    expect(characters.map(({ health }) => health.maxHitPoints)).toEqual([12, 20 + rolls[0].total]);
    expect((await verifiedLog(gm, { replay: true })).at(-1)?.body.kind).toBe('character-import');
  });

  it('happens once for one Idempotency-Key', async () => {
    const { gm } = await newTable({ ruleset: 'fantasy' });
    const careful = gm.with({ 'idempotency-key': 'chapter-1' });
    const [first, again] = [await upload(careful, HARBOR), await upload(careful, HARBOR)];
    expect(again.body).toEqual(first.body);
    expect((await gm.get('/v1/characters')).items).toHaveLength(3);
  });

  it('takes as many characters as the limit allows', async () => {
    const { gm } = await newTable({ ruleset: 'fantasy' });
    const chapter = Array.from(
      { length: LIMITS.charactersPerImport },
      (_, at) => `Guard ${at}: ${BLOCK}.\n`,
    ).join('');
    expect((await gm.post(IMPORT, { text: chapter })).characters).toHaveLength(LIMITS.charactersPerImport);
    expect(await gm.refused('post', IMPORT, { text: `${chapter}Last: ${BLOCK}` })).toMatchObject({
      code: 'import-too-large',
    });
  });
});

describe('a file as the body', () => {
  let table: Table;
  let expected;
  const read = ({ characters, warnings }) => ({
    characters: characters.map(sheetOf),
    lines: warnings.map(({ line }) => line),
  });
  beforeAll(async () => {
    table = await newTable({ ruleset: 'fantasy' });
    expected = read(await table.gm.post(IMPORT, { text: HARBOR, dryRun: true }));
  });

  it.each([
    ['UTF-8', HARBOR, 'text/markdown'],
    ['UTF-8 with a byte order mark', `\ufeff${HARBOR}`, 'text/plain; charset=utf-8'],
    [
      'UTF-16 from Notepad',
      iconv.encode(HARBOR.replaceAll('\n', '\r\n'), 'utf-16le', { addBOM: true }),
      'text/plain',
    ],
    ['big-endian UTF-16', iconv.encode(HARBOR, 'utf-16be', { addBOM: true }), 'application/octet-stream'],
    ['UTF-16 with no mark', iconv.encode(HARBOR, 'utf-16le'), 'text/plain'],
    ['big-endian UTF-16 with no mark', iconv.encode(HARBOR, 'utf-16be'), 'text/plain'],
    ['UTF-32', iconv.encode(HARBOR, 'utf-32le', { addBOM: true }), 'text/plain'],
    ['big-endian UTF-32', iconv.encode(HARBOR, 'utf-32be', { addBOM: true }), 'text/plain'],
    ['a mark that the charset contradicts', `\ufeff${HARBOR}`, 'text/plain; charset=windows-1252'],
    ['text that is called JSON', HARBOR, 'application/json'],
    ['Windows-1252', iconv.encode(HARBOR, 'windows-1252'), 'text/plain'],
    [
      'Windows-1252 that is labelled UTF-8',
      iconv.encode(HARBOR, 'windows-1252'),
      'text/plain; charset=UTF-8',
    ],
    ['a declared charset', iconv.encode(HARBOR, 'macintosh'), 'text/plain; charset=macintosh'],
    ['curl’s default type', HARBOR, 'application/x-www-form-urlencoded'],
    ['old Mac line ends', HARBOR.replaceAll('\n', '\r'), 'text/plain'],
    ['accents as separate characters', HARBOR.normalize('NFD'), 'text/plain'],
    ['tabs and trailing spaces', HARBOR.replaceAll(', ', ',\t').replaceAll('\n', '  \n'), 'text/plain'],
  ])('gives the same characters in %s', async (_, file, type) => {
    expect(read((await upload(table.gm, file, type, '?dryRun')).body)).toEqual(expected);
  });

  it.each(['windows-1252', 'utf-8'])('reads %s that begins as a bitmap does', async (encoding) => {
    const file = iconv.encode('BMX Renée\nAgility 3D, Physique 2D', encoding);

    expect((await upload(table.gm, file, 'text/plain', '?dryRun')).text).toContain('BMX Renée');
  });

  it('reads a short text with a control character for a bullet', async () => {
    const { body } = await upload(table.gm, '\x07 Guard\nAgility 3D, Physique 2D', 'text/plain', '?dryRun');

    expect(body.characters).toMatchObject([{ name: 'Guard' }]);
  });

  it.each([
    ['a PDF', '%PDF-1.7\n', 'text/plain', 415, /PDF/],
    ['a compressed file', gzipSync(HARBOR), 'text/plain', 415, /compressed/],
    ['an unknown charset', HARBOR, 'text/plain; charset=klingon', 415, /klingon/],
    ['a NUL', `${HARBOR}\0`, 'text/plain', 422, /NUL/],
    ['nothing', '', 'text/plain', 422, /body is empty.*exactly one/],
    ['blank lines', '\ufeff\r\n \r\n', 'text/csv', 422, /is empty/],
    [
      'a picture',
      Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex'),
      'image/png',
      415,
      /not look like text/,
    ],
    [
      'a picture that begins with letters',
      Buffer.from(
        '47494638396101000100800000000000ffffff21f90401000000002c00000000010001000002024401003b',
        'hex',
      ),
      'image/gif',
      415,
      /not look like text/,
    ],
    [
      'a LevelDB log',
      Buffer.from(`\x9c\x11\x07\xe2\x40\0\x01\x01${'\0'.repeat(7)}\x01\0\0\0\x01\x18!actors!a1{}`, 'latin1'),
      'text/plain',
      415,
      /LevelDB/,
    ],
    [
      'a LevelDB table',
      Buffer.from(`${'00'.repeat(80)}57fb808b247547db`, 'hex'),
      'text/plain',
      415,
      /LevelDB/,
    ],
    ['a LevelDB pointer', 'MANIFEST-000002\n', 'text/plain', 415, /LevelDB/],
    ['another tool’s JSON', fixture('other-tools-json.json'), 'text/plain', 422, /no known format/],
    ['that, sent as JSON', fixture('other-tools-json.json'), 'application/json', 422, /no known format/],
    ['a request with a slip', '{"txet": "Guard"}', 'application/json', 422, /"txet" is not a field/],
    ['a request that is cut short', '{"text": "Guard', 'application/json', 400, /not JSON/],
    ['JSON that is cut short', ACTOR.slice(0, 300), 'text/plain', 422, /cut short/],
    ['too much', 'x'.repeat(SERVICE_LIMITS.bodyBytes + 1), 'text/plain', 413, /1 MiB/],
  ])('is refused, with the cause, if it is %s', async (_, file, type, status, cause) => {
    expect((await upload(table.gm, file, type)).body).toMatchObject({
      status,
      detail: expect.stringMatching(cause),
    });
  });
});

describe('a Foundry actor', () => {
  it('is the same in a field, as a body, as a file and in a compendium', async () => {
    const { gm } = await newTable({ ruleset: 'space' });
    const line = JSON.stringify(JSON.parse(ACTOR)).replaceAll('"system"', '"data"');

    const [character] = (await gm.post(IMPORT, { foundry: JSON.parse(ACTOR) })).characters;
    const others = [
      await upload(gm, ACTOR, 'application/json'),
      await upload(gm, ACTOR),
      await upload(gm, `${line}\n${line}\n`),
      await upload(gm, `${line}\n${line}\n`, 'application/json'),
    ];

    expect(ratingsOf(character)).toMatchObject({
      Strength: '3D+2',
      'melee combat': '3D+2',
      'melee combat: Picks': '4D+2',
      'Reactor Design': '1D',
    });
    expect(character).toMatchObject({
      kind: 'pc',
      species: 'Belter',
      health: { wound: 'wounded' },
      advantages: ['Steady Hands'],
    });
    for (const { body } of others) expect(body.characters.map(sheetOf)).toEqual([sheetOf(character)]);
  });

  it('adds strength only where its system does', async () => {
    const { gm } = await newTable({ ruleset: 'space' });
    const { characters, warnings } = (await upload(gm, fixture('foundry-current-defaults.json'))).body;
    expect(characters[0].gear.map(({ name, damage }) => `${name} ${damage}`)).toEqual([
      'Sidearm 4D',
      'Canister 5D',
      'Baton +1D',
    ]);
    expect(warnings).toEqual([]);
  });

  it('has explosives with their zones', async () => {
    const { gm } = await newTable({ ruleset: 'space' });
    const { characters } = (await upload(gm, fixture('foundry-blast-zones.json'))).body;
    expect(characters[0].gear).toMatchObject([{ name: 'Shrapnel Bomb', damage: '5D', blast: [2, 5, 9] }]);
  });

  it('rolls with its active effects, and its log replays', async () => {
    const { gm } = await newTable({ ruleset: 'space' });
    const effects = [{ name: 'Stim', changes: [{ key: 'system.attributes.agi.mod', value: '3', mode: 2 }] }];
    await gm.post(IMPORT, { foundry: { ...JSON.parse(fixture('foundry-blast-zones.json')), effects } });
    const { text } = await gm.post('/v1/characters/Sapper/checks', { trait: 'dodge' });
    expect(text).toContain('dodge 4D (incl. +1D Stim)');
    await verifiedLog(gm, { replay: true });
  });

  it.each([
    42,
    [],
    {},
    { system: { attributes: [] } },
    { system: { attributes: { agi: { base: 1e9 } } } },
    [null],
  ])('is refused if it is %j', async (foundry) => {
    const { gm } = await newTable({ ruleset: 'space' });
    expect(await gm.refused('post', IMPORT, { foundry })).toMatchObject({ status: 422 });
  });
});
