import { join } from 'node:path';
import { wildDie } from '../support/service';

// The first release wrote these files. Never make them again: every later release must verify them as they are.
const EXPORT = join(__dirname, '..', 'fixtures', 'export-v1.ndjson');
const RECEIPT = join(__dirname, '..', 'fixtures', 'receipt-v1.json');

const reportOf = async (...args: string[]) =>
  JSON.parse((await wildDie(['verify', '--json', ...args])).stdout);

describe('the files of the first release', () => {
  it('still verify: the receipt of an amendment', async () => {
    expect(await reportOf(RECEIPT)).toMatchObject({
      failure: null,
      entry: { leaf: { index: 5 }, fairness: ['provably-fair'] },
    });
  });

  it("still verify: the export, as a log that grew from the receipt's checkpoint", async () => {
    expect(await reportOf(EXPORT, '--since', RECEIPT)).toMatchObject({
      failure: null,
      since: 6,
      counts: { entries: 18, rolls: { 'provably-fair': 2, seed: 1, entered: 1 } },
    });
  });

  it('still replay, entry for entry', async () => {
    expect(await reportOf(EXPORT, '--replay')).toMatchObject({
      failure: null,
      replay: { replayed: 18, notReplayed: 0, differences: [] },
    });
  });
});
