import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { findTwin, loadSchema, twinRequest } from '../contract/twin';
import type { Samples } from '../operations/sample';
import { newTable } from '../support/api';
import { verifiedLog } from '../support/log';

const folder = join(__dirname, '..', 'operations');
const samples = readdirSync(folder).flatMap((file) =>
  Object.entries(jest.requireActual<{ samples?: Samples }>(join(folder, file)).samples ?? {}),
);

/** After these the game master has no log to export, or no key to ask with. */
const ENDS_THE_TABLE = ['deleteCampaign', 'deleteCampaignById', 'replaceGmKey'];

/** An app is in no campaign's log, and a game master may not send these. */
const ABOUT_AN_APP = ['replaceAppKey', 'deleteApp'];

it('leaves, with every operation that writes, a log that replays and can be told to a player', async () => {
  const schema = await loadSchema();
  const writes = samples.filter(
    ([id]) => findTwin(schema, id)?.kind === 'mutation' && ![...ENDS_THE_TABLE, ...ABOUT_AN_APP].includes(id),
  );
  expect(writes.length).toBeGreaterThan(30);

  for (const [id, sample] of writes) {
    const table = await newTable();
    const request = await sample(table);
    if (request.refusedWith) continue;
    const { query, variables } = twinRequest(schema, id, request);
    await table.gm.query(query, variables);

    const entries = await verifiedLog(table.gm, { replay: true });
    const { items } = await table.spectator.get('/v1/log/entries');
    expect([id, items.filter(({ text }: { text: string }) => text).length]).toEqual([id, entries.length]);
  }
});
