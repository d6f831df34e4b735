import { Injectable } from '@nestjs/common';
import type { Caller } from '../../platform/auth/caller';
import { Database } from '../../platform/database/database';
import { Pacer } from '../../platform/fairness/pacer';
import { IS_REVEALED, MAX_CANDIDATES } from '../../platform/ledger/entry-search';
import type { StoredEntry } from '../../platform/ledger/log-entry';
import { ENTRY_COLUMNS, type EntryRow, LogReader } from '../../platform/ledger/log-reader';
import { tags } from '../../platform/ledger/tags';
import { SERVICE_LIMITS } from '../../platform/runtime/limits';
import { FREE_STANDING } from '../../rules/commands/roll/amend';
import { isGm } from '../../rules/kernel/permission';

/**
 * Looks at the next few entries of each character. They are ranked newest first, so that a full page leaves out each
 * character's oldest. `ends` names the characters for whom an entry was the last one looked at.
 */
const STEP = `
  WITH hits AS (
    SELECT t.index, min(t.rank) AS rank, array_agg(wanted.tag) AS tags,
      array_agg(wanted.tag) FILTER (WHERE t.rank = $4::integer) AS ends
    FROM unnest($2::text[], $3::bigint[]) wanted (tag, before), LATERAL (
      SELECT index, row_number() OVER (ORDER BY index DESC) AS rank FROM tags
      WHERE campaign_id = $1 AND tag = wanted.tag AND index < wanted.before
      ORDER BY index DESC LIMIT (SELECT $4::integer)
    ) t GROUP BY t.index
  ), seen AS (
    SELECT e.*, hits.rank, hits.tags, hits.ends,
      CASE WHEN $6 OR visibility = 'public' OR ${IS_REVEALED}
        OR (actor = $7 AND (visibility = 'private' OR kind = ANY($8))) THEN octet_length(body) END AS bytes
    FROM hits, LATERAL (SELECT * FROM entries WHERE campaign_id = $1 AND index = hits.index LIMIT 1) e
  ), sized AS (
    SELECT campaign_id, index, committed_in, leaf, tags, ends, bytes,
      CASE WHEN sum(bytes) OVER (ORDER BY rank, index DESC) - bytes < $5 THEN body END AS body
    FROM seen
  )
  SELECT ${ENTRY_COLUMNS}, tags, ends, bytes FROM sized e ORDER BY e.index DESC`;

interface StepRow extends Omit<EntryRow, 'body'> {
  readonly tags: readonly string[];
  readonly ends: readonly string[] | null;
  /** The size is null if the caller may not see the entry. */
  readonly bytes: number | null;
  /** The body is also null once the page is full. */
  readonly body: string | null;
}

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

  /** Reads each character's newest entries before an index in which the caller may see it roll, all in the same steps. */
  async recent(
    { campaignId, actor }: Caller,
    characters: readonly string[],
    before: number,
    count: number,
  ): Promise<RecentEntries[]> {
    const found = new Map(
      characters.map((id): [string, RecentEntries] => [tags.roller(id), { entries: [], cut: false }]),
    );
    const isOpen = (recent?: RecentEntries): recent is RecentEntries =>
      recent !== undefined && !recent.cut && recent.entries.length < count;
    const viewer = [isGm(actor), actor.id, [...FREE_STANDING]];
    const pacer = new Pacer();
    let room: number = SERVICE_LIMITS.pageBytes;
    let reached = new Map([...found.keys()].map((tag) => [tag, before]));

    for (let most = count; reached.size > 0; most = Math.min(4 * most, MAX_CANDIDATES)) {
      const each = Math.min(most, Math.ceil(MAX_CANDIDATES / reached.size));
      const values = [campaignId, [...reached.keys()], [...reached.values()], each, room, ...viewer];
      reached = new Map();
      for (const { body, bytes, ...row } of await this.database.query<StepRow>(STEP, values)) {
        if (pacer.isDue) await pacer.giveWay();
        const wanting = bytes === null ? [] : row.tags.map((tag) => found.get(tag)).filter(isOpen);
        const entries =
          body === null || wanting.length === 0 ? [] : await this.log.parse(campaignId, [{ ...row, body }]);
        if (entries.length > 0) room -= bytes ?? 0;
        for (const recent of wanting) {
          recent.cut = body === null;
          recent.entries.push(...entries);
        }
        for (const tag of row.ends ?? []) if (isOpen(found.get(tag))) reached.set(tag, Number(row.index));
      }
    }
    return [...found.values()];
  }
}
