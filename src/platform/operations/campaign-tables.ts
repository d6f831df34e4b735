import { escapeIdentifier } from 'pg';
import type { Sql } from '../database/database';
import { ownerColumn, type TableName, TABLES, type Travel, travelOf } from './backup-format';

export type BackedUpRow = Record<string, unknown>;

/** A table that goes into the backup of one campaign, with its columns as this database has them. */
export interface CampaignTable extends Travel {
  readonly name: TableName;
  readonly owner: string;
  readonly columns: readonly string[];
  /** The primary key, less the owner. */
  readonly key: readonly string[];
}

export const columnList = (columns: readonly string[]): string => columns.map(escapeIdentifier).join(', ');

/** The condition that a row is of campaign `$1`, and has one of the keys in the JSON array `$2`. */
export function hasKeyIn({ name, owner, key }: CampaignTable): string {
  const columns = columnList([owner, ...key]);
  return `${owner} = $1 AND (${columns}) IN (SELECT ${columns} FROM json_populate_recordset(NULL::${name}, $2))`;
}

export async function campaignTables(sql: Sql): Promise<CampaignTable[]> {
  const names = TABLES.filter((name) => !['service', 'stays'].includes(travelOf(name).as));
  const found = await sql.query<{ name: TableName; columns: string[]; key: string[] }>(
    `SELECT name,
       ARRAY(SELECT attname::text FROM pg_attribute
         WHERE attrelid = name::regclass AND attnum > 0 AND NOT attisdropped AND attgenerated = '' ORDER BY attnum) AS columns,
       ARRAY(SELECT attname::text FROM pg_constraint, unnest(conkey) WITH ORDINALITY k (number, place), pg_attribute
         WHERE conrelid = name::regclass AND contype = 'p' AND attrelid = conrelid AND attnum = number ORDER BY place) AS key
     FROM unnest($1::text[]) WITH ORDINALITY t (name, place) ORDER BY place`,
    [names],
  );
  return found.map(({ name, columns, key }) => {
    const owner = ownerColumn(name);
    // A row replaces any other with its key, so this is what keeps a file from reaching another campaign.
    if (!key.includes(owner)) throw new Error(`The key of "${name}" lacks ${owner}, so it cannot travel.`);
    return { ...travelOf(name), name, owner, columns, key: key.filter((column) => column !== owner) };
  });
}
