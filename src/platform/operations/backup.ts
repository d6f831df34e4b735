import { createHash } from 'node:crypto';
import { createWriteStream, existsSync } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { OperatorError } from '../config/operator-error';
import type { Database, Sql } from '../database/database';
import { BACKUP_FORMAT, type Progress, TABLES } from './backup-format';

const ROWS_AT_A_TIME = 200;

/** Writes a snapshot of the whole database, while any instances keep running. Returns the number of rows. */
export async function backUp(database: Database, file: string, progress: Progress): Promise<number> {
  if (existsSync(file)) throw new OperatorError(`${file} exists already. Choose another name, or remove it.`);
  const draft = `${file}.${process.pid}.part`;
  try {
    const rows = await database.transaction(async (sql) => {
      const counts = TABLES.map((table) => `(SELECT count(*) FROM ${table})`).join(' + ');
      const [counted] = await sql.query<{ rows: string }>(`SELECT ${counts} AS rows`);
      const total = Number(counted?.rows);
      // Only its owner may read the file: it holds the waiting seeds, the hidden entries and perhaps the signing key.
      await pipeline(
        linesOf(sql, total, progress),
        createGzip({ level: 3 }),
        createWriteStream(draft, { mode: 0o600, flush: true }),
      );
      return total;
    }, 'BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY');
    await rename(draft, file);
    return rows;
  } catch (error) {
    await rm(draft, { force: true });
    throw error instanceof Error && 'path' in error
      ? new OperatorError(`Cannot write ${file}: ${error.message}`)
      : error;
  }
}

async function* linesOf(sql: Sql, total: number, progress: Progress): AsyncGenerator<string> {
  const migrations = (await sql.query<{ name: string }>('SELECT name FROM migrations ORDER BY id')).map(
    ({ name }) => name,
  );
  yield `${JSON.stringify({ format: BACKUP_FORMAT, migrations, rows: total })}\n`;

  const hash = createHash('sha256');
  let done = 0;
  for (const table of TABLES) {
    await sql.query(`DECLARE ${table}_rows CURSOR FOR SELECT row_to_json(t) AS row FROM ${table} t`);
    const fetch = () => sql.query<{ row: object }>(`FETCH ${ROWS_AT_A_TIME} FROM ${table}_rows`);
    for (let rows = await fetch(); rows.length > 0; rows = await fetch()) {
      const lines = rows.map(({ row }) => JSON.stringify([table, row]));
      for (const line of lines) hash.update(line);
      yield `${lines.join('\n')}\n`;
      progress((done += rows.length), total);
    }
  }
  yield `${JSON.stringify({ sha256: hash.digest('hex') })}\n`;
}
