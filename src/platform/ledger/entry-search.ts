import type { Actor } from '../../rules/kernel/campaign';
import { isGm } from '../../rules/kernel/permission';
import type { Sql } from '../database/database';
import { Pacer } from '../fairness/pacer';
import { SERVICE_LIMITS } from '../runtime/limits';

export interface EntryFilter {
  readonly limit: number;
  /** The search ends with the entry that takes the bodies past this size; a page's bytes by default. */
  readonly bytes?: number;
  readonly newestFirst?: boolean;
  /** Bounds on the index, both exclusive. */
  readonly after?: number;
  readonly before?: number;
  /** Bounds on the time, both inclusive. */
  readonly from?: string;
  readonly to?: string;
  readonly actor?: string;
  readonly kind?: string;
  /** An entry must have all of these tags. */
  readonly tags?: readonly string[];
  readonly withRolls?: boolean;
  readonly stillHidden?: boolean;
  /** Leaves out the hidden entries of others. A search by content needs this, or a hit would leak that content. */
  readonly knownTo?: Actor;
}

export interface Matches {
  readonly indexes: number[];
  /** The size of their bodies. */
  readonly bytes: number;
  /** Whether the limit or the bytes cut the list. */
  readonly more: boolean;
}

/** SQL for "this hidden entry `e` has been revealed". */
export const IS_REVEALED = `EXISTS (SELECT FROM marks m WHERE m.campaign_id = e.campaign_id AND m.target = e.index AND mark = 'revealed')`;

/** One statement looks at this many entries at most, whatever the filter and however long the log. */
export const MAX_CANDIDATES = 1000;

/**
 * Finds the matching entries in short steps. Each step takes a run of candidates from one database index and tests
 * them. If the list is not yet full, every index that serves the filter is asked how far the next step may skip.
 */
export async function findEntries(sql: Sql, campaignId: string, filter: EntryFilter): Promise<Matches> {
  const { limit, bytes: maxBytes = SERVICE_LIMITS.pageBytes, after = -1, newestFirst } = filter;
  const query = (write: (statement: Statement) => string) => {
    const statement = new Statement(campaignId, filter);
    return sql.query<{ index: string | null; bytes: number | null }>(write(statement), statement.values);
  };
  const pacer = new Pacer();
  const indexes: number[] = [];
  let bytes = 0;
  let passed = newestFirst ? (filter.before ?? Number.MAX_SAFE_INTEGER) : after;
  for (let count = Math.min(limit + 1, MAX_CANDIDATES); ; count = Math.min(4 * count, MAX_CANDIDATES)) {
    const candidates = await query((statement) => statement.candidates(passed, count));
    for (const candidate of candidates) {
      passed = Number(candidate.index);
      if (candidate.bytes === null) continue;
      if (indexes.length === limit || bytes >= maxBytes) return { indexes, bytes, more: true };
      indexes.push(passed);
      bytes += candidate.bytes;
    }
    const [next] = candidates.length < count ? [] : await query((statement) => statement.next(passed));
    if (!next?.index) return { indexes, bytes, more: false };
    passed = Number(next.index) + (newestFirst ? 1 : -1);
    if (pacer.isDue) await pacer.giveWay();
  }
}

/** A condition that has a database index of its own, on the campaign, this column and the entry's index. */
type IndexedCondition = readonly [table: 'tags' | 'entries', column: string, value: string];

/** Writes one statement of a search. `passed` is the last entry that has been looked at. */
class Statement {
  readonly values: unknown[];
  private readonly indexed: IndexedCondition[];
  private readonly order: 'ASC' | 'DESC';

  constructor(
    campaignId: string,
    private readonly filter: EntryFilter,
  ) {
    const { tags = [], actor, kind, newestFirst } = filter;
    this.values = [campaignId];
    this.indexed = tags.map((tag) => ['tags', 'tag', tag]);
    if (actor !== undefined) this.indexed.push(['entries', 'actor', actor]);
    if (kind !== undefined) this.indexed.push(['entries', 'kind', kind]);
    this.order = newestFirst ? 'DESC' : 'ASC';
  }

  /** Lists the next candidates. Those that match come with the size of their body. */
  candidates(passed: number, count: number): string {
    const { from, to, withRolls, stillHidden, knownTo } = this.filter;
    const [leading, ...others] = this.indexed;
    const conditions = others.map(([table, column, value]) =>
      table === 'tags'
        ? `EXISTS (SELECT FROM tags WHERE campaign_id = $1 AND tag = ${this.bind(value)} AND index = e.index)`
        : `${column} = ${this.bind(value)}`,
    );
    if (from !== undefined || to !== undefined) conditions.push(this.inTime());
    if (withRolls) conditions.push('roll_count > 0');
    if (stillHidden) conditions.push(`visibility <> 'public' AND NOT ${IS_REVEALED}`);
    if (knownTo && !isGm(knownTo))
      conditions.push(`(visibility = 'public' OR actor = ${this.bind(knownTo.id)} OR ${IS_REVEALED})`);
    // The conditions are in the select list, so that the planner has nothing but the primary key to find the row by.
    return `
      SELECT c.index, (
        SELECT CASE WHEN ${conditions.join(' AND ') || 'true'} THEN octet_length(body) END
        FROM entries e WHERE campaign_id = $1 AND e.index = c.index
      ) AS bytes
      FROM (${this.walk(leading, passed, count)}) c ORDER BY c.index ${this.order}`;
  }

  /** Finds the nearest entry that no index rules out. It is null if one of them has nothing left. */
  next(passed: number): string {
    const { from, to, newestFirst } = this.filter;
    const walks = [undefined, ...this.indexed].map((condition) => this.walk(condition, passed, 1));
    if (from !== undefined || to !== undefined) walks.push(this.nextInTime(passed));
    return `
      SELECT CASE WHEN count(index) = count(*) THEN ${newestFirst ? 'min' : 'max'}(index) END AS index
      FROM unnest(ARRAY[${walks.map((walk) => `(${walk})`).join()}]) nearest (index)`;
  }

  private walk(condition: IndexedCondition | undefined, passed: number, count: number): string {
    const [table, column, value] = condition ?? ['entries'];
    const matching = column ? `AND ${column} = ${this.bind(value)}` : '';
    // A limit that the planner cannot read makes it follow the index, even before it has statistics on a new log.
    return `
      SELECT index FROM ${table} WHERE campaign_id = $1 ${matching} AND ${this.ahead(passed)}
      ORDER BY index ${this.order} LIMIT (SELECT ${count})`;
  }

  /** Probes the time index once for each block of entries, since times need not rise with the index. */
  private nextInTime(passed: number): string {
    const last = '(SELECT size >> 12 FROM campaigns WHERE id = $1)';
    const start = `${this.bind(passed)}::bigint >> 12`;
    const [blocks, nearest] = this.filter.newestFirst
      ? [`${start}, 0, -1`, 'max']
      : [`${start}, ${last}`, 'min'];
    // Adding 0 keeps the planner from looking for the extreme along the primary key.
    return `
      SELECT index FROM generate_series(${blocks}) block, LATERAL (
        SELECT ${nearest}(index + 0) AS index FROM entries
        WHERE campaign_id = $1 AND index >> 12 = block AND ${this.inTime()} AND ${this.ahead(passed, 'index + 0')}
      ) nearest WHERE index IS NOT NULL LIMIT 1`;
  }

  private ahead(passed: number, index = 'index'): string {
    const { after = -1, before = Number.MAX_SAFE_INTEGER, newestFirst } = this.filter;
    const [low, high] = newestFirst ? [after, passed] : [passed, before];
    return `${index} > ${this.bind(low)} AND ${index} < ${this.bind(high)}`;
  }

  private inTime(): string {
    const { from = '-infinity', to = 'infinity' } = this.filter;
    return `at BETWEEN ${this.bind(from)} AND ${this.bind(to)}`;
  }

  private bind(value: unknown): string {
    return `$${this.values.push(value)}`;
  }
}
