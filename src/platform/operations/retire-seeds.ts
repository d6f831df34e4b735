import { RETIRE } from '../../rules/commands/campaign/retire';
import type { Database, Sql } from '../database/database';
import type { Ledger } from '../ledger/ledger';

const AT_A_TIME = 256;
const DUE = 'seeds-to-retire';

/** Records that others may know the waiting seeds. While this mark stands, a start retires them before it serves. */
export async function markSeedsExposed(sql: Sql): Promise<void> {
  await sql.query(`INSERT INTO instance VALUES ('${DUE}', 'true') ON CONFLICT DO NOTHING`);
}

export async function areSeedsExposed(sql: Sql): Promise<boolean> {
  return (await sql.query(`SELECT FROM instance WHERE name = '${DUE}'`)).length > 0;
}

/** Uses up every waiting seed in a public `retire` entry, and commits to a fresh one. Returns their number. */
export async function retireSeeds(
  { database, ledger }: { readonly database: Database; readonly ledger: Ledger },
  progress?: (done: number) => void,
): Promise<number> {
  await markSeedsExposed(database);
  let done = 0;
  let last = { campaign_id: '00000000-0000-0000-0000-000000000000', stream: '' };
  for (;;) {
    const streams = await database.query<typeof last & { name: string | null }>(
      `SELECT s.campaign_id, stream, m.state::json ->> 'name' AS name
       FROM streams s LEFT JOIN members m ON m.campaign_id = s.campaign_id AND m.id = stream
       WHERE (s.campaign_id, stream) > ($1, $2) ORDER BY s.campaign_id, stream LIMIT ${AT_A_TIME}`,
      [last.campaign_id, last.stream],
    );
    const end = streams.at(-1);
    if (!end) break;
    await Promise.all(
      streams.map(({ campaign_id: campaignId, stream, name }) =>
        // The operator acts for each member, spectators included.
        ledger.execute(
          { campaignId, actor: { id: stream, name, role: 'gm' } },
          { rule: RETIRE, command: { reason: 'operator' }, present: () => null },
        ),
      ),
    );
    done += streams.length;
    progress?.(done);
    last = end;
  }
  await database.query(`DELETE FROM instance WHERE name = '${DUE}'`);
  return done;
}
