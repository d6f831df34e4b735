import { Injectable } from '@nestjs/common';
import type { Caller } from '../../platform/auth/caller';
import { Database } from '../../platform/database/database';
import { IS_REVEALED } from '../../platform/ledger/entry-search';
import type { StoredEntry } from '../../platform/ledger/log-entry';
import { ENTRY_COLUMNS, type EntryRow, LogReader } from '../../platform/ledger/log-reader';
import { tags } from '../../platform/ledger/tags';
import { SERVICE_LIMITS } from '../../platform/runtime/limits';
import { FREE_STANDING } from '../../rules/commands/roll/amend';
import { isGm } from '../../rules/kernel/permission';

/** This query ranks the newest entries first, so that a full page leaves out each character's oldest. */
const RECENT = `
  WITH hits AS (
    SELECT hit.index, min(hit.rank) AS rank, array_agg(wanted.tag) AS tags
    FROM unnest($2::text[]) wanted (tag), LATERAL (
      SELECT t.index, row_number() OVER (ORDER BY t.index DESC) AS rank
      FROM tags t JOIN entries e USING (campaign_id, index)
      WHERE t.campaign_id = $1 AND t.tag = wanted.tag AND t.index < $3
        AND ($5 OR e.visibility = 'public' OR ${IS_REVEALED}
          OR (e.actor = $6 AND (e.visibility = 'private' OR e.kind = ANY($7))))
      ORDER BY t.index DESC LIMIT $4
    ) hit GROUP BY hit.index
  ), sized AS (
    SELECT e.campaign_id, e.index, e.committed_in, e.leaf, hits.tags,
      CASE WHEN sum(octet_length(e.body)) OVER (ORDER BY hits.rank, e.index DESC) - octet_length(e.body) < ${SERVICE_LIMITS.pageBytes}
        THEN e.body END AS body
    FROM hits JOIN entries e ON e.campaign_id = $1 AND e.index = hits.index
  )
  SELECT ${ENTRY_COLUMNS}, e.tags FROM sized e ORDER BY e.index DESC`;

type RecentRow = Omit<EntryRow, 'body'> & { readonly body: string | null; readonly tags: readonly string[] };

export interface RecentEntries {
  readonly entries: StoredEntry[];
  /** Whether older entries were left out to keep the answer within a page's bytes. */
  cut: boolean;
}

@Injectable()
export class RollsRepository {
  constructor(
    private readonly database: Database,
    private readonly log: LogReader,
  ) {}

  /** Reads, in one statement, each character's newest entries before an index in which the caller may see it roll. */
  async recent(
    { campaignId, actor }: Caller,
    characters: readonly string[],
    before: number,
    count: number,
  ): Promise<RecentEntries[]> {
    const found = new Map(
      characters.map((id): [string, RecentEntries] => [tags.roller(id), { entries: [], cut: false }]),
    );
    const values = [campaignId, [...found.keys()], before, count, isGm(actor), actor.id, [...FREE_STANDING]];
    for (const { body, ...row } of await this.database.query<RecentRow>(RECENT, values)) {
      const entries = body === null ? [] : await this.log.parse(campaignId, [{ ...row, body }]);
      for (const recent of row.tags.flatMap((tag) => found.get(tag) ?? [])) {
        recent.cut ||= body === null;
        if (!recent.cut) recent.entries.push(...entries);
      }
    }
    return characters.flatMap((id) => found.get(tags.roller(id)) ?? []);
  }
}
