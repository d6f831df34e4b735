import { createHash } from 'node:crypto';
import type { Database, Sql } from '../database/database';
import { writeBackup } from './backup-file';
import { BACKUP_FORMAT, type Progress, type TableName, TABLES, travelOf } from './backup-format';

const ROWS_AT_A_TIME = 200;
/** A row with more text than this is read by itself. One entry of 1.0.0 can have a hundred megabytes. */
const LARGE_BYTES = 64 * 1024;

/** A deleted campaign's rows are erased in steps, so some may still be there. */
const rowsOf = (table: TableName): string =>
  travelOf(table).as === 'service' || table === 'campaigns'
    ? `${table} t`
    : `${table} t WHERE campaign_id IN (SELECT id FROM campaigns)`;

/** Writes a snapshot of the whole database, while any instances keep running. Returns the number of rows. */
export function backUp(database: Database, file: string, progress: Progress): Promise<number> {
  return database.longTransaction(async (sql) => {
    const counts = TABLES.map((table) => `(SELECT count(*) FROM ${rowsOf(table)})`).join(' + ');
    const [counted] = await sql.query<{ rows: string }>(`SELECT ${counts} AS rows`);
    const total = Number(counted?.rows);
    await writeBackup(file, linesOf(sql, total, progress));
    return total;
  }, 'BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY');
}

export async function appliedMigrations(sql: Sql): Promise<string[]> {
  return (await sql.query<{ name: string }>('SELECT name FROM migrations ORDER BY id')).map(
    ({ name }) => name,
  );
}

async function* linesOf(sql: Sql, total: number, progress: Progress): AsyncGenerator<string> {
  const migrations = await appliedMigrations(sql);
  yield `${JSON.stringify({ format: BACKUP_FORMAT, migrations, rows: total })}\n`;

  const hash = createHash('sha256');
  let done = 0;
  for (const table of TABLES) {
    for await (const rows of read(sql, table)) {
      const lines = rows.map((row) => JSON.stringify([table, row]));
      for (const line of lines) hash.update(line);
      yield `${lines.join('\n')}\n`;
      progress((done += rows.length), total);
    }
  }
  yield `${JSON.stringify({ sha256: hash.digest('hex') })}\n`;
}

/** Reads a table's rows: the small ones many at a time, and each large one alone. */
async function* read(sql: Sql, table: TableName): AsyncGenerator<object[]> {
  const { long = '' } = travelOf(table);
  const isSmall = long ? `octet_length(${long}) <= ${LARGE_BYTES}` : 'true';
  await sql.query(
    `DECLARE ${table}_rows CURSOR FOR
     SELECT ctid, CASE WHEN ${isSmall} THEN row_to_json(t) END AS row FROM ${rowsOf(table)}`,
  );
  const fetch = () =>
    sql.query<{ ctid: string; row: object | null }>(`FETCH ${ROWS_AT_A_TIME} FROM ${table}_rows`);
  for (let fetched = await fetch(); fetched.length > 0; fetched = await fetch()) {
    const small = fetched.flatMap(({ row }) => row ?? []);
    if (small.length > 0) yield small;
    for (const { ctid } of fetched.filter(({ row }) => !row)) {
      // Escaping the long text in the database takes several copies of it, which the embedded one has no room for.
      const large = await sql.query<{ row: object; text: string }>(
        `SELECT row_to_json(json_populate_record(t, '{"${long}": ""}')) AS row, ${long} AS text FROM ${table} t WHERE ctid = $1`,
        [ctid],
      );
      yield large.map(({ row, text }) => ({ ...row, [long]: text }));
    }
  }
}
