import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import { Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { Database } from '../../platform/database/database';
import { Ledger } from '../../platform/ledger/ledger';
import { LogFeed } from '../../platform/ledger/log-feed';
import { LogReader } from '../../platform/ledger/log-reader';
import { log } from '../../platform/runtime/log';
import { AddressGuard } from './address-guard';
import { Courier } from './courier';
import { type Claim, Outbox, type TurnResult } from './outbox';
import { WebhookSender } from './sender';

/** This bounds the connections and the memory of receivers that keep an instance waiting. */
const MAX_TURNS = 2000;
const CLAIMS_AT_A_TIME = 250;
const STARTS_AT_A_TIME = 10;
/** The pause after a round grows with its claims, so that under load each statement serves many entries. */
const PAUSE = { leastMs: 50, perClaimMs: 4, mostMs: 400, afterErrorMs: 1000 };
/** A sweep finds what no commit here points to: later retries, and the work of an instance that has died. */
const SWEEP_MS = 10_000;
/** At shutdown, attempts in flight get this long. Those that are cut off are sent again. */
const GRACE_MS = 1000;

/**
 * Sends webhooks in rounds. A round saves the turns that have ended, then claims the webhooks of the campaigns that
 * may have news, and starts a turn for each without waiting for it.
 *
 * An instance looks at a campaign after each of its own commits, and after each lease that it gives up. One of the two
 * comes last, so no entry is missed and instances need not hear from each other.
 */
@Injectable()
export class Dispatcher implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly outbox: Outbox;
  private readonly sender: WebhookSender;
  private readonly courier: Courier;
  private readonly unchecked = new Set<string>();
  private readonly turns = new Map<Claim, Promise<void>>();
  private readonly cancelled = new WeakSet<Claim>();
  private readonly stopping = new AbortController();
  private ended: TurnResult[] = [];
  private isSweepDue = true;
  private sweeper?: NodeJS.Timeout;
  private running?: Promise<void>;

  constructor(
    private readonly database: Database,
    private readonly ledger: Ledger,
    private readonly feed: LogFeed,
    guard: AddressGuard,
  ) {
    this.outbox = new Outbox(database.background);
    this.sender = new WebhookSender(guard);
    this.courier = new Courier(this.outbox, new LogReader(database.background), this.sender);
  }

  async onApplicationBootstrap(): Promise<void> {
    if (this.database.embedded) await this.outbox.endLeases();
    this.feed.onCommit((campaignId) => this.check(campaignId));
    this.sweeper = setInterval(() => this.sweep(), SWEEP_MS).unref();
    this.sweep();
  }

  async onModuleDestroy(): Promise<void> {
    this.stopping.abort();
    clearInterval(this.sweeper);
    const cutOff = setTimeout(() => this.sender.close(), GRACE_MS);
    await this.running;
    await Promise.all(this.turns.values());
    clearTimeout(cutOff);
    this.sender.close();
    await this.settle().catch((err: unknown) => log.warn({ err }, 'Some webhooks will be sent again'));
  }

  /** Has the next round look at a campaign's webhooks. */
  check(campaignId: string): void {
    this.unchecked.add(campaignId);
    this.wake();
  }

  /** Ends a webhook's turn before its next message, if this instance is sending it. */
  interrupt(webhookId: string): void {
    for (const claim of this.turns.keys()) if (claim.id === webhookId) this.cancelled.add(claim);
  }

  private sweep(): void {
    this.isSweepDue = true;
    this.wake();
  }

  private get hasWork(): boolean {
    // A shutdown closes the ledger first, and has no time for a query that starts after that.
    if (this.ledger.closing || this.stopping.signal.aborted) return false;
    return this.isSweepDue || this.ended.length > 0 || this.unchecked.size > 0;
  }

  private wake(): void {
    if (this.hasWork) this.running ??= this.run();
  }

  private async run(): Promise<void> {
    // The answers of the commit that woke it leave first.
    await nextTurn();
    while (this.hasWork) {
      const pauseMs = await this.round().then(
        (claims) => Math.min(PAUSE.leastMs + claims * PAUSE.perClaimMs, PAUSE.mostMs),
        (err: unknown) => {
          log.debug({ err }, 'Webhooks wait for the database');
          return PAUSE.afterErrorMs;
        },
      );
      await sleep(pauseMs, undefined, { signal: this.stopping.signal }).catch(() => undefined);
    }
    this.running = undefined;
  }

  /** Returns the number of its claims. The campaigns of a round that fails are left to the next sweep. */
  private async round(): Promise<number> {
    await this.settle();
    if (this.isSweepDue) {
      this.isSweepDue = false;
      for (const campaignId of await this.outbox.dueCampaigns()) this.unchecked.add(campaignId);
    }
    let claimed = 0;
    for (const campaignIds = this.takeUnchecked(); campaignIds.length > 0;) {
      const room = Math.min(CLAIMS_AT_A_TIME, MAX_TURNS - this.turns.size - this.ended.length);
      const some = campaignIds.slice(0, CLAIMS_AT_A_TIME);
      const claims = room > 0 ? await this.outbox.claim(some, room) : [];
      claimed += claims.length;
      await this.start(claims);
      if (claims.length < room) campaignIds.splice(0, some.length);
      if (room > 0 && !this.stopping.signal.aborted) continue;
      for (const campaignId of campaignIds.splice(0)) this.unchecked.add(campaignId);
    }
    return claimed;
  }

  private takeUnchecked(): string[] {
    const campaignIds = [...this.unchecked];
    this.unchecked.clear();
    return campaignIds;
  }

  private async start(claims: readonly Claim[]): Promise<void> {
    for (const [at, claim] of claims.entries()) {
      if (at % STARTS_AT_A_TIME === 0) await nextTurn();
      const isStopped = (): boolean => this.stopping.signal.aborted || this.cancelled.has(claim);
      const turn = this.courier.deliver(claim, isStopped).then((result) => {
        this.turns.delete(claim);
        this.ended.push(result);
        this.wake();
      });
      this.turns.set(claim, turn);
    }
  }

  private async settle(): Promise<void> {
    const results = [...this.ended];
    if (results.length === 0) return;
    const unsaved = await this.outbox.settle(results);
    this.ended = [...unsaved, ...this.ended.slice(results.length)];
    for (const { claim, waitSeconds, disabled } of results) {
      const { campaignId, id } = claim;
      this.unchecked.add(campaignId);
      if (disabled) log.info({ campaign: campaignId, webhook: id, disabled }, 'A webhook was disabled');
      if (waitSeconds && waitSeconds * 1000 < SWEEP_MS)
        setTimeout(() => this.check(campaignId), Math.ceil(waitSeconds * 1000)).unref();
    }
  }
}
