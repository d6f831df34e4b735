import type { Caller } from '../../platform/auth/caller';
import { wrongKey } from '../../platform/auth/identify';
import type { Database, Sql } from '../../platform/database/database';
import type { WriteResult } from '../../platform/ledger/decide-batch';
import { idempotencyId, IdempotencyRecords } from '../../platform/ledger/idempotency';
import { isProblem } from '../../platform/problems/problem';

/**
 * Runs a write that makes no entry, under the campaign's row lock and once for each idempotency key.
 * @param write gets the size of the log, and must use no other connection than the one that it is given
 */
export function unloggedWrite<Answer>(
  database: Database,
  { campaignId, actor, idempotency }: Caller,
  write: (sql: Sql, size: number) => Promise<Answer>,
): Promise<WriteResult<Answer>> {
  return database.transaction(async (sql) => {
    // An instance that freezes must not keep the lock.
    await sql.query(`SET LOCAL idle_in_transaction_session_timeout = '5s'`);
    const [head] = await sql.query<{ size: string }>(
      'SELECT size FROM campaigns WHERE id = $1 FOR NO KEY UPDATE',
      [campaignId],
    );
    if (!head) throw wrongKey();
    const size = Number(head.size);
    if (!idempotency) return { answer: await write(sql, size), repeated: false };

    const id = idempotencyId(actor.id, idempotency);
    const first = await (await IdempotencyRecords.load(sql, campaignId, [id])).find(id, idempotency);
    if (isProblem(first)) throw first;
    if (first) return { answer: JSON.parse(first.answer) as Answer, repeated: true };
    const answer = await write(sql, size);
    await sql.query(
      `INSERT INTO idempotency (campaign_id, id, at, index, request, answer) VALUES ($1, $2, now(), $3, $4, $5)
         ON CONFLICT (campaign_id, id) DO UPDATE
         SET at = excluded.at, index = excluded.index, request = excluded.request, answer = excluded.answer`,
      [campaignId, id, size - 1, idempotency.request, JSON.stringify(answer ?? null)],
    );
    return { answer, repeated: false };
  });
}
