import { hasTable, type Sql } from '../database/sql';

/**
 * Disables the webhooks of a restored database. It may be a copy beside the service that still sends them, and its
 * cursors are behind what the receivers have had.
 */
export async function holdWebhooks(sql: Sql): Promise<void> {
  // A backup from before webhooks is restored without their table.
  if (!(await hasTable(sql, 'webhooks'))) return;
  await sql.query(
    `UPDATE webhooks SET disabled = coalesce(disabled, 'restored'), lease = NULL, due_at = now(), failures = 0`,
  );
}

export async function countHeldWebhooks(sql: Sql): Promise<number> {
  const [row] = await sql.query<{ count: string }>(
    `SELECT count(*) FROM webhooks WHERE disabled = 'restored'`,
  );
  return Number(row?.count);
}

/** Enables the webhooks that a restore disabled, and no others. Returns their number. */
export async function releaseWebhooks(sql: Sql): Promise<number> {
  return (await sql.query(`UPDATE webhooks SET disabled = NULL WHERE disabled = 'restored' RETURNING 1`))
    .length;
}
