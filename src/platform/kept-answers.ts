// The idempotency records of requests that make no entry. The ledger writes the others, together with their entries.
import type { Caller } from './auth/caller';
import type { Sql } from './database/database';
import { idempotencyId, IdempotencyRecords } from './ledger/idempotency';
import { isProblem } from './problems/problem';

/** An expired record that has not been swept yet gives way, as it does in the ledger. */
const KEEP_ANSWER = `
  INSERT INTO idempotency (campaign_id, id, at, index, request, answer)
  SELECT id, $2, now(), size - 1, $3, $4 FROM campaigns WHERE id = $1
  ON CONFLICT (campaign_id, id) DO UPDATE
  SET at = excluded.at, index = excluded.index, request = excluded.request, answer = excluded.answer
  WHERE idempotency.at + interval '24 hours' <= now()
  RETURNING 1`;

/** Finds the first answer to the caller's `Idempotency-Key`, and throws if that key came with another request. */
export async function findKeptAnswer(
  sql: Sql,
  { campaignId, actor, idempotency }: Caller,
): Promise<{ answer: unknown } | undefined> {
  if (!idempotency) return undefined;
  const id = idempotencyId(actor.id, idempotency);
  const first = await (await IdempotencyRecords.load(sql, campaignId, [id])).find(id, idempotency);
  if (isProblem(first)) throw first;
  return first && { answer: JSON.parse(first.answer) };
}

/** Keeps an answer under the caller's `Idempotency-Key`, if there is one. Returns false if the key already has an answer. */
export async function keepAnswer(
  sql: Sql,
  { campaignId, actor, idempotency }: Caller,
  answer: unknown,
): Promise<boolean> {
  if (!idempotency) return true;
  const id = idempotencyId(actor.id, idempotency);
  const kept = await sql.query(KEEP_ANSWER, [
    campaignId,
    id,
    idempotency.request,
    JSON.stringify(answer ?? null),
  ]);
  return kept.length > 0;
}
