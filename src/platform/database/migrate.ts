import { MigrationExecutor, type QueryRunner } from 'typeorm';
import { OperatorError } from '../config/operator-error';
import { stateOf } from './failures';
import { missingRight, TO_READ } from './rights';
import type { Sql } from './sql';

const MIGRATION_LOCK = 0x77696c64;
const DUPLICATE_TABLE = '42P07';
const OWN_PLACE = 'give Wild Die a database or a schema of its own';

interface Survey {
  readonly encoding: string;
  readonly role: string;
  readonly schema: string | null;
  readonly mayCreate: boolean | null;
  /** The owner of the table called `migrations`, if there is one. */
  readonly owner: string | null;
  readonly isOwner: boolean | null;
  readonly hasOurTables: boolean;
}

const SURVEY = `
  SELECT current_setting('server_encoding') AS encoding, current_user AS role, nspname AS schema,
    has_schema_privilege(n.oid, 'CREATE') AS "mayCreate",
    relowner::regrole::text AS owner, pg_has_role(relowner, 'USAGE') AS "isOwner",
    EXISTS (SELECT FROM pg_proc WHERE pronamespace = n.oid AND proname = 'delete_campaign_rows') AS "hasOurTables"
  FROM (SELECT) one
    LEFT JOIN pg_namespace n ON nspname = current_schema()
    LEFT JOIN pg_class ON relnamespace = n.oid AND relname = 'migrations'`;

/** Checks that the database suits the service, and then brings it up to date, all in the runner's open transaction. */
export async function migrateSchema(runner: QueryRunner, embedded: boolean): Promise<void> {
  const sql: Sql = { query: (text, values) => runner.query(text, values) };
  // Instances that start together take turns, and one that is cut off must not keep the others waiting.
  if (!embedded) {
    await sql.query(`SET LOCAL idle_in_transaction_session_timeout = '30s'`);
    await sql.query('SELECT pg_advisory_xact_lock($1)', [MIGRATION_LOCK]);
  }
  const [survey] = (await sql.query<Survey>(SURVEY)) as [Survey];
  if (!embedded) refuse(unsuitability(survey) ?? (await missingRight(sql, TO_READ)));

  const known = runner.dataSource.migrations.map((migration) => migration.constructor.name);
  const applied = survey.owner ? await sql.query<{ name: string }>('SELECT name FROM migrations') : [];
  const unknown = applied.find(({ name }) => !known.includes(name));
  if (unknown)
    refuse(
      `This database is of a later version, or shares its migrations table with another application (${unknown.name}), so run the Wild Die that migrated it, or restore into a new database.`,
    );
  if (survey.owner && known.every((name) => applied.some((one) => one.name === name))) return;

  refuse(obstacleToMigrating(survey));
  await new MigrationExecutor(runner.dataSource, runner)
    .executePendingMigrations()
    .catch((error: unknown) => {
      if (stateOf(error) === DUPLICATE_TABLE)
        refuse(`Another application uses this database (${(error as Error).message}), so ${OWN_PLACE}.`);
      throw error;
    });
}

function unsuitability({ encoding, owner, hasOurTables }: Survey): string | undefined {
  if (encoding !== 'UTF8')
    return `This database is encoded in ${encoding}, not UTF-8, so create one with ENCODING 'UTF8' and move any data there with pg_dump.`;
  if (owner && !hasOurTables)
    return `The table "migrations" in this database belongs to another application, so ${OWN_PLACE}.`;
  return undefined;
}

function obstacleToMigrating({ role, schema, mayCreate, owner, isOwner }: Survey): string | undefined {
  if (owner && !isOwner)
    return `The role ${role} does not own the tables and cannot upgrade them, so run "wild-die migrate" once as their owner, ${owner}.`;
  if (schema === null)
    return `The role ${role} has no schema to create tables in, so create one on its search_path and grant it USAGE and CREATE there.`;
  if (!mayCreate)
    return `The role ${role} may not create tables in the schema ${schema}, so grant it CREATE there, or make it the database’s owner.`;
  return undefined;
}

function refuse(reason: string | undefined): void {
  if (reason) throw new OperatorError(reason);
}
