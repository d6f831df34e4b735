import { mkdir } from 'node:fs/promises';
import type { Pool, PoolClient, PoolConfig, QueryResultRow } from 'pg';
import { AbstractLogger, DataSource } from 'typeorm';
import type { PostgresDriver } from 'typeorm/driver/postgres/PostgresDriver.js';
import { MIGRATIONS } from '../../../migrations';
import { OperatorError } from '../config/operator-error';
import type { Settings } from '../config/settings';
import { log } from '../runtime/log';
import { metrics } from '../runtime/metrics';
import { openEmbedded } from './embedded';
import { ROWS } from './rows';

const MIGRATION_LOCK = 0x77696c64;

/** Runs SQL, on the pool or in one transaction. */
export interface Sql {
  /** @param name prepares the statement once per connection; one name must always go with one text */
  query<Row extends QueryResultRow>(text: string, values?: unknown[], name?: string): Promise<Row[]>;
}

/** The timeout of prepared statements, which are all short. A silent server must not hold requests for ever. */
const QUERY_TIMEOUT_MS = 10_000;

function sqlOn(connection: Pool | PoolClient, timeoutMs?: number): Sql {
  return {
    async query<Row extends QueryResultRow>(text: string, values?: unknown[], name?: string) {
      metrics.statements.inc();
      const query = { text, values, name, query_timeout: name === undefined ? undefined : timeoutMs };
      // The driver's array is emptied, because V8 puts it in the old heap, where it would keep every row alive.
      return (await connection.query<Row>(query)).rows.splice(0);
    },
  };
}

class StatementCounter extends AbstractLogger {
  override logQuery(): void {
    metrics.statements.inc();
  }

  protected writeLog(): void {
    // TypeORM's own lines would show query parameters.
  }
}

/** Postgres, or the embedded database. Lists go through TypeORM; the log speaks SQL on the same pool. */
export class Database implements Sql {
  readonly query: Sql['query'];
  private readonly pool: Pool;

  private constructor(
    readonly orm: DataSource,
    /** The embedded database has one connection: never ask for a second while holding it. */
    readonly embedded: boolean,
    private readonly release: () => Promise<void>,
  ) {
    this.pool = (orm.driver as PostgresDriver).master as Pool;
    const sql = sqlOn(this.pool, embedded ? undefined : QUERY_TIMEOUT_MS);
    this.query = sql.query.bind(sql);
    // A connection that breaks between two queries reports it as an event, which would otherwise end the process.
    this.pool.on('acquire', (client) => {
      if (!client.listeners('error').includes(ignore)) client.on('error', ignore);
    });
  }

  /** Opens the database and brings it up to date. */
  static async open(
    { databaseUrl, dataDir }: Pick<Settings, 'databaseUrl' | 'dataDir'>,
    migrations = MIGRATIONS,
  ): Promise<Database> {
    if (!databaseUrl)
      await mkdir(dataDir, { recursive: true, mode: 0o700 }).catch(
        explain(`DATA_DIR ${dataDir} cannot be made`),
      );
    const embedded = databaseUrl ? undefined : await openEmbedded(dataDir);
    const extra: PoolConfig = embedded?.config ?? { max: 10, connectionTimeoutMillis: 3000, keepAlive: true };
    const orm = new DataSource({
      type: 'postgres',
      url: databaseUrl,
      applicationName: 'wild-die',
      extra,
      entities: ROWS,
      migrations,
      installExtensions: false,
      logger: new StatementCounter(),
      poolErrorHandler: (err: unknown) => log.debug({ err }, 'An idle database connection broke'),
    });
    await orm.initialize().catch(explain('The database at DATABASE_URL cannot be reached'));
    const database = new Database(orm, embedded !== undefined, async () => embedded?.close());
    await database.migrate().catch(async (error: unknown) => {
      await database.close();
      throw error;
    });
    return database;
  }

  async transaction<Result>(work: (sql: Sql) => Promise<Result>, begin = 'BEGIN'): Promise<Result> {
    const client = await this.pool.connect();
    let broken = false;
    try {
      await client.query(begin);
      const result = await work(sqlOn(client));
      await client.query('COMMIT');
      return result;
    } catch (error) {
      await client.query('ROLLBACK').catch(() => (broken = true));
      throw error;
    } finally {
      client.release(broken);
    }
  }

  /** Stores a value for all instances, unless the name already has one. Returns whichever value is stored. */
  async storeOnce(name: string, value: string): Promise<string> {
    const [row] = await this.query<{ value: string }>(
      'INSERT INTO instance VALUES ($1, $2) ON CONFLICT (name) DO UPDATE SET value = instance.value RETURNING value',
      [name, value],
    );
    return row?.value ?? value;
  }

  async close(): Promise<void> {
    await this.orm.destroy();
    await this.release();
  }

  private async migrate(): Promise<void> {
    // The embedded database's folder lock already keeps other processes out.
    if (this.embedded) await this.orm.runMigrations({ transaction: 'all' });
    else {
      await this.transaction(async (sql) => {
        await sql.query('SELECT pg_advisory_xact_lock($1)', [MIGRATION_LOCK]);
        await this.orm.runMigrations({ transaction: 'all' });
      });
    }
    const applied = await this.query<{ name: string }>('SELECT name FROM migrations');
    const unknown = applied.find(
      ({ name }) => !this.orm.migrations.some((migration) => migration.constructor.name === name),
    );
    if (unknown)
      throw new OperatorError(
        `This database is of a later version (${unknown.name}). Run the Wild Die that migrated it, or restore into a new database.`,
      );
  }
}

function ignore(): void {
  // The next query on the connection fails, and that is where the failure is handled.
}

const explain = (what: string) => (cause: unknown) => {
  const reason = cause instanceof AggregateError ? (cause.errors[0] as unknown) : cause;
  throw new OperatorError(`${what}: ${reason instanceof Error ? reason.message : String(reason)}`, { cause });
};
