import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Caller } from '../auth/caller';
import { wrongKey } from '../auth/identify';
import type { Database, Sql } from '../database/database';
import { metrics } from '../metrics';
import { tooMany, unavailable } from '../problems/problem';
import { Book } from './book';
import type { Books } from './books';
import { commit, isCurrent, seal, type Sealed } from './commit';
import { Committer } from './committer';
import type { LogFeed } from './log-feed';
import { type Answered, type Decided, decideRound, type Job } from './round';
import type { WriteRequest } from './write-request';

const MAX_WAITING_PER_CAMPAIGN = 512;
const MAX_WAITING = 4096;
const MAX_JOBS_PER_ROUND = 256;
/** After this many lost swaps in a row, a campaign takes its head's row lock, so that no instance is starved. */
const LOSSES_BEFORE_LOCK = 2;

type Round = Decided | 'lost' | 'spoiled';

/** The one write path: every roll and every change is decided here, and answered only once it is committed. */
export class Ledger {
  /** The commands of each campaign that has any, in the order they came. */
  private readonly queues = new Map<string, Job[]>();
  private readonly running = new Set<Promise<void>>();
  private readonly committer: Committer;
  closing = false;
  waiting = 0;

  constructor(
    private readonly database: Database,
    private readonly books: Books,
    private readonly feed: LogFeed,
  ) {
    this.committer = new Committer(database);
  }

  async execute<Command, Answer>(caller: Caller, order: WriteRequest<Command, Answer>): Promise<Answer> {
    return (await this.submit(caller, order)).answer;
  }

  /** As `execute`, and says whether the answer is that of an earlier request with the same idempotency key. */
  submit<Command, Answer>(caller: Caller, order: WriteRequest<Command, Answer>): Promise<Answered<Answer>> {
    return new Promise((resolve, reject) => {
      const { campaignId } = caller;
      const queue = this.queues.get(campaignId) ?? [];
      if (this.closing)
        throw unavailable('shutting-down', 'This instance is shutting down. Send the request again.');
      if (queue.length >= MAX_WAITING_PER_CAMPAIGN) {
        throw tooMany(
          'campaign-busy',
          `This campaign has ${MAX_WAITING_PER_CAMPAIGN} commands waiting. Try again in a moment.`,
        );
      }
      // A campaign with nothing waiting still gets in until twice the bound, so that busy ones cannot shut it out.
      if (this.waiting >= (queue.length === 0 ? 2 : 1) * MAX_WAITING) {
        throw unavailable('overloaded', 'The service has too many commands waiting. Try again in a moment.');
      }
      this.waiting++;
      if (queue.push({ caller, order, resolve: resolve as Job['resolve'], reject }) > 1) return;
      this.queues.set(campaignId, queue);
      const run = this.drain(campaignId, queue).finally(() => this.running.delete(run));
      this.running.add(run);
    });
  }

  /** Deletes a campaign with its whole log. Commands decided meanwhile lose their swap. */
  async erase({ campaignId, credentials }: Caller): Promise<void> {
    // There is no swap here to catch a key that another instance has replaced or demoted.
    const erased = await this.database.query(
      `DELETE FROM campaigns WHERE id = $1 AND EXISTS (
         SELECT FROM members WHERE campaign_id = $1 AND key_hash = $2 AND state::json ->> 'role' = 'gm'
       ) RETURNING id`,
      [campaignId, credentials?.keyHash],
    );
    this.books.drop(campaignId);
    if (erased.length === 0) throw wrongKey();
    this.feed.announce(campaignId);
  }

  /** Takes no more commands, and finishes the ones that it has. */
  async close(): Promise<void> {
    this.closing = true;
    await Promise.all(this.running);
  }

  private async drain(campaignId: string, queue: Job[]): Promise<void> {
    let losses = 0;
    while (queue.length > 0) {
      // Lets the requests that have already arrived join this round, and gives other campaigns their turn.
      await nextTurn();
      const jobs = queue.slice(0, MAX_JOBS_PER_ROUND);
      try {
        const round = await (losses < LOSSES_BEFORE_LOCK
          ? this.optimistic(campaignId, jobs)
          : this.locked(campaignId, jobs));
        if (typeof round === 'object') {
          losses = 0;
          this.answer(round, this.take(queue, round.verdicts.length));
          continue;
        }
        this.books.drop(campaignId);
        if (round === 'lost') {
          losses++;
          // A failure on a state that was not the current one says nothing about the command.
          for (const job of jobs) job.failure = undefined;
          metrics.lostSwaps.inc();
        }
      } catch (error) {
        // Nobody knows what was committed. Those behind these commands would only wait to fail in the same way.
        this.books.drop(campaignId);
        for (const job of this.take(queue, queue.length)) job.reject(error);
      }
    }
    this.queues.delete(campaignId);
  }

  private optimistic(campaignId: string, jobs: readonly Job[]): Promise<Round> {
    return this.round(this.database, campaignId, jobs, (batch) => this.committer.commit(batch));
  }

  private locked(campaignId: string, jobs: readonly Job[]): Promise<Round> {
    return this.database.transaction(async (sql) => {
      // An instance that freezes must not keep the lock.
      await sql.query(`SET LOCAL idle_in_transaction_session_timeout = '5s'`);
      await sql.query('SELECT FROM campaigns WHERE id = $1 FOR NO KEY UPDATE', [campaignId]);
      return this.round(sql, campaignId, jobs, async (batch) => (await commit(sql, [batch])).has(campaignId));
    });
  }

  private async round(
    sql: Sql,
    campaignId: string,
    jobs: readonly Job[],
    send: (batch: Sealed) => Promise<boolean>,
  ): Promise<Round> {
    const founding = jobs[0]?.order.founds ? jobs[0].order.adopts : undefined;
    const book =
      this.books.get(campaignId) ??
      (await Book.load(sql, campaignId)) ??
      (founding && Book.blank(campaignId, founding));
    if (!book) throw wrongKey();
    const decided = await decideRound(sql, book, jobs);
    if (!decided) return 'spoiled';
    // Even a batch of nothing but refusals is answered only if the state that refused them is the current one.
    const stands = await (decided.batch.entryCount > 0
      ? send(seal(decided.batch))
      : isCurrent(sql, decided.batch));
    return stands ? decided : 'lost';
  }

  private take(queue: Job[], count: number): Job[] {
    this.waiting -= count;
    return queue.splice(0, count);
  }

  private answer({ batch, verdicts }: Decided, jobs: readonly Job[]): void {
    if (batch.book.frontier.size > 0) this.books.keep(batch.book);
    verdicts.forEach((verdict, at) => {
      if ('error' in verdict) jobs[at]?.reject(verdict.error);
      else jobs[at]?.resolve(verdict);
    });
    if (batch.entryCount === 0) return;
    metrics.entries.inc(batch.entryCount);
    this.feed.announce(batch.campaignId);
  }
}
