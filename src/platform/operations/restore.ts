import { createHash } from 'node:crypto';
import { escapeIdentifier } from 'pg';
import { OperatorError } from '../config/operator-error';
import type { Settings } from '../config/settings';
import { Database } from '../database/database';
import { hasTable, type Sql } from '../database/sql';
import { finishErasures } from '../ledger/erasure';
import { BYTES_AT_A_TIME, blameFile, damaged, migrationsOf, type OpenBackup } from './backup-file';
import { BackupEnd, BackupHeader, BackupRow, type Progress } from './backup-format';
import { holdWebhooks } from './hold-webhooks';
import { markSeedsExposed } from './retire-seeds';

/**
 * Loads a backup into a database that has no campaigns, all or nothing, under the migrations that it was made with.
 * Later migrations run when the database is next opened. Returns the number of rows.
 */
export async function restore(settings: Settings, backup: OpenBackup, progress: Progress): Promise<number> {
  const { values } = backup;
  const header = backup.header(BackupHeader);
  const database = await Database.open(settings, migrationsOf(header));
  try {
    await database.longTransaction(async (sql) => {
      await clear(sql);
      await load(sql, values, (done) => progress(done, header.rows));
      // Seeds that were waiting at the time of the backup may have been rolled and revealed since.
      await markSeedsExposed(sql);
      await holdWebhooks(sql);
    });
    await database.longTransaction((sql) => sql.query('ANALYZE'));
    return header.rows;
  } finally {
    await database.close();
  }
}

/** Empties a database that was never used, which holds only a signing key and a public log. Refuses any other. */
async function clear(sql: Sql): Promise<void> {
  await sql.query('LOCK TABLE campaigns IN EXCLUSIVE MODE');
  await eraseDeleted(sql);
  const used = await sql.query(
    'SELECT FROM members UNION ALL SELECT FROM entries WHERE roll_count > 0 LIMIT 1',
  );
  const hasApps = (await hasTable(sql, 'apps')) && (await sql.query('SELECT FROM apps LIMIT 1')).length > 0;
  if (used.length > 0 || hasApps)
    throw new OperatorError(
      'This database already has campaigns, apps or rolls. Restore into a new database or a new DATA_DIR. From there, "wild-die backup --campaign" takes out one campaign that can join others.',
    );
  await sql.query('DELETE FROM campaigns');
  await eraseDeleted(sql);
  await sql.query('DELETE FROM instance');
}

/** Under the migrations of an older backup, a campaign's rows go with it at once. */
async function eraseDeleted(sql: Sql): Promise<void> {
  if (await hasTable(sql, 'erasures')) await finishErasures(sql);
}

async function load(
  sql: Sql,
  values: AsyncIterable<unknown>,
  progress: (done: number) => void,
): Promise<void> {
  const hash = createHash('sha256');
  let pending = { table: '', rows: [] as string[], bytes: 0 };
  let done = 0;
  const insert = async (count: number, text: string, parameters: unknown[]): Promise<void> => {
    await sql.query(text, parameters).catch(blameFile);
    progress((done += count));
  };
  const flush = async (next: string): Promise<void> => {
    const { table, rows } = pending;
    pending = { table: next, rows: [], bytes: 0 };
    if (rows.length === 0) return;
    const text = `INSERT INTO ${table} SELECT * FROM json_populate_recordset(NULL::${table}, $1)`;
    await insert(rows.length, text, [`[${rows.join()}]`]);
  };

  for await (const value of values) {
    if (!Array.isArray(value)) {
      await flush('');
      if (BackupEnd.safeParse(value).data?.sha256 !== hash.digest('hex'))
        throw damaged('damaged: its rows do not match its checksum');
      return;
    }
    const table = BackupRow.safeParse(value).data?.[0];
    if (!table) throw damaged('damaged: a line is not a row');
    const row = JSON.stringify(value[1]);
    if (table !== pending.table || pending.bytes + row.length > BYTES_AT_A_TIME) await flush(table);
    hash.update(`["${table}",`).update(row).update(']');
    if (row.length > BYTES_AT_A_TIME) await insert(1, ...insertionOf(table, value[1] as object));
    else {
      pending.rows.push(row);
      pending.bytes += row.length;
    }
  }
  throw damaged('cut short');
}

/** Sends a large row as plain values. Parsing it as JSON takes more copies than the embedded database has room for. */
function insertionOf(table: string, row: object): [text: string, values: unknown[]] {
  const columns = Object.keys(row).map(escapeIdentifier);
  const parameters = columns.map((_, at) => `$${at + 1}`);
  return [`INSERT INTO ${table} (${columns.join()}) VALUES (${parameters.join()})`, Object.values(row)];
}
