import type { ClientBase, Pool, PoolClient, QueryResultRow } from 'pg';
import { AbstractLogger, DataSource, type QueryRunner } from 'typeorm';
import type { PostgresDriver } from 'typeorm/driver/postgres/PostgresDriver.js';
import { MIGRATIONS } from '../../../migrations';
import { explain } from '../config/operator-error';
import type { Settings } from '../config/settings';
import { log } from '../runtime/log';
import { metrics } from '../runtime/metrics';
import { Connection, type ConnectionConfig, connectionConfig, DEFAULT_DEADLINE_MS } from './connection';
import { type Embedded, openEmbedded } from './embedded';
import { migrateSchema } from './migrate';
import { ROWS } from './rows';
import { type Sql, sqlOn } from './sql';
import { WriteCheck } from './write-check';

export type { Sql };

const POOL_SIZE = 10;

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
  /** The embedded database has one connection: never ask for a second while holding it. */
  readonly embedded: boolean;
  readonly writeCheck = new WriteCheck(this);
  /** A pooler may give each transaction another session, so neither prepared statements nor `LISTEN` are safe. */
  throughPooler = false;
  /** Runs the statements that no request waits for, and leaves them out of the count of requests' statements. */
  readonly background: Sql = {
    query: (...statement) =>
      this.withClient((_sql, client) =>
        sqlOn(client, { prepares: !this.throughPooler, counted: false }).query(...statement),
      ),
  };
  private readonly pool: Pool;

  private constructor(
    readonly orm: DataSource,
    /** How to connect to Postgres outside the pool. The embedded database has no such way. */
    readonly server: ConnectionConfig | undefined,
    private readonly inProcess: Embedded | undefined,
  ) {
    this.embedded = inProcess !== undefined;
    this.pool = (orm.driver as PostgresDriver).master as Pool;
    // A connection that breaks between two queries reports it as an event, which would otherwise end the process.
    this.pool.on('acquire', (client) => {
      if (!client.listeners('error').includes(ignore)) client.on('error', ignore);
    });
    this.pool.on('release', (_error, client) => client instanceof Connection && client.endLongWork());
  }

  /** Opens the database and brings it up to date. */
  static async open(
    { databaseUrl, dataDir }: Pick<Settings, 'databaseUrl' | 'dataDir'>,
    migrations = MIGRATIONS,
  ): Promise<Database> {
    const server = databaseUrl ? connectionConfig(databaseUrl) : undefined;
    const embedded = server ? undefined : await openEmbedded(dataDir);
    const orm = new DataSource({
      type: 'postgres',
      extra: embedded?.config ?? { ...server, Client: Connection, max: POOL_SIZE },
      entities: ROWS,
      migrations,
      installExtensions: false,
      logger: new StatementCounter(),
      poolErrorHandler: (err: unknown) => log.debug({ err }, 'An idle database connection broke'),
    });
    await orm.initialize().catch(explain('The database at DATABASE_URL cannot be reached'));
    const database = new Database(orm, server, embedded);
    await database.prepare().catch(async (error: unknown) => {
      await database.close();
      explain('The database cannot be brought up to date')(error);
    });
    return database;
  }

  /** How long a query may take. */
  get deadlineMs(): number {
    return this.server?.deadlineMs ?? DEFAULT_DEADLINE_MS;
  }

  /** Calls back if the database stops for good, which only the embedded one does. */
  onCrash(listener: (reason: string) => void): void {
    void this.inProcess?.crashed.then(listener);
  }

  query<Row extends QueryResultRow>(text: string, values?: unknown[], name?: string): Promise<Row[]> {
    return this.withClient((sql) => sql.query<Row>(text, values, name));
  }

  transaction<Result>(work: (sql: Sql) => Promise<Result>, begin = 'BEGIN'): Promise<Result> {
    return this.inTransaction(begin, (sql) => work(sql));
  }

  /** Works like `transaction`, but a statement may take any time, as long as the server is seen to be working on it. */
  longTransaction<Result>(work: (sql: Sql) => Promise<Result>, begin = 'BEGIN'): Promise<Result> {
    return this.inTransaction(begin, async (sql, client) => {
      await this.allowLongWork(client);
      return work(sql);
    });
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
    await this.inProcess?.close();
  }

  private prepare(): Promise<void> {
    return this.orm.transaction('READ COMMITTED', async (manager) => {
      const runner = manager.queryRunner as QueryRunner;
      const client = (await runner.connect()) as ClientBase;
      this.throughPooler = client instanceof Connection && (await client.isThroughPooler());
      await this.allowLongWork(client);
      await migrateSchema(runner, this.embedded);
    });
  }

  private async allowLongWork(client: ClientBase): Promise<void> {
    if (client instanceof Connection) await client.allowLongWork(this);
  }

  private inTransaction<Result>(
    begin: string,
    work: (sql: Sql, client: PoolClient) => Promise<Result>,
  ): Promise<Result> {
    return this.withClient(async (sql, client) => {
      try {
        await client.query(begin);
        const result = await work(sql, client);
        await client.query('COMMIT');
        return result;
      } catch (error) {
        await client.query('ROLLBACK').catch(ignore);
        throw error;
      }
    });
  }

  private async withClient<Result>(work: (sql: Sql, client: PoolClient) => Promise<Result>): Promise<Result> {
    const client = await this.pool.connect();
    let failed = false;
    try {
      return await work(sqlOn(client, { prepares: !this.throughPooler }), client);
    } catch (error) {
      failed = true;
      this.writeCheck.noteFailure(error);
      throw error;
    } finally {
      // A connection that has failed is replaced, since it may lead to a server that has become a standby.
      client.release(failed && !this.embedded);
    }
  }
}

function ignore(): void {
  // The next query on the connection fails, or an earlier one has, and that is where the failure is handled.
}
