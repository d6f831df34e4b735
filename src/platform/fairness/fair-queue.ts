import { type Problem, tooMany } from '../problems/problem';
import { busyMs, restAfter } from './pacer';

export const MAX_WAITING = 1024;
export const MAX_WAITING_BYTES = 8 * 1024 * 1024;
export const MAX_WAIT_MS = 30_000;
export const MAX_RUNNING = 4;
/** If work is unfinished by now and the process is mostly idle, it waits for something, and the next starts beside it. */
export const OVERTAKE_MS = 250;
/** By now the next starts in any case, because it may be other tenants that keep the process busy. */
export const OVERTAKE_WHEN_BUSY_MS = 5000;

/** Gives a place back. Calling it again does nothing. */
export type Release = () => void;

interface Waiter {
  readonly since: number;
  readonly bytes: number;
  readonly resolve: (release: Release) => void;
  readonly reject: (error: unknown) => void;
}

export const busy = (): Problem =>
  tooMany('campaign-busy', 'This campaign or address has too many requests waiting. Try again in a moment.');

/**
 * Keeps a queue for each tenant, which is a campaign or else an address. A tenant's work runs one piece at a time, with
 * a rest after a long one, so that however much it sends it takes only a share of the processor, memory and connections.
 */
export class FairQueue {
  private readonly tenants = new Map<string, TenantQueue>();

  /**
   * Waits for the tenant's place. It is refused with a 429 if too much is waiting, or if it has waited too long.
   * @param bytes the memory that the work holds while it waits
   */
  enter(tenant: string, bytes = 0): Promise<Release> {
    const queue = this.tenants.get(tenant) ?? new TenantQueue(() => this.tenants.delete(tenant));
    this.tenants.set(tenant, queue);
    return queue.enter(bytes);
  }

  /** Keeps the place to the end of this turn of the event loop, so that what is done with the result counts as well. */
  async run<Result>(tenant: string, work: () => Result | Promise<Result>): Promise<Result> {
    const release = await this.enter(tenant);
    try {
      return await work();
    } finally {
      setImmediate(release);
    }
  }
}

class TenantQueue {
  private readonly waiting: Waiter[] = [];
  private running = 0;
  private nextStart = 0;
  /** When the latest work started, on both clocks. It is cleared when any work finishes. */
  private latest?: { readonly at: number; readonly busy: number };
  private cancelWake?: () => void;

  constructor(private readonly onIdle: () => void) {}

  enter(bytes: number): Promise<Release> {
    return new Promise((resolve, reject) => {
      const held = this.waiting.reduce((sum, waiter) => sum + waiter.bytes, 0);
      if (this.waiting.length >= MAX_WAITING || held > MAX_WAITING_BYTES) throw busy();
      this.waiting.push({ since: performance.now(), bytes, resolve, reject });
      // Later arrivals leave the start to the wake-up, which first lets the event loop serve others.
      if (this.waiting.length === 1) this.advance();
    });
  }

  private advance(): void {
    const now = performance.now();
    while (now - (this.waiting[0]?.since ?? now) >= MAX_WAIT_MS) this.waiting.shift()?.reject(busy());
    if (now >= this.nextStart && this.isWorking(now)) this.nextStart = now + OVERTAKE_MS;
    if (this.running < MAX_RUNNING && now >= this.nextStart) this.waiting.shift()?.resolve(this.start(now));

    const [first] = this.waiting;
    if (first) {
      const startsAt = this.running < MAX_RUNNING ? this.nextStart : Infinity;
      this.wakeAfter(Math.min(startsAt, first.since + MAX_WAIT_MS) - now);
    } else {
      this.cancelWake?.();
      if (this.running === 0) this.onIdle();
    }
  }

  private isWorking(now: number): boolean {
    if (!this.latest) return false;
    const elapsed = now - this.latest.at;
    return elapsed < OVERTAKE_WHEN_BUSY_MS && busyMs() - this.latest.busy > elapsed / 2;
  }

  private start(startedAt: number): Release {
    this.running++;
    this.nextStart = startedAt + OVERTAKE_MS;
    const busyAtStart = busyMs();
    this.latest = { at: startedAt, busy: busyAtStart };
    let isHeld = true;
    return () => {
      if (!isHeld) return;
      isHeld = false;
      this.running--;
      this.latest = undefined;
      const rest = restAfter(busyMs() - busyAtStart);
      this.nextStart = performance.now() + rest;
      this.wakeAfter(rest);
    };
  }

  private wakeAfter(ms: number): void {
    this.cancelWake?.();
    if (ms > 0) {
      const timer = setTimeout(() => this.advance(), ms);
      this.cancelWake = () => clearTimeout(timer);
    } else {
      const immediate = setImmediate(() => this.advance());
      this.cancelWake = () => clearImmediate(immediate);
    }
  }
}
