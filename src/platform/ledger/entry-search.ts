import type { Actor } from '../../rules/kernel/campaign';
import { isGm } from '../../rules/kernel/permission';

export interface EntryFilter {
  readonly limit: number;
  readonly newestFirst?: boolean;
  /** Bounds on the index, both exclusive. */
  readonly after?: number;
  readonly before?: number;
  /** Bounds on the time, both inclusive. */
  readonly from?: string;
  readonly to?: string;
  readonly actor?: string;
  readonly kinds?: readonly string[];
  /** An entry must have all of these tags. */
  readonly tags?: readonly string[];
  readonly withRolls?: boolean;
  /** Leaves out the hidden entries of others. A search by content needs this, or a hit would leak that content. */
  readonly knownTo?: Actor;
}

/** SQL for "this hidden entry `e` has been revealed". */
export const IS_REVEALED = `EXISTS (SELECT FROM marks m WHERE m.campaign_id = e.campaign_id AND m.target = e.index AND mark = 'revealed')`;

/** Builds the query for the matching entries. It asks for one more than the limit, to show whether more follow. */
export function searchEntries(campaignId: string, filter: EntryFilter): { text: string; values: unknown[] } {
  const values: unknown[] = [campaignId];
  const conditions = ['e.campaign_id = $1'];
  const where = (condition: string, value: unknown): void => {
    if (value !== undefined) conditions.push(condition.replace('?', () => `$${values.push(value)}`));
  };

  // The first tag leads, so that a rare one is found through its own index however long the log is.
  const [leading, ...others] = filter.tags ?? [];
  const table = leading === undefined ? 'entries e' : 'tags t JOIN entries e USING (campaign_id, index)';
  const index = leading === undefined ? 'e.index' : 't.index';
  where('t.tag = ?', leading);
  for (const tag of others)
    where('EXISTS (SELECT FROM tags o WHERE o.campaign_id = $1 AND o.tag = ? AND o.index = e.index)', tag);

  where(`${index} > ?`, filter.after);
  where(`${index} < ?`, filter.before);
  where('e.at >= ?', filter.from);
  where('e.at <= ?', filter.to);
  where('e.actor = ?', filter.actor);
  where('e.kind = ANY(?)', filter.kinds);
  if (filter.withRolls) conditions.push('e.roll_count > 0');
  if (filter.knownTo && !isGm(filter.knownTo))
    where(`(e.visibility = 'public' OR e.actor = ? OR ${IS_REVEALED})`, filter.knownTo.id);

  const order = `${index} ${filter.newestFirst ? 'DESC' : 'ASC'}`;
  return {
    text: `SELECT e.* FROM ${table} WHERE ${conditions.join(' AND ')} ORDER BY ${order} LIMIT ${filter.limit + 1}`,
    values,
  };
}
