import type { Leaf } from '../../proof/entry';
import { HASH_BYTES, type NodeRef } from '../../proof/tree';
import type { Campaign } from '../../rules/kernel/campaign';
import type { Ruleset } from '../../rules/rulesets/ruleset';
import { wrongKey } from '../auth/identity';
import type { Sql } from '../database/database';
import { readBody } from '../database/stored';
import { Pacer } from '../fairness/pacer';
import { type EntryFilter, findEntries, type Matches } from './entry-search';
import type { StoredEntry } from './log-entry';
import { loadRuleset } from './rulesets';

export interface EntryRow {
  readonly index: string;
  readonly committed_in: string | null;
  readonly leaf: string;
  readonly body: string;
  readonly marks: readonly (readonly [mark: string, position: number, successor: string | null])[] | null;
}

/** The columns of an `EntryRow`, from entries under the name `e`. */
export const ENTRY_COLUMNS = `e.index, e.committed_in, e.leaf, e.body,
  (SELECT json_agg(json_build_array(mark, position, successor)) FROM marks m
   WHERE m.campaign_id = e.campaign_id AND m.target = e.index) AS marks`;

/** Reads the committed part of a log. */
export class LogReader {
  constructor(private readonly sql: Sql) {}

  /** Reads a campaign, its ruleset and the size of its log. If it was just deleted, the key is refused as wrong. */
  async head(campaignId: string): Promise<{ campaign: Campaign; ruleset: Ruleset; size: number }> {
    const [row] = await this.sql.query<{ size: string; state: string }>(
      'SELECT size, state FROM campaigns WHERE id = $1',
      [campaignId],
      'head',
    );
    if (!row) throw wrongKey();
    const campaign = JSON.parse(row.state) as Campaign;
    const { ruleset } = await loadRuleset(this.sql, campaignId, campaign.rulesetHash);
    return { campaign, ruleset, size: Number(row.size) };
  }

  async entry(campaignId: string, index: number): Promise<StoredEntry | undefined> {
    return (await this.entries(campaignId, [index]))[0];
  }

  /** Reads the entries with these indexes, oldest first, and skips any that do not exist. */
  async entries(campaignId: string, indexes: readonly number[]): Promise<StoredEntry[]> {
    if (indexes.length === 0) return [];
    const rows = await this.sql.query<EntryRow>(
      `SELECT ${ENTRY_COLUMNS} FROM entries e WHERE campaign_id = $1 AND index = ANY($2::bigint[]) ORDER BY index`,
      [campaignId, indexes.filter((index) => Number.isSafeInteger(index))],
    );
    return this.parse(campaignId, rows);
  }

  /** Finds the indexes of matching entries, up to the filter's limit or its bytes. */
  find(campaignId: string, filter: EntryFilter): Promise<Matches> {
    return findEntries(this.sql, campaignId, filter);
  }

  /** Reads the entries that `find` lists, in its order. */
  async search(campaignId: string, filter: EntryFilter): Promise<{ entries: StoredEntry[]; more: boolean }> {
    const { indexes, more } = await this.find(campaignId, filter);
    const entries = await this.entries(campaignId, indexes);
    return { entries: filter.newestFirst ? entries.reverse() : entries, more };
  }

  /** Reads the hashes of complete subtrees in one query. Each is stored with the entry that completed it. */
  async nodes(campaignId: string, refs: readonly NodeRef[]): Promise<Uint8Array[]> {
    if (refs.length === 0) return [];
    const rows = await this.sql.query<{ index: string; nodes: Buffer }>(
      'SELECT index, nodes FROM entries WHERE campaign_id = $1 AND index = ANY($2::bigint[])',
      [campaignId, refs.map((ref) => ref.last)],
    );
    const byIndex = new Map(rows.map((row) => [Number(row.index), row.nodes]));
    return refs.map(({ level, last }) => {
      const hash = byIndex.get(last)?.subarray(level * HASH_BYTES, (level + 1) * HASH_BYTES);
      if (hash?.length !== HASH_BYTES) throw wrongKey();
      return hash;
    });
  }

  /** Makes entries of rows that were selected with `ENTRY_COLUMNS`. */
  async parse(campaignId: string, rows: readonly EntryRow[]): Promise<StoredEntry[]> {
    const rules = async (hash: string) => (await loadRuleset(this.sql, campaignId, hash)).ruleset;
    const entries: StoredEntry[] = [];
    const pacer = new Pacer();
    for (const row of rows) {
      if (pacer.isDue) await pacer.giveWay();
      const body = readBody(row.body);
      const marks = row.marks ?? [];
      entries.push({
        index: Number(row.index),
        leaf: JSON.parse(row.leaf) as Leaf,
        body,
        leafText: row.leaf,
        bodyText: row.body,
        committedIn: row.committed_in === null ? null : Number(row.committed_in),
        ruleset: await rules(body.ruleset),
        otherRulesets: body.otherRulesets ? await Promise.all(body.otherRulesets.map(rules)) : [],
        revealed: marks.some(([mark]) => mark === 'revealed'),
        undone: marks.some(([mark]) => mark === 'undone'),
        amendedBy: Object.fromEntries(marks.flatMap(([, position, id]) => (id ? [[position, id]] : []))),
      });
    }
    return entries;
  }
}
