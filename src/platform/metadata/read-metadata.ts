import type { Sql } from '../database/database';
import { UUID } from '../auth/keys';
import type { Metadata } from './metadata.field';

/** Reads the metadata of things in a campaign, or of campaigns themselves, in the order of their ids. */
export async function readMetadata(
  sql: Sql,
  campaignId: string,
  ids: readonly string[],
): Promise<(Metadata | undefined)[]> {
  const rows = await sql.query<{ subject: string; value: string }>(
    `SELECT subject, value FROM metadata WHERE campaign_id = $1 AND subject = ANY ($2::text[])
     UNION ALL SELECT subject, value FROM metadata, unnest($3::uuid[]) AS id
     WHERE campaign_id = id AND subject = id::text`,
    [campaignId, ids, ids.filter((id) => UUID.test(id))],
    'metadata',
  );
  const values = new Map(rows.map(({ subject, value }) => [subject, JSON.parse(value) as Metadata]));
  return ids.map((id) => values.get(id));
}
