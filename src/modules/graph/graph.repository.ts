import { Injectable } from '@nestjs/common';
import { Database } from '../../platform/database/database';
import { readSheet } from '../../platform/database/stored';
import { Pacer } from '../../platform/fairness/pacer';
import type { Sheet } from '../../rules/sheets/sheet';

/** The reads that only links need. They know nothing of the viewer. */
@Injectable()
export class GraphRepository {
  constructor(private readonly database: Database) {}

  async sheets(campaignId: string, ids: readonly string[]): Promise<Sheet[]> {
    const rows = await this.database.query<{ state: string }>(
      'SELECT state FROM characters WHERE campaign_id = $1 AND id = ANY($2::text[])',
      [campaignId, ids],
    );
    return new Pacer().map(rows, ({ state }) => readSheet(state));
  }

  /** Lists the ids of the encounters that have not ended, oldest first. */
  async unfinished(campaignId: string): Promise<string[]> {
    const rows = await this.database.query<{ id: string }>(
      `SELECT id FROM encounters WHERE campaign_id = $1 AND status <> 'ended' ORDER BY ordinal`,
      [campaignId],
      'unfinished-ids',
    );
    return rows.map(({ id }) => id);
  }

  encounterBytes(campaignId: string, ids: readonly string[]): Promise<number> {
    return this.sum(
      'SELECT sum(octet_length(state)) FROM encounters WHERE campaign_id = $1 AND id = ANY($2::text[])',
      [campaignId, ids],
    );
  }

  entryBytes(campaignId: string, indexes: readonly number[]): Promise<number> {
    return this.sum(
      'SELECT sum(octet_length(body)) FROM entries WHERE campaign_id = $1 AND index = ANY($2::bigint[])',
      [campaignId, indexes],
    );
  }

  private async sum(query: string, values: unknown[]): Promise<number> {
    const [row] = await this.database.query<{ sum: string | null }>(query, values);
    return Number(row?.sum ?? 0);
  }
}
