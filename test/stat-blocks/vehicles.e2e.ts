import { newTable } from '../support/api';
import { logSize, verifiedLog } from '../support/log';

const IMPORT = '/v1/vehicles/import';

const CUTTER = `Zollkreuzer Möwe
Scale: 18
Crew: 2
Passengers: 4
Maneuverability: 1D
Space: 6
Hull: 40
Shields: 1D
Weapons:
Ion Cannon
  Fire Arc: Front
  Fire Control: 2D
  Space Range: 1-3/7/30
  Damage: 4D
Notes: the hold hides a SECRET`;

const TUG = {
  name: 'Ore Tug',
  type: 'starship',
  system: { scale: { score: 18 }, toughness: { score: 11 }, move: { value: 4 } },
};

const space = () => newTable({ ruleset: 'space' });
const bare = ({ id, version, logIndex, text, publicText, effects, ...sheet }) => sheet;

describe('an import of vehicles', () => {
  it('makes them in one entry that replays, and tells its warnings to the game master alone', async () => {
    const { gm, player } = await space();
    const before = await logSize(gm);

    const { status, body } = await gm.send('post', IMPORT, {
      text: `${CUTTER}\n\nSled: Scale 3, Move 9, Hull 1D`,
    });

    expect(status).toBe(201);
    expect(body).toMatchObject({
      dryRun: false,
      text: expect.stringMatching(/^Imported 2 vehicles: Zollkreuzer Möwe and Sled\. 1 warning .*line 7/),
      publicText: 'The game master imported vehicles.',
      warnings: [{ code: 'scanned-rating', line: 7, vehicle: 'Zollkreuzer Möwe', suggestion: '4D' }],
    });
    expect(await gm.get(`/v1/vehicles/${body.vehicles[0].id}`)).toMatchObject({
      ...{ class: 'spacecraft', toughness: '4D', seats: 6, move: 6 },
      weapons: [{ name: 'Ion Cannon', damage: '4D', fireControl: '+2D', arcs: ['fore'] }],
    });
    expect(await verifiedLog(gm)).toHaveLength(before + 1);
    const seen = await Promise.all(['/v1/log/entries', '/v1/vehicles', '/v1/characters'].map(player.get));
    expect(JSON.stringify(seen)).not.toMatch(/SECRET|Möwe|Sled/);
    expect(
      (await player.refused('get', `/v1/vehicles/${body.vehicles[0].id}/export`)).status,
    ).toBeGreaterThanOrEqual(403);
    expect((await player.refused('post', IMPORT, { text: CUTTER })).status).toBe(403);
  });

  it('takes a file as the body, with the options in the query', async () => {
    const { gm, player } = await space();
    const upload = (file: string | Buffer, type: string, query: string) =>
      gm.with({ 'content-type': type }).send('post', IMPORT + query, file);
    const before = await logSize(gm);

    for (const encoding of ['latin1', 'utf16le'] as const) {
      const file = Buffer.from(
        (encoding === 'latin1' ? '' : '\ufeff') + CUTTER.replaceAll('\n', '\r\n'),
        encoding,
      );
      const { status, body } = await upload(file, 'text/plain', '?dryRun=true');
      expect([status, body.vehicles[0].name]).toEqual([200, 'Zollkreuzer Möwe']);
    }
    expect(await logSize(gm)).toBe(before);

    const { body } = await upload(JSON.stringify(TUG), 'application/json', `?owner=${player.id}`);
    expect(body.vehicles).toMatchObject([{ name: 'Ore Tug', toughness: '3D+2', owner: player.id }]);
    expect((await player.send('get', '/v1/vehicles/Ore Tug/export?format=text')).text).toContain(
      'Toughness: 3D+2',
    );
  });

  it('makes all of them or none, and names the cause', async () => {
    const { gm } = await space();
    const file = (second: object) => ({
      json: {
        format: 'wild-die-vehicles/1',
        vehicles: [
          { name: 'Good', toughness: '2D' },
          { name: 'Bad', ...second },
        ],
      },
    });

    expect(await gm.refused('post', IMPORT, file({ toughness: 'thick' }))).toMatchObject({
      code: 'invalid-vehicle',
      errors: [{ pointer: '/vehicles/1/toughness', detail: expect.stringContaining('"Bad"') }],
    });
    expect((await gm.refused('post', IMPORT, file({ toughness: '2D', owner: 'Ana' }))).code).toBe(
      'invalid-export',
    );
    expect((await gm.refused('post', IMPORT, { text: CUTTER, foundry: TUG })).code).toBe('one-source');
    expect((await gm.send('post', IMPORT, { text: CUTTER, owner: 'Nobody', dryRun: true })).ok).toBe(false);
    expect((await gm.get('/v1/vehicles')).items).toEqual([]);

    const other = await newTable({ ruleset: 'd4' });
    expect((await other.gm.refused('post', IMPORT, { text: CUTTER })).code).toBe('not-in-this-game');
  });

  it('reads a long source on the thread, with its refusals', async () => {
    const { gm } = await space();
    const fleet = (count: number) =>
      Array.from({ length: count }, (_, at) => `No. ${at} ${CUTTER}`).join('\n\n');

    expect((await gm.post(IMPORT, { text: fleet(150) })).vehicles).toHaveLength(150);
    expect((await gm.refused('post', IMPORT, { text: fleet(501) })).code).toBe('import-too-large');
  });

  it('is not what an import of characters does', async () => {
    const { gm } = await space();
    const { id } = await gm.post('/v1/vehicles', { name: 'Gnat', template: 'shuttle' });
    for (const body of [
      { text: CUTTER },
      { foundry: TUG },
      { json: await gm.get(`/v1/vehicles/${id}/export`) },
    ])
      expect(await gm.refused('post', '/v1/characters/import', body)).toMatchObject({
        code: 'no-characters',
        detail: expect.stringContaining(IMPORT),
      });
  });
});

describe('an export of a vehicle', () => {
  it.each([
    ['json', 'application/json', 'gnat.json'],
    ['text', 'text/plain', 'gnat.txt'],
    ['foundry', 'application/json', 'gnat.foundry.json'],
  ])('as %s imports into another campaign as the same vehicle', async (format, mediaType, filename) => {
    const [here, there] = await Promise.all([space(), space()]);
    const health = { wound: 'light', damaged: { engine: 1 } };
    const original = await here.gm.post('/v1/vehicles', {
      ...{
        name: 'Gnat',
        template: 'in-system defender',
        arcs: { fore: '1D+1' },
        health,
        notes: 'Crew: 9\n\nRed.',
      },
    });

    const { text, type, headers } = await here.gm.send('get', `/v1/vehicles/Gnat/export?format=${format}`);
    const { body } = await there.gm.with({ 'content-type': type }).send('post', IMPORT, text);

    expect([type, headers['content-disposition']]).toEqual([mediaType, `inline; filename="${filename}"`]);
    expect([bare(body.vehicles[0]), body.warnings]).toEqual([bare(original), []]);
  });

  it('imports beside its original with its effects, and without the external id', async () => {
    const { gm } = await space();
    await gm.post('/v1/vehicles', { name: 'Gnat', template: 'shuttle', externalId: 'g-1' });
    await gm.post('/v1/vehicles/Gnat/effects', {
      name: 'Tuned',
      modifiers: [{ on: 'maneuverability', add: '+1D' }],
    });
    const json = await gm.get('/v1/vehicles/Gnat/export');

    for (const dryRun of [true, false])
      expect(await gm.post(IMPORT, { json, dryRun })).toMatchObject({
        vehicles: [{ externalId: null, effects: [{ name: 'Tuned' }], derived: { maneuverability: '+1D' } }],
        warnings: [{ code: 'repeated', vehicle: 'Gnat', detail: expect.stringContaining('Another vehicle') }],
      });
    await verifiedLog(gm);
  });

  it('has its twin in GraphQL, as an import has', async () => {
    const { gm } = await space();
    const { importVehicles } = await gm.query(
      'mutation ($input: VehicleImportInput!) { importVehicles(input: $input) { vehicles { name } warnings { code } } }',
      { input: { foundry: [TUG] } },
    );
    const { exportVehicle } = await gm.query(
      '{ exportVehicle(id: "Ore Tug", format: "foundry") { content } }',
    );

    expect(importVehicles).toEqual({ vehicles: [{ name: 'Ore Tug' }], warnings: [] });
    expect(JSON.parse(exportVehicle.content)).toMatchObject(TUG);
  });
});
