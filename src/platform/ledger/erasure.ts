import type { Sql } from '../database/database';
import { Pacer } from '../fairness/pacer';

// Deleting a campaign's row takes its keys and seeds with it, and lists it in "erasures". The rest goes from here.

/** Each table that can be large, with a column that follows `campaign_id` in one of its indexes. */
const ORDER_OF_TABLE = {
  characters: 'ordinal',
  encounters: 'ordinal',
  idempotency: 'id',
  rulesets: 'hash',
  marks: 'target',
  tags: 'tag',
  entries: 'index',
};

/** Deleting this many rows takes a few dozen milliseconds, which is how long other campaigns may wait. */
const ROWS_PER_STEP = 500;

/** Removes the rows of a deleted campaign, a few at a time. It may be interrupted, repeated, or run twice at once. */
export async function finishErasure(
  sql: Sql,
  campaignId: string,
  shouldContinue: () => boolean = () => true,
): Promise<void> {
  const pacer = new Pacer();
  for (const [table, column] of Object.entries(ORDER_OF_TABLE)) {
    // Each step starts where the last one ended, or it would first walk past all the rows already deleted.
    let reached: unknown;
    do {
      if (!shouldContinue()) return;
      const [step] = await sql.query<{ reached: unknown }>(
        `WITH deleted AS (
           DELETE FROM ${table} WHERE ctid = ANY (ARRAY(
             SELECT ctid FROM ${table} WHERE campaign_id = $1 ${reached === undefined ? '' : `AND ${column} >= $2`}
             ORDER BY ${column} LIMIT (SELECT ${ROWS_PER_STEP})
           )) AND NOT EXISTS (SELECT FROM campaigns WHERE id = $1) RETURNING ${column}
         ) SELECT max(${column}) AS reached FROM deleted`,
        reached === undefined ? [campaignId] : [campaignId, reached],
      );
      reached = step?.reached ?? undefined;
      await pacer.giveWay();
    } while (reached !== undefined);
  }
  await sql.query('DELETE FROM erasures WHERE campaign_id = $1', [campaignId]);
}

export async function isBeingErased(sql: Sql, campaignId: string): Promise<boolean> {
  return (await sql.query('SELECT FROM erasures WHERE campaign_id = $1', [campaignId])).length > 0;
}

/** Finishes the erasures that a crash or a shutdown interrupted. */
export async function finishErasures(sql: Sql, shouldContinue?: () => boolean): Promise<void> {
  for (const { id } of await sql.query<{ id: string }>('SELECT campaign_id AS id FROM erasures'))
    await finishErasure(sql, id, shouldContinue);
}
