import { Injectable } from '@nestjs/common';
import { wrongKey } from '../../platform/auth/identity';
import { Database } from '../../platform/database/database';
import { IS_REVEALED } from '../../platform/ledger/entry-search';
import type { Leaf } from '../../proof/entry';
import type { Visibility } from '../../rules/kernel/log';
import { StreamQueue } from './stream-queue';

const SCAN_ROWS = 250;
const SCAN_BYTES = 1024 * 1024;

/** An entry as it is stored, with what decides who may read it. Nothing is parsed. */
export interface RawEntry {
  readonly actor: string;
  readonly visibility: Visibility;
  readonly revealed: boolean;
  readonly leaf: string;
  readonly body: string;
}

/** The reads that only the audit needs. */
@Injectable()
export class LogRepository {
  constructor(
    private readonly database: Database,
    private readonly steps: StreamQueue,
  ) {}

  /** Reads entries `from` up to but not including `to`, a page at a time. No connection is held between pages. */
  async *scan(campaignId: string, from: number, to: number): AsyncGenerator<RawEntry[]> {
    for (let next = from; next < to;) {
      const rows = await this.steps.run(campaignId, () => this.page(campaignId, next, to));
      // The campaign was deleted meanwhile.
      if (rows.length === 0) throw wrongKey();
      next += rows.length;
      yield rows;
    }
  }

  private page(campaignId: string, from: number, to: number): Promise<RawEntry[]> {
    return this.database.query<RawEntry>(
      `SELECT actor, visibility, leaf, body, CASE WHEN visibility = 'public' THEN false ELSE ${IS_REVEALED} END AS revealed
       FROM (
         SELECT campaign_id, index, actor, visibility, leaf, body,
           sum(octet_length(body)) OVER (ORDER BY index) - octet_length(body) AS before
         FROM entries WHERE campaign_id = $1 AND index >= $2 AND index < $3
       ) e WHERE before < ${SCAN_BYTES} ORDER BY index`,
      [campaignId, from, Math.min(to, from + SCAN_ROWS)],
    );
  }

  /** Reads leaf texts, by index. */
  async leaves(campaignId: string, indexes: readonly number[]): Promise<Map<number, string>> {
    const rows = await this.database.query<{ index: string; leaf: string }>(
      'SELECT index, leaf FROM entries WHERE campaign_id = $1 AND index = ANY($2::bigint[])',
      [campaignId, indexes],
    );
    return new Map(rows.map(({ index, leaf }) => [Number(index), leaf]));
  }

  /** Reads the leaf that published a stream's waiting commitment. The seed itself stays in the database. */
  async lastCommitting(campaignId: string, stream: string): Promise<Leaf | undefined> {
    const [row] = await this.database.query<{ leaf: string }>(
      `SELECT leaf FROM streams s JOIN entries e ON e.campaign_id = s.campaign_id AND e.index = s.committed_in
       WHERE s.campaign_id = $1 AND stream = $2`,
      [campaignId, stream],
      'last-committing',
    );
    return row && (JSON.parse(row.leaf) as Leaf);
  }
}
