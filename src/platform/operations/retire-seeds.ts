import { RETIRE } from '../../rules/commands/campaign/retire';
import type { Database, Sql } from '../database/database';
import type { CachedCampaign } from '../ledger/cached-campaign';
import { commit, seal } from '../ledger/commit';
import { decideBatch } from '../ledger/decide-batch';
import type { Ledger } from '../ledger/ledger';
import type { WriteRequest } from '../ledger/write-request';

const AT_A_TIME = 256;
const DUE = 'seeds-to-retire';
const BY_OPERATOR: WriteRequest = { rule: RETIRE, command: { reason: 'operator' }, present: () => null };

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
        ledger.execute({ campaignId, actor: { id: stream, name, role: 'gm' } }, BY_OPERATOR),
      ),
    );
    done += streams.length;
    progress?.(done);
    last = end;
  }
  await database.query(`DELETE FROM instance WHERE name = '${DUE}'`);
  return done;
}

/** Retires one campaign's waiting seeds, in a transaction that holds the lock on its head. Returns their number. */
export async function retireSeedsOf(sql: Sql, cached: CachedCampaign): Promise<number> {
  const campaignId = cached.campaign.id;
  const writes = [...cached.members.values()].map(({ id, name }) => ({
    caller: { campaignId, actor: { id, name, role: 'gm' as const } },
    request: BY_OPERATOR,
  }));
  for (let done = 0; done < writes.length;) {
    const decided = await decideBatch(sql, cached, writes.slice(done));
    if (!decided) throw new Error('A seed could not be retired.');
    for (const answer of decided.answers) if ('error' in answer) throw answer.error;
    if ((await commit(sql, [seal(decided.batch)])).size === 0) throw new Error('The head was not locked.');
    done += decided.answers.length;
  }
  return writes.length;
}
