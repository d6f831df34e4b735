import type { ClientBase, QueryResultRow } from 'pg';
import { metrics } from '../runtime/metrics';

/** Runs SQL, on the pool or in one transaction. */
export interface Sql {
  /** @param name prepares the statement once per connection; one name must always go with one text */
  query<Row extends QueryResultRow>(text: string, values?: unknown[], name?: string): Promise<Row[]>;
}

export async function hasTable(sql: Sql, table: string): Promise<boolean> {
  return (await sql.query('SELECT WHERE to_regclass($1) IS NOT NULL', [table])).length > 0;
}

export function sqlOn(
  client: ClientBase,
  { prepares, counted = true }: { readonly prepares: boolean; readonly counted?: boolean },
): Sql {
  return {
    async query<Row extends QueryResultRow>(text: string, values?: unknown[], name?: string) {
      if (counted) metrics.statements.inc();
      const { rows } = await client.query<Row>({ text, values, name: prepares ? name : undefined });
      // The driver's array is emptied, because V8 puts it in the old heap, where it would keep every row alive.
      return rows.splice(0);
    },
  };
}
