import { binaryArray, type Cell } from '../database/arrays';
import type { Sql } from '../database/database';
import type { Batch } from './batch';
import { type Row, type TableWrite, type WriteName, WRITES } from './tables';

const NAMES = Object.keys(WRITES) as WriteName[];

/** A finished batch with its rows. It can be sent again if its group's statement fails. */
export interface SealedBatch {
  readonly campaignId: string;
  readonly head: Row;
  readonly rows: Partial<Record<WriteName, readonly Row[]>>;
  readonly bytes: number;
}

export function seal(batch: Batch): SealedBatch {
  const { campaignId, size, lastLeaf, cached, bytes } = batch;
  const state = batch.campaignChanged ? JSON.stringify(cached.campaign) : null;
  const head = [
    campaignId,
    size,
    lastLeaf,
    cached.frontier.size,
    cached.lastLeaf,
    cached.campaign.externalId,
    state,
  ];
  return { campaignId, head, rows: batch.rows(), bytes };
}

const HEAD_TYPES = ['text', 'text', 'bytea', 'text', 'bytea', 'text', 'text'] as const;

// Heads are locked in id order before any is swapped, or two instances with the same campaigns would deadlock.
const SWAP = `
  heads AS (
    SELECT id::uuid, size::bigint, last_leaf, new_size::bigint, new_last_leaf, external_id, state
    FROM unnest($1::text[], $2::text[], $3::bytea[], $4::text[], $5::bytea[], $6::text[], $7::text[])
      AS h (id, size, last_leaf, new_size, new_last_leaf, external_id, state)
  ),
  swapped AS (
    UPDATE campaigns c
    SET size = h.new_size, guarded_size = h.new_size, last_leaf = h.new_last_leaf, external_id = h.external_id,
      state = coalesce(h.state, c.state)
    FROM heads h
    WHERE c.id = ANY (ARRAY(SELECT id FROM campaigns WHERE id = ANY ($1::text[]::uuid[]) ORDER BY id FOR NO KEY UPDATE))
      AND c.id = h.id AND c.size = h.size AND c.last_leaf = h.last_leaf
    RETURNING c.id
  ),
  founded AS (
    INSERT INTO campaigns (id, size, guarded_size, last_leaf, external_id, state)
    SELECT id, new_size, new_size, new_last_leaf, external_id, state FROM heads WHERE size = 0 ORDER BY id
    ON CONFLICT DO NOTHING RETURNING id
  ),
  won AS (SELECT id FROM swapped UNION ALL SELECT id FROM founded)`;

/** Commits the batches of any number of campaigns in one statement. Returns the ids of those that won their swap. */
export async function commit(sql: Sql, batches: readonly SealedBatch[]): Promise<Set<string>> {
  const values = HEAD_TYPES.map((type, at) =>
    binaryArray(
      type,
      batches.map(({ head }) => head[at] ?? null),
    ),
  );
  const used = NAMES.filter((name) => batches.some(({ rows }) => rows[name]));
  for (const name of used) {
    const types = Object.values<string>(WRITES[name].columns);
    const campaignIds: Cell[] = [];
    const columns = types.map((): Cell[] => []);
    for (const { campaignId, rows } of batches) {
      for (const row of rows[name] ?? []) {
        campaignIds.push(campaignId);
        row.forEach((cell, at) => columns[at]?.push(cell));
      }
    }
    values.push(binaryArray('text', campaignIds));
    columns.forEach((cells, at) => values.push(binaryArray(types[at] === 'bytea' ? 'bytea' : 'text', cells)));
  }
  const { text, name } = statementFor(used);
  return new Set((await sql.query<{ id: string }>(text, values, name)).map(({ id }) => id));
}

const MAX_PREPARED = 32;
const prepared = new Map<string, { text: string; name: string }>();

/** A statement has a part only for the tables that it writes. The first few dozen combinations are prepared. */
function statementFor(used: readonly WriteName[]): { text: string; name?: string } {
  const combination = used.join();
  const known = prepared.get(combination);
  if (known) return known;
  let parameters: number = HEAD_TYPES.length;
  const parts = used.map((name) => `"${name}" AS (${writeOf(WRITES[name], () => ++parameters)})`);
  const text = `WITH ${[SWAP, ...parts].join(',\n')} SELECT id FROM won`;
  if (prepared.size >= MAX_PREPARED) return { text };
  const statement = { text, name: `commit-${prepared.size}` };
  prepared.set(combination, statement);
  return statement;
}

/** Each row is written only if its own campaign won its swap. */
function writeOf({ table, columns, key, removes }: TableWrite, nextParameter: () => number): string {
  const all = Object.entries({ campaign_id: 'uuid', ...columns });
  const names = all.map(([name]) => name).join(', ');
  const arrays = all
    .map(([, type]) => `$${nextParameter()}::${type === 'bytea' ? type : 'text'}[]`)
    .join(', ');
  const cast = all.map(([name, type]) => `${name}::${type}`).join(', ');
  const rows = `SELECT ${cast} FROM unnest(${arrays}) AS r (${names}) WHERE campaign_id::uuid IN (SELECT id FROM won)`;

  if (removes) return `DELETE FROM ${table} WHERE (${names}) IN (${rows})`;
  if (key === undefined) return `INSERT INTO ${table} (${names}) ${rows}`;
  const changing = Object.keys(columns).filter((name) => name !== key && name !== 'ordinal');
  const updates = changing.map((name) => `${name} = excluded.${name}`).join(', ');
  return `INSERT INTO ${table} (${names}) ${rows} ON CONFLICT (campaign_id, ${key}) DO UPDATE SET ${updates}`;
}

/** Tells whether the head is still the one that a batch was decided on. It serves a batch with nothing to write. */
export async function isCurrent(sql: Sql, { campaignId, size, lastLeaf }: Batch): Promise<boolean> {
  const [head] = await sql.query<{ size: string; last_leaf: Buffer }>(
    'SELECT size, last_leaf FROM campaigns WHERE id = $1',
    [campaignId],
    'is-current',
  );
  return head ? Number(head.size) === size && head.last_leaf.equals(lastLeaf) : size === 0;
}
