import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Client } from 'pg';
import type { Roster } from '../auth/roster';
import { Connection, type ConnectionConfig } from '../database/connection';
import type { Database } from '../database/database';
import { log } from '../runtime/log';
import type { StoredEntry } from './log-entry';

const CHANNEL = 'wild_die';
/** This many ids fit in a notification, which holds 8,000 bytes. */
const IDS_PER_NOTIFICATION = 200;
const GATHER_MS = 20;
const RECONNECT_MS = 500;
const POLL_MS = 250;
/** Watchers are woken at least this often, in case an instance died before it sent its notification. */
const HEARTBEAT_MS = 10_000;

/** A small commit by this instance, which a watcher need not read back. */
export interface Commit {
  readonly entries: readonly StoredEntry[];
  /** The members as the commit left them. It holds only until the watcher returns. */
  readonly roster: Roster;
}

type Wake = (commit?: Commit) => void;

interface Watchers {
  readonly wakes: Set<Wake>;
  readonly heartbeat: NodeJS.Timeout;
}

/** Says when a campaign's log may have grown, on this instance or another. */
export class LogFeed {
  private readonly watchers = new Map<string, Watchers>();
  private readonly commitListeners: ((campaignId: string) => void)[] = [];
  private readonly unannounced = new Set<string>();
  private readonly instance = randomUUID();
  private readonly stopping = new AbortController();
  private announcing?: Promise<void>;
  private listener?: Client;
  private hasStarted = false;

  constructor(private readonly database: Database) {}

  /** Aborts when the service shuts down. Every watcher is woken once more to see it. */
  get closed(): AbortSignal {
    return this.stopping.signal;
  }

  get watcherCount(): number {
    return [...this.watchers.values()].reduce((count, { wakes }) => count + wakes.size, 0);
  }

  /** Calls `wake` after each commit, and sometimes without one. Returns the function that stops watching. */
  watch(campaignId: string, wake: Wake): () => void {
    if (!this.hasStarted && !this.closed.aborted) {
      this.hasStarted = true;
      const { server, throughPooler } = this.database;
      if (server) void (throughPooler ? this.poll() : this.listen(server));
    }
    const watchers = this.watchers.get(campaignId) ?? {
      wakes: new Set(),
      // Each campaign has a period of its own, so that the streams of a thousand tables do not all read at once.
      heartbeat: setInterval(() => this.wake(campaignId), HEARTBEAT_MS * (1 - Math.random() / 4)).unref(),
    };
    watchers.wakes.add(wake);
    this.watchers.set(campaignId, watchers);
    return () => {
      if (!watchers.wakes.delete(wake) || watchers.wakes.size > 0) return;
      clearInterval(watchers.heartbeat);
      this.watchers.delete(campaignId);
    };
  }

  /** Calls back after each of this instance's own commits, in any campaign. */
  onCommit(listener: (campaignId: string) => void): void {
    this.commitListeners.push(listener);
  }

  announce(campaignId: string, commit?: Commit): void {
    for (const listener of this.commitListeners) listener(campaignId);
    this.wake(campaignId, commit);
    if (this.database.embedded) return;
    this.unannounced.add(campaignId);
    this.announcing ??= this.notify();
  }

  async close(): Promise<void> {
    this.stopping.abort();
    this.wakeAll();
    await Promise.allSettled([this.announcing, this.listener?.end()]);
  }

  /**
   * Notifies other instances. It is not part of the commit, because all transactions with a NOTIFY queue for one
   * lock.
   */
  private async notify(): Promise<void> {
    while (this.unannounced.size > 0) {
      await sleep(GATHER_MS);
      const ids = [...this.unannounced];
      this.unannounced.clear();
      const payloads: string[] = [];
      while (ids.length > 0) payloads.push([this.instance, ...ids.splice(0, IDS_PER_NOTIFICATION)].join());
      await this.database
        .query(
          `SELECT pg_notify('${CHANNEL}', payload) FROM unnest($1::text[]) payload`,
          [payloads],
          'notify',
        )
        .catch((err: unknown) => log.debug({ err }, 'Other instances could not be notified'));
    }
    this.announcing = undefined;
  }

  private async listen(server: ConnectionConfig): Promise<void> {
    while (!this.closed.aborted) {
      const client: Client = new Connection(server);
      this.listener = client;
      const broken = new AbortController();
      client.on('error', (error) => broken.abort(error)).on('end', () => broken.abort());
      client.on('notification', ({ payload = '' }) => {
        const [sender, ...ids] = payload.split(',');
        if (sender !== this.instance) for (const id of ids) this.wake(id);
      });
      try {
        await client.connect();
        await client.query(`LISTEN ${CHANNEL}`);
        // The watchers catch up on whatever was committed while this instance was not listening.
        this.wakeAll();
        // A connection that has gone silent looks like one with no news, until it is asked something.
        for (;;) {
          await sleep(server.deadlineMs, undefined, { signal: broken.signal });
          await client.query('SELECT');
        }
      } catch (err) {
        log.debug({ err }, 'Not listening for other instances');
      }
      void client.end();
      await sleep(RECONNECT_MS, undefined, { ref: false });
    }
  }

  /** Stands in for listening behind a pooler, with one query for all the campaigns that are watched. */
  private async poll(): Promise<void> {
    let known = new Map<string, string>();
    for (;;) {
      await sleep(POLL_MS, undefined, { ref: false });
      if (this.closed.aborted) return;
      const ids = [...this.watchers.keys()];
      if (ids.length === 0) continue;
      try {
        const heads = await this.database.query<{ id: string; size: string }>(
          'SELECT id, coalesce(size, 0) AS size FROM unnest($1::uuid[]) id LEFT JOIN campaigns USING (id)',
          [ids],
        );
        for (const { id, size } of heads) if (known.get(id) !== size) this.wake(id);
        known = new Map(heads.map(({ id, size }) => [id, size]));
      } catch (err) {
        log.debug({ err }, 'Other instances’ commits could not be polled for');
      }
    }
  }

  private wake(campaignId: string, commit?: Commit): void {
    const watchers = this.watchers.get(campaignId);
    watchers?.heartbeat.refresh();
    for (const wake of watchers?.wakes ?? []) wake(commit);
  }

  private wakeAll(): void {
    for (const campaignId of this.watchers.keys()) this.wake(campaignId);
  }
}
