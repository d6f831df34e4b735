import type { Caller } from '../../platform/auth/caller';
import { wrongKey } from '../../platform/auth/identity';
import type { Database, Sql } from '../../platform/database/database';
import { findKeptAnswer, keepAnswer } from '../../platform/kept-answers';
import type { WriteResult } from '../../platform/ledger/decide-batch';

/**
 * Runs a write that makes no entry, under the campaign's row lock and once for each idempotency key.
 * @param write gets the size of the log, and must use no other connection than the one that it is given
 */
export function unloggedWrite<Answer>(
  database: Database,
  caller: Caller,
  write: (sql: Sql, size: number) => Promise<Answer>,
): Promise<WriteResult<Answer>> {
  return database.transaction(async (sql) => {
    // An instance that freezes must not keep the lock.
    await sql.query(`SET LOCAL idle_in_transaction_session_timeout = '5s'`);
    const [head] = await sql.query<{ size: string }>(
      'SELECT size FROM campaigns WHERE id = $1 FOR NO KEY UPDATE',
      [caller.campaignId],
    );
    if (!head) throw wrongKey();

    const first = await findKeptAnswer(sql, caller);
    if (first) return { answer: first.answer as Answer, repeated: true };
    const answer = await write(sql, Number(head.size));
    await keepAnswer(sql, caller, answer);
    return { answer, repeated: false };
  });
}
