import type { Idempotency } from '../auth/caller';
import { keyReused } from '../auth/key-reused';
import type { Sql } from '../database/database';
import { Pacer } from '../fairness/pacer';
import { Problem } from '../problems/problem';
import { nodeCrypto } from '../runtime/node-crypto';
import type { Batch } from './batch';
import type { StoredEntry } from './log-entry';
import { inSteps } from './steps';

const RETENTION = `interval '24 hours'`;

/** Stands in the place of an answer that was dropped. The record stays, so that a repeat never runs again. */
const DROPPED = '';
/** A larger answer is read only when its turn comes, or a batch of repeats would read hundreds of them at once. */
const PRELOADED_BYTES = 8192;
const RECORDS_PER_STEP = 1000;
const FREED_PER_STEP = 4 * 1024 * 1024;
const NIL_UUID = '00000000-0000-0000-0000-000000000000';

interface IdempotencyRecord {
  readonly request: string;
  readonly index: string | number;
  /** The answer is null until it has been read. */
  readonly answer: string | null;
}

/** A key is scoped to its member, and stored only as a hash. */
export const idempotencyId = (actorId: string, { key }: Idempotency): string =>
  nodeCrypto.sha256Hex(`${actorId}:${key}`).slice(0, 32);

/** The first answers to the idempotent requests of one batch. */
export class IdempotencyRecords {
  private constructor(
    private readonly sql: Sql,
    private readonly campaignId: string,
    private readonly records: Map<string, IdempotencyRecord>,
  ) {}

  static async load(sql: Sql, campaignId: string, ids: readonly string[]): Promise<IdempotencyRecords> {
    if (ids.length === 0) return new IdempotencyRecords(sql, campaignId, new Map());
    const rows = await sql.query<IdempotencyRecord & { id: string }>(
      `SELECT id, request, index, CASE WHEN octet_length(answer) <= ${PRELOADED_BYTES} THEN answer END AS answer
       FROM idempotency WHERE campaign_id = $1 AND id = ANY($2) AND at + ${RETENTION} > now()`,
      [campaignId, ids],
    );
    return new IdempotencyRecords(sql, campaignId, new Map(rows.map((row) => [row.id, row])));
  }

  /** Finds the first answer to a key, as JSON. */
  async find(
    id: string,
    { request, requestWithSeeds }: Idempotency,
  ): Promise<{ answer: string } | Problem | undefined> {
    const first = this.records.get(id);
    if (!first) return undefined;
    if (first.request !== request && first.request !== requestWithSeeds) return keyReused();
    const answer = first.answer ?? (await this.readAnswer(id));
    if (answer !== DROPPED) return { answer };
    return new Problem(
      409,
      'answer-not-kept',
      `This request has already been carried out, as entry ${first.index} of the log. Its answer is no longer kept.`,
    );
  }

  /** Adds a record to the batch, so that it commits together with its entry. */
  add(batch: Batch, id: string, { request }: Idempotency, entry: StoredEntry, view: unknown): void {
    const answer = JSON.stringify(view ?? null);
    this.records.set(id, { request, index: entry.index, answer });
    batch.bytes += answer.length;
    batch.add('answer', [id, entry.body.at, entry.index, request, answer]);
  }

  private async readAnswer(id: string): Promise<string> {
    const [row] = await this.sql.query<{ answer: string }>(
      'SELECT answer FROM idempotency WHERE campaign_id = $1 AND id = $2',
      [this.campaignId, id],
    );
    return row?.answer ?? DROPPED;
  }
}

/** Gives another log the records that have not expired, from one entry on. */
export async function copyIdempotencyRecords(
  sql: Sql,
  from: string,
  to: string,
  firstIndex: number,
): Promise<void> {
  await sql.query(
    `INSERT INTO idempotency (campaign_id, id, at, index, request, answer)
     SELECT $2, id, at, index, request, answer FROM idempotency
     WHERE campaign_id = $1 AND index >= $3 AND at + ${RETENTION} > now()
     ON CONFLICT (campaign_id, id) DO UPDATE
     SET at = excluded.at, index = excluded.index, request = excluded.request, answer = excluded.answer`,
    [from, to, firstIndex],
  );
}

/** Removes expired records a few at a time, so that no commit waits long for their locks. */
export async function deleteExpiredIdempotencyRecords(
  sql: Sql,
  shouldContinue: () => boolean,
): Promise<void> {
  const pacer = new Pacer();
  for (let removed = 1; removed > 0 && shouldContinue();) {
    const rows = await sql.query(
      `DELETE FROM idempotency WHERE ctid = ANY (ARRAY(
         SELECT ctid FROM (
           SELECT ctid, sum(bytes) OVER (ROWS UNBOUNDED PRECEDING) - bytes AS before FROM (
             SELECT ctid, octet_length(answer) AS bytes FROM idempotency
             WHERE at < now() - ${RETENTION} LIMIT ${RECORDS_PER_STEP} FOR UPDATE SKIP LOCKED
           ) expired
         ) sized WHERE before < ${FREED_PER_STEP}
       )) RETURNING 1`,
    );
    removed = rows.length;
    await pacer.giveWay();
  }
}

interface KeptAnswer {
  readonly at: string;
  readonly campaign_id: string;
  readonly id: string;
  readonly bytes: number;
}

/** Keeps the newest `most` bytes of each campaign's answers, and drops the others. Returns how many it dropped. */
export async function dropOldAnswers(
  sql: Sql,
  most: number,
  shouldContinue: () => boolean = () => true,
): Promise<number> {
  const pacer = new Pacer();
  const totals = new Map<string, number>();
  let dropped = 0;
  let last: Omit<KeptAnswer, 'bytes'> | undefined = { at: 'infinity', campaign_id: NIL_UUID, id: '' };
  while (last && shouldContinue()) {
    const answers: KeptAnswer[] = await sql.query<KeptAnswer>(
      `SELECT i.at::text, campaign_id, id, octet_length(answer) AS bytes FROM idempotency i
       WHERE i.at <= $1 AND (i.at, campaign_id, id) < ($1, $2, $3)
       ORDER BY i.at DESC, campaign_id DESC, id DESC LIMIT ${RECORDS_PER_STEP}`,
      [last.at, last.campaign_id, last.id],
    );
    const excess = answers.filter(({ campaign_id: campaignId, bytes }) => {
      const total = (totals.get(campaignId) ?? 0) + bytes;
      totals.set(campaignId, total);
      return bytes > 0 && total > most;
    });
    for (const step of inSteps(excess, FREED_PER_STEP)) {
      if (!shouldContinue()) return dropped;
      await pacer.giveWay();
      await sql.query(
        `UPDATE idempotency SET answer = $3 WHERE (campaign_id, id) IN (SELECT * FROM unnest($1::uuid[], $2::text[]))`,
        [step.map((answer) => answer.campaign_id), step.map(({ id }) => id), DROPPED],
      );
      dropped += step.length;
    }
    last = answers.at(-1);
    await pacer.giveWay();
  }
  return dropped;
}
