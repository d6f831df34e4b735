import type { Caller } from '../auth/caller';
import { wrongKey } from '../auth/identity';
import type { AnonymousLog } from '../auth/ledger-ports';
import type { Database, Sql } from '../database/database';
import { Pacer } from '../fairness/pacer';
import { isProblem, tooMany, unavailable } from '../problems/problem';
import { metrics } from '../runtime/metrics';
import { CachedCampaign } from './cached-campaign';
import type { CampaignCache } from './campaign-cache';
import { commit, isCurrent, seal, type SealedBatch } from './commit';
import { Committer } from './committer';
import { decideBatch, type DecidedBatch, type QueuedWrite, type WriteResult } from './decide-batch';
import { finishErasure, isBeingErased } from './erasure';
import type { LogFeed } from './log-feed';
import type { WriteRequest } from './write-request';

const MAX_WAITING_PER_CAMPAIGN = 512;
const MAX_WAITING = 4096;
const MAX_WRITES_PER_BATCH = 256;
/** After this many lost swaps in a row, a campaign takes its head's row lock, so that no instance is starved. */
const LOSSES_BEFORE_LOCK = 2;

type BatchResult = DecidedBatch | 'lost-swap' | 'command-threw';

/** The one write path: every roll and every change is decided here, and answered only once it is committed. */
export class Ledger {
  /** The waiting commands of each campaign, in order of arrival. */
  private readonly queues = new Map<string, QueuedWrite[]>();
  private readonly running = new Set<Promise<void>>();
  private readonly committer: Committer;
  closing = false;
  waiting = 0;

  constructor(
    private readonly database: Database,
    private readonly cache: CampaignCache,
    private readonly feed: LogFeed,
    private readonly publicLog: AnonymousLog,
  ) {
    this.committer = new Committer(database);
  }

  async execute<Command, Answer>(caller: Caller, request: WriteRequest<Command, Answer>): Promise<Answer> {
    return (await this.submit(caller, request)).answer;
  }

  /** Works like `execute`, and also tells whether the answer repeats an earlier one with the same idempotency key. */
  submit<Command, Answer>(
    caller: Caller,
    request: WriteRequest<Command, Answer>,
  ): Promise<WriteResult<Answer>> {
    const result = this.enqueue(caller, request);
    if (!this.publicLog.isNamed(caller.campaignId)) return result;
    // A write that finds the public log cleared has changed nothing, so it goes to the new log.
    return result.catch(async (error: unknown) => {
      if (!isProblem(error) || error.status !== 401) throw error;
      const campaignId = await this.publicLog.currentId();
      if (campaignId === caller.campaignId) throw error;
      return this.enqueue({ ...caller, campaignId }, request);
    });
  }

  /** Deletes a campaign with its whole log. Commands decided meanwhile lose their swap. */
  async erase({ campaignId, credentials }: Caller): Promise<void> {
    // There is no swap here to catch a key that another instance has replaced or demoted.
    const erased = await this.database.query(
      `DELETE FROM campaigns WHERE id = $1 AND EXISTS (
         SELECT FROM members WHERE campaign_id = $1 AND state::json ->> 'role' = 'gm'
           AND (key_hash = $2 OR (former_key_hash = $2 AND former_key_until > $3) OR id = $4)
       ) RETURNING id`,
      [campaignId, credentials?.keyHash, Date.now(), credentials?.appMember ?? null],
    );
    this.cache.drop(campaignId);
    if (erased.length === 0) throw wrongKey();
    this.feed.announce(campaignId);
    await finishErasure(this.database, campaignId, () => !this.closing);
  }

  /** Makes an id free for a new campaign, if the deleted one that had it has left rows behind. */
  async reclaim(campaignId: string): Promise<void> {
    if (await isBeingErased(this.database, campaignId)) await finishErasure(this.database, campaignId);
  }

  /** Refuses new commands, and finishes those that are waiting. */
  async close(): Promise<void> {
    this.closing = true;
    await Promise.all(this.running);
  }

  private enqueue<Command, Answer>(
    caller: Caller,
    request: WriteRequest<Command, Answer>,
  ): Promise<WriteResult<Answer>> {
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
      if (queue.push({ caller, request, resolve: resolve as QueuedWrite['resolve'], reject }) > 1) return;
      this.queues.set(campaignId, queue);
      const run = this.drain(campaignId, queue).finally(() => this.running.delete(run));
      this.running.add(run);
    });
  }

  private async drain(campaignId: string, queue: QueuedWrite[]): Promise<void> {
    const pacer = new Pacer();
    let losses = 0;
    while (queue.length > 0) {
      // The pause lets requests that have already arrived join this batch, and gives other campaigns their turn.
      await pacer.giveWay();
      const writes = queue.slice(0, MAX_WRITES_PER_BATCH);
      try {
        const result = await (losses < LOSSES_BEFORE_LOCK
          ? this.commitOptimistically(campaignId, writes)
          : this.commitUnderLock(campaignId, writes));
        if (typeof result === 'object') {
          losses = 0;
          this.answer(result, this.take(queue, result.answers.length));
          continue;
        }
        this.cache.drop(campaignId);
        if (result === 'lost-swap') {
          losses++;
          // A failure on a stale state says nothing about the command, so the command is tried again.
          for (const write of writes) write.failure = undefined;
          metrics.lostSwaps.inc();
        }
      } catch (error) {
        // What was committed is unknown. The rest of the queue is rejected too, since it would fail in the same way.
        this.cache.drop(campaignId);
        for (const write of this.take(queue, queue.length)) write.reject(error);
      }
    }
    this.queues.delete(campaignId);
  }

  private commitOptimistically(campaignId: string, writes: readonly QueuedWrite[]): Promise<BatchResult> {
    return this.decideAndCommit(this.database, campaignId, writes, (batch) => this.committer.commit(batch));
  }

  private commitUnderLock(campaignId: string, writes: readonly QueuedWrite[]): Promise<BatchResult> {
    return this.database.transaction(async (sql) => {
      // An instance that freezes must not keep the lock.
      await sql.query(`SET LOCAL idle_in_transaction_session_timeout = '5s'`);
      await sql.query('SELECT FROM campaigns WHERE id = $1 FOR NO KEY UPDATE', [campaignId]);
      return this.decideAndCommit(sql, campaignId, writes, async (batch) =>
        (await commit(sql, [batch])).has(campaignId),
      );
    });
  }

  private async decideAndCommit(
    sql: Sql,
    campaignId: string,
    writes: readonly QueuedWrite[],
    send: (batch: SealedBatch) => Promise<boolean>,
  ): Promise<BatchResult> {
    const founding = writes[0]?.request.founds ? writes[0].request.adopts : undefined;
    const cached =
      this.cache.get(campaignId) ??
      (await CachedCampaign.load(sql, campaignId)) ??
      (founding && CachedCampaign.blank(campaignId, founding));
    if (!cached) throw wrongKey();
    const decided = await decideBatch(sql, cached, writes);
    if (!decided) return 'command-threw';
    // Even a batch of nothing but refusals is answered only if the state that refused them is the current one.
    const stands = await (decided.batch.entryCount > 0
      ? send(seal(decided.batch))
      : isCurrent(sql, decided.batch));
    return stands ? decided : 'lost-swap';
  }

  private take(queue: QueuedWrite[], count: number): QueuedWrite[] {
    this.waiting -= count;
    return queue.splice(0, count);
  }

  private answer({ batch, answers }: DecidedBatch, writes: readonly QueuedWrite[]): void {
    if (batch.cached.frontier.size > 0) this.cache.keep(batch.cached);
    answers.forEach((held, at) => {
      if ('error' in held) writes[at]?.reject(held.error);
      else writes[at]?.resolve(held);
    });
    if (batch.entryCount === 0) return;
    metrics.entries.inc(batch.entryCount);
    const entries = batch.asStored;
    this.feed.announce(batch.campaignId, entries && { entries, roster: batch.cached.roster });
  }
}
