import { escapeIdentifier } from 'pg';
import type { Sql } from '../database/database';
import { blameFile, BYTES_AT_A_TIME } from './backup-file';
import { type CampaignTable, columnList, hasKeyIn, type BackedUpRow } from './campaign-tables';

/** Rows that one statement can take: they have one table and the same columns. */
interface Run {
  readonly table: CampaignTable;
  readonly columns: readonly string[];
  /** Each row as JSON, by its key. */
  readonly rows: Map<string, string>;
  bytes: number;
}

/** Writes the rows of one campaign, many at a time. A row of the state replaces an earlier one with its key. */
export class CampaignWriter {
  private run: Run | undefined;

  constructor(
    private readonly sql: Sql,
    private readonly campaignId: string,
  ) {}

  async add(table: CampaignTable, row: BackedUpRow): Promise<void> {
    const columns = Object.keys(row);
    const text = JSON.stringify(row);
    const key = JSON.stringify(table.key.map((column) => row[column]));
    const { run } = this;
    const fits = run?.table === table && run.bytes + text.length <= BYTES_AT_A_TIME;
    if (!fits || run.columns.join() !== columns.join() || run.rows.has(key)) await this.flush();
    if (text.length > BYTES_AT_A_TIME) {
      // Parsing a large row as JSON takes more copies than the embedded database has room for.
      const values = columns.map((_, at) => `$${at + 1}`).join();
      return this.insert(table, columns, `VALUES (${values})`, Object.values(row));
    }
    this.run ??= { table, columns, rows: new Map(), bytes: 0 };
    this.run.rows.set(key, text);
    this.run.bytes += text.length;
  }

  async remove(table: CampaignTable, key: BackedUpRow): Promise<void> {
    await this.flush();
    await this.sql
      .query(`DELETE FROM ${table.name} WHERE ${hasKeyIn(table)}`, [this.campaignId, JSON.stringify([key])])
      .catch(blameFile);
  }

  async flush(): Promise<void> {
    if (!this.run) return;
    const { table, columns, rows } = this.run;
    this.run = undefined;
    const source = `SELECT ${columnList(columns)} FROM json_populate_recordset(NULL::${table.name}, $1)`;
    await this.insert(table, columns, source, [`[${[...rows.values()].join()}]`]);
  }

  /** Only the file's columns are named, so one that was added since gets its default. */
  private async insert(
    { name, as, owner, key }: CampaignTable,
    columns: readonly string[],
    source: string,
    values: unknown[],
  ): Promise<void> {
    const changes = columns
      .filter((column) => column !== owner && !key.includes(column))
      .map((column) => `${escapeIdentifier(column)} = excluded.${escapeIdentifier(column)}`);
    const action = changes.length > 0 ? `UPDATE SET ${changes.join(', ')}` : 'NOTHING';
    const replacing = as === 'state' ? `ON CONFLICT (${columnList([owner, ...key])}) DO ${action}` : '';
    await this.sql
      .query(`INSERT INTO ${name} (${columnList(columns)}) ${source} ${replacing}`, values)
      .catch(blameFile);
  }
}
