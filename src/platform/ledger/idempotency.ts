import type { Idempotency } from '../auth/caller';
import type { Sql } from '../database/database';
import { badField, type Problem } from '../problems/problem';
import { nodeCrypto } from '../runtime/node-crypto';
import type { Batch } from './batch';
import type { StoredEntry } from './log-entry';

const RETENTION = `interval '24 hours'`;

interface IdempotencyRecord {
  readonly request: string;
  readonly answer: string;
}

/** A key is scoped to its member, and stored only as a hash. */
export const idempotencyId = (actorId: string, { key }: Idempotency): string =>
  nodeCrypto.sha256Hex(`${actorId}:${key}`).slice(0, 32);

/** The first answers to the idempotent requests of one batch. */
export class IdempotencyRecords {
  private constructor(private readonly records: Map<string, IdempotencyRecord>) {}

  static async load(sql: Sql, campaignId: string, ids: readonly string[]): Promise<IdempotencyRecords> {
    if (ids.length === 0) return new IdempotencyRecords(new Map());
    const rows = await sql.query<IdempotencyRecord & { id: string }>(
      `SELECT id, request, answer FROM idempotency WHERE campaign_id = $1 AND id = ANY($2) AND at + ${RETENTION} > now()`,
      [campaignId, ids],
    );
    return new IdempotencyRecords(new Map(rows.map((row) => [row.id, row])));
  }

  find(id: string, { request }: Idempotency): { answer: unknown } | Problem | undefined {
    const first = this.records.get(id);
    if (!first) return undefined;
    if (first.request === request) return { answer: JSON.parse(first.answer) };
    const detail =
      'This Idempotency-Key came with a different request in the last 24 hours. Use a new key for a new request.';
    return badField('idempotency-key-reused', '/idempotencyKey', detail);
  }

  /** Adds a record to the batch, so that it commits together with its entry. */
  add(batch: Batch, id: string, { request }: Idempotency, entry: StoredEntry, view: unknown): void {
    const answer = JSON.stringify(view ?? null);
    this.records.set(id, { request, answer });
    batch.bytes += answer.length;
    batch.add('answer', [id, entry.body.at, entry.index, request, answer]);
  }
}

/** Removes expired records a few at a time, so that no commit waits long for their locks. */
export async function deleteExpiredIdempotencyRecords(
  sql: Sql,
  shouldContinue: () => boolean,
): Promise<void> {
  const step = 2000;
  let removed = step;
  while (removed === step && shouldContinue()) {
    const rows = await sql.query(
      `DELETE FROM idempotency WHERE ctid = ANY (ARRAY(
         SELECT ctid FROM idempotency WHERE at < now() - ${RETENTION} LIMIT ${step} FOR UPDATE SKIP LOCKED
       )) RETURNING 1`,
    );
    removed = rows.length;
    await new Promise(setImmediate);
  }
}
