import { escapeIdentifier, escapeLiteral } from 'pg';
import { wrongKey } from '../auth/identity';
import type { Database, Sql } from '../database/database';
import { inSteps, STEP_BYTES } from '../ledger/steps';
import type { CampaignLine } from './backup-format';
import { type CampaignTable, columnList, hasKeyIn, type BackedUpRow } from './campaign-tables';

const ROWS_PER_STEP = 250;
/** A row counts as this much beside its long column, which bounds the rows of a step as well as its bytes. */
const ROW_BYTES = 1024;

/** Runs one short piece of reading, when it is the campaign's turn. */
export type RunStep = <Result>(work: () => Promise<Result>) => Promise<Result>;

/** The moment that a backup is of. */
export interface BackupMoment {
  readonly size: number;
  readonly seeds: readonly CampaignLine[];
}

interface RowVersion {
  /** The row's primary key, as JSON. */
  readonly key: string;
  /** The transaction that last wrote the row. */
  readonly version: string;
}

interface Difference {
  readonly table: CampaignTable;
  readonly changed: readonly (RowVersion & { readonly bytes: number })[];
  readonly gone: readonly string[];
}

interface ReadRow {
  readonly row: BackedUpRow;
  readonly long: string | null;
}

/**
 * Reads one campaign while it is played. The embedded database has one connection and a download may be slow, so no
 * transaction lasts for more than a step.
 */
export class CampaignReader {
  /** The version of each row of the state that has been given out, by table and key. */
  private readonly given = new Map<string, Map<string, string>>();

  constructor(
    private readonly database: Database,
    private readonly tables: readonly CampaignTable[],
    private readonly campaignId: string,
    private readonly step: RunStep,
  ) {}

  /**
   * Reads the state, and then what has changed meanwhile, until so little is left that one snapshot can take it. That
   * amount doubles with each pass, so a busy campaign comes to an end too.
   */
  async *state(): AsyncGenerator<CampaignLine[], BackupMoment> {
    for (let most = STEP_BYTES; ; most *= 2) {
      const { lines, left, moment } = await this.step(() =>
        this.database.transaction(
          (sql) => this.pass(sql, most),
          'BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY',
        ),
      );
      yield lines;
      if (moment) return moment;
      for (const { table, changed } of left)
        for (const rows of inSteps(changed))
          yield await this.step(() => this.read(this.database, table, rows));
    }
  }

  /** Reads the rows of the first `size` entries. */
  async *log(size: number): AsyncGenerator<CampaignLine[]> {
    for (const table of this.tables.filter(({ as }) => as === 'log')) {
      for (let after: unknown[] = []; ;) {
        const rows = await this.step(() => this.page(table, size, after));
        const last = rows.at(-1);
        if (!last) break;
        after = table.key.map((column) => last.row[column]);
        yield rows.map((row) => lineOf(table, row));
      }
    }
  }

  /** Throws if the campaign has been deleted. Its rows go only after its head, so otherwise none was missed. */
  async size(sql: Sql = this.database): Promise<number> {
    const [head] = await sql.query<{ size: string }>('SELECT size FROM campaigns WHERE id = $1', [
      this.campaignId,
    ]);
    if (!head) throw wrongKey();
    return Number(head.size);
  }

  private async pass(sql: Sql, most: number) {
    const size = await this.size(sql);
    const left: Difference[] = [];
    for (const table of this.tables) if (table.as === 'state') left.push(await this.difference(sql, table));
    let lines = left.flatMap(({ table, gone }) =>
      gone.map((key): CampaignLine => [table.name, JSON.parse(key) as BackedUpRow, 'gone']),
    );
    if (left.flatMap(({ changed }) => changed).reduce((sum, { bytes }) => sum + bytes, 0) > most)
      return { lines, left };

    for (const { table, changed } of left) lines = lines.concat(await this.read(sql, table, changed));
    const seeds: CampaignLine[] = [];
    for (const table of this.tables.filter(({ as }) => as === 'seeds'))
      seeds.push(...(await this.read(sql, table, (await this.difference(sql, table)).changed)));
    return { lines, left, moment: { size, seeds } };
  }

  private async difference(sql: Sql, table: CampaignTable): Promise<Difference> {
    const rows = await sql.query<RowVersion & { bytes: number }>(
      `SELECT ${versionOf(table)}, ${bytesOf(table)} AS bytes FROM ${table.name} WHERE ${table.owner} = $1`,
      [this.campaignId],
    );
    const given = this.givenOf(table);
    const present = new Set(rows.map(({ key }) => key));
    const gone = [...given.keys()].filter((key) => !present.has(key));
    for (const key of gone) given.delete(key);
    return { table, gone, changed: rows.filter(({ key, version }) => given.get(key) !== version) };
  }

  private async read(sql: Sql, table: CampaignTable, wanted: readonly RowVersion[]): Promise<CampaignLine[]> {
    if (wanted.length === 0) return [];
    const rows = await sql.query<RowVersion & ReadRow>(
      `SELECT ${versionOf(table)}, ${contentOf(table)} FROM ${table.name} WHERE ${hasKeyIn(table)}`,
      [this.campaignId, `[${wanted.map(({ key }) => key).join()}]`],
    );
    for (const { key, version } of rows) this.givenOf(table).set(key, version);
    return rows.map((row) => lineOf(table, row));
  }

  private page(table: CampaignTable, size: number, after: readonly unknown[]): Promise<ReadRow[]> {
    const key = columnList(table.key);
    const onward = after.length > 0 ? `AND (${key}) > (${after.map((_, at) => `$${at + 3}`).join()})` : '';
    return this.database.query<ReadRow>(
      `SELECT ${contentOf(table)} FROM (
         SELECT *, sum(${bytesOf(table)}) OVER (ORDER BY ${key}) - (${bytesOf(table)}) AS bytes_before FROM (
           SELECT * FROM ${table.name} WHERE campaign_id = $1 AND index < $2 ${onward}
           ORDER BY ${key} LIMIT (SELECT ${ROWS_PER_STEP})
         ) next
       ) sized WHERE bytes_before < ${2 * STEP_BYTES} ORDER BY ${key}`,
      [this.campaignId, size, ...after],
    );
  }

  private givenOf({ name }: CampaignTable): Map<string, string> {
    const given = this.given.get(name) ?? new Map<string, string>();
    this.given.set(name, given);
    return given;
  }
}

const longOf = ({ long, emptied }: CampaignTable): string | undefined =>
  long !== undefined && emptied?.includes(long) ? undefined : long;

function bytesOf(table: CampaignTable): string {
  const long = longOf(table);
  return long === undefined ? `${ROW_BYTES}` : `${ROW_BYTES} + coalesce(octet_length(${long}), 0)`;
}

function asJson(columns: readonly string[], blank: readonly (string | undefined)[] = []): string {
  const fields = columns.map(
    (column) => `${escapeLiteral(column)}, ${blank.includes(column) ? `''` : escapeIdentifier(column)}`,
  );
  return `json_build_object(${fields.join(', ')})`;
}

const versionOf = ({ owner, key }: CampaignTable): string =>
  `${asJson([owner, ...key])}::text AS key, xmin::text AS version`;

/** The long column is read by itself, because escaping it in the database takes several copies of it. */
const contentOf = (table: CampaignTable): string =>
  `${asJson(table.columns, [table.long, ...(table.emptied ?? [])])} AS row, ${longOf(table) ?? 'NULL'} AS long`;

function lineOf(table: CampaignTable, { row, long }: ReadRow): CampaignLine {
  const column = longOf(table);
  return [table.name, column === undefined ? row : { ...row, [column]: long }];
}
