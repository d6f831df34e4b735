import { newTable } from '../support/api';
import { codeBlocks } from '../support/manual';
import { ratingsOf, upload } from './support';

const blocks = (language: string) => codeBlocks('import-export.md', language);
const [FERRYWOMAN, ABILITIES, CUTTER] = blocks('text') as [string, string, string];

describe('the manual’s page on importing', () => {
  it('shows the answer to its first stat block', async () => {
    const { gm } = await newTable({ ruleset: 'fantasy' });

    const { body } = await upload(gm, FERRYWOMAN, 'application/x-www-form-urlencoded', '?dryRun=true');

    expect(body).toMatchObject(JSON.parse(blocks('json')[0]!));
  });

  it('gives the plates rank 1, and makes gear of the tail', async () => {
    const { gm } = await newTable({ ruleset: 'fantasy' });

    const { body } = await upload(gm, `Drake: All attributes 3D.\n${ABILITIES}`);

    expect(body.warnings).toMatchObject([{ detail: expect.stringMatching(/Plates.* rank 1/) }]);
    expect(body.characters[0].gear).toMatchObject([{ name: 'Tail' }]);
  });

  it('has a roster and a vehicle that import without a warning', async () => {
    const { gm } = await newTable({ ruleset: 'space' });

    const { body } = await upload(gm, blocks('csv')[0]!);
    const { vehicles, warnings } = await gm.post('/v1/vehicles/import', { text: CUTTER });

    expect([...body.warnings, ...warnings]).toEqual([]);
    expect(ratingsOf(body.characters[0])).toMatchObject({ lift: '4D', dodge: '3D' });
    expect(vehicles).toMatchObject([{ name: 'Customs Cutter', toughness: '4D' }]);
  });
});
