import { connect } from 'node:net';
import { Client, type ClientConfig } from 'pg';
import { OperatorError } from '../config/operator-error';
import { DatabaseSilent } from './failures';
import type { Sql } from './sql';

export const DEFAULT_DEADLINE_MS = 10_000;
const CONNECT_MS = 3000;
/** A goodbye or a request to cancel gets this long, since the server may never hear it. */
const PARTING_MS = 500;
/** Long work is given up after this many deadlines in a row at which the server was not seen to be working on it. */
const MAX_MISSES = 3;
const CANCEL_REQUEST = 80877102;
const DEADLINE_IN_URL = /(?<=[?&])query_timeout=([^&]*)&?/;

export interface ConnectionConfig extends ClientConfig {
  readonly deadlineMs: number;
}

export function connectionConfig(url: string): ConnectionConfig {
  const deadline = DEADLINE_IN_URL.exec(url)?.[1] ?? String(DEFAULT_DEADLINE_MS);
  if (!/^[1-9]\d{0,7}$/.test(deadline))
    throw new OperatorError('query_timeout in DATABASE_URL must be from 1 to 99999999 milliseconds.');
  return {
    // The driver must not see the parameter: its own timeout leaves the query running and the connection in use.
    connectionString: url.replace(DEADLINE_IN_URL, ''),
    deadlineMs: Number(deadline),
    application_name: 'wild-die',
    connectionTimeoutMillis: CONNECT_MS,
    keepAlive: true,
    keepAliveInitialDelayMillis: DEFAULT_DEADLINE_MS,
  };
}

/** A connection to Postgres on which every query has a deadline. Missing one cancels the query and ends the connection. */
export class Connection extends Client {
  // The driver keeps these two from the server's greeting, and leaves them out of its types.
  declare private readonly processID: number;
  declare private readonly secretKey: number;
  private readonly deadlineMs: number;
  private timer?: NodeJS.Timeout;
  private isServerWorking?: () => Promise<boolean>;

  constructor(config: ConnectionConfig) {
    super(config);
    this.deadlineMs = config.deadlineMs;
    const stopTimer = (): void => this.setTimer(undefined);
    this.on('drain', stopTimer).on('end', stopTimer);
  }

  // The return type stands for those of all the overloads, whose arguments pass through unchanged.
  override query(...args: unknown[]): never {
    if (!this.connection.stream.destroyed) this.startDeadline();
    return super.query(...(args as [string])) as never;
  }

  override end(...args: unknown[]): never {
    setTimeout(() => this.connection.stream.destroy(), PARTING_MS).unref();
    return super.end(...(args as [])) as never;
  }

  /** A pooler greets its clients with a made-up process id, since it has no one server process for them. */
  async isThroughPooler(): Promise<boolean> {
    return (await this.serverProcess()) !== this.processID;
  }

  /** Lets the queries of the open transaction run for as long as `observer` sees the server working on them. */
  async allowLongWork(observer: Sql): Promise<void> {
    const pid = await this.serverProcess();
    const working = `SELECT FROM pg_stat_activity WHERE pid = $1 AND wait_event_type IS DISTINCT FROM 'Client'`;
    this.isServerWorking = async () => (await observer.query(working, [pid]).catch(() => [])).length > 0;
  }

  endLongWork(): void {
    this.isServerWorking = undefined;
  }

  private async serverProcess(): Promise<number | undefined> {
    return (await (this as Client).query<{ pid: number }>('SELECT pg_backend_pid() AS pid')).rows[0]?.pid;
  }

  private setTimer(timer: NodeJS.Timeout | undefined): void {
    clearTimeout(this.timer);
    this.timer = timer;
  }

  private startDeadline(misses = 0): void {
    this.setTimer(setTimeout(() => void this.onDeadline(misses + 1), this.deadlineMs));
  }

  private async onDeadline(misses: number): Promise<void> {
    const { timer, isServerWorking } = this;
    const working = await isServerWorking?.();
    // The query may have been answered meanwhile.
    if (timer !== this.timer) return;
    if (working) this.startDeadline();
    else if (isServerWorking && misses < MAX_MISSES) this.startDeadline(misses);
    else this.giveUp();
  }

  private giveUp(): void {
    const { host, port, processID, secretKey } = this;
    // A pooler passes on a cancellation only while its client is connected. Until then, no answer may free the connection.
    const stream = this.connection.stream.pause();
    const request = Buffer.alloc(16);
    [request.length, CANCEL_REQUEST, processID, secretKey].forEach((n, at) =>
      request.writeInt32BE(n, 4 * at),
    );
    const address = host.startsWith('/') ? { path: `${host}/.s.PGSQL.${port}` } : { host, port };
    const canceller = connect(address).resume();
    const hangUp = (): void => {
      canceller.destroy();
      stream.destroy(new DatabaseSilent(this.deadlineMs));
    };
    canceller.on('error', hangUp).on('close', hangUp).write(request);
    setTimeout(hangUp, PARTING_MS).unref();
  }
}
