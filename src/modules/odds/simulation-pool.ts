import { availableParallelism } from 'node:os';
import { serialize } from 'node:v8';
import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import { Piscina } from 'piscina';
import { Counter, Gauge } from 'prom-client';
import { accepted, badField, tooMany, unavailable } from '../../platform/problems/problem';
import { SERVICE_LIMITS } from '../../platform/runtime/limits';
import { builtPath } from '../../platform/runtime/package';
import { registry } from '../../platform/runtime/metrics';
import { Schedule } from '../../rules/simulation/schedule';
import type { Setup } from '../../rules/simulation/setup';
import type { SimulationTally } from '../../rules/simulation/tally';
import type { BatchResult, FightBatch } from './simulation.worker';

/** Simulations take turns of this length at most, so a short one never waits for a long one, and any can be dropped. */
const BATCH_MILLISECONDS = 200;

/** On Linux one thread can give way to the rolls. Elsewhere a core is left to them. */
const NICENESS = process.platform === 'linux' ? 10 : 0;
const THREADS = Math.max(1, Math.min(4, availableParallelism() - (NICENESS > 0 ? 0 : 1)));

const fightTooLong = () =>
  badField(
    'fight-too-long',
    '/maxRounds',
    `One fight took over ${SERVICE_LIMITS.secondsPerFight} seconds. Lower "maxRounds", or use fewer combatants.`,
  );

const running = new Gauge({
  name: 'wild_die_simulations_running',
  help: 'Simulations accepted and not yet answered.',
  registers: [registry],
});
const ended = new Counter({
  name: 'wild_die_simulations_total',
  help: 'Simulations by how they ended: complete, time-limit or abandoned.',
  labelNames: ['end'],
  registers: [registry],
});

export interface SimulationJob {
  readonly setup: Setup;
  readonly seed: FightBatch['seed'];
  readonly fights: number;
  readonly seconds: number;
  readonly isAbandoned: () => boolean;
}

/** Runs simulations on worker threads. Each queues one batch for each thread, so admitting few bounds the queue. */
@Injectable()
export class SimulationPool implements OnModuleDestroy {
  private workers?: Piscina<FightBatch, BatchResult | null>;
  private closed = false;
  /** The campaign of each simulation that has been admitted. */
  private readonly admitted: string[] = [];

  /** Holds a place for as long as `work` takes, or refuses at once. */
  async admit<Result>(campaignId: string, work: () => Promise<Result>): Promise<Result> {
    if (this.admitted.filter((id) => id === campaignId).length >= SERVICE_LIMITS.simulationsPerCampaign) {
      const detail = `A campaign may run ${SERVICE_LIMITS.simulationsPerCampaign} simulations at once. Wait for one to finish.`;
      throw tooMany('too-many-simulations', detail);
    }
    if (this.admitted.length >= SERVICE_LIMITS.simulations)
      throw unavailable(
        'simulator-busy',
        `${SERVICE_LIMITS.simulations} simulations are running. Try again in a moment.`,
      );
    running.set(this.admitted.push(campaignId));
    try {
      return await work();
    } finally {
      this.admitted.splice(this.admitted.indexOf(campaignId), 1);
      running.set(this.admitted.length);
    }
  }

  /** Plays at least one fight, and stops early at the time limit or once the caller has gone. */
  async run(job: SimulationJob): Promise<SimulationTally> {
    const deadline = performance.now() + job.seconds * 1000;
    const common = {
      setup: serialize(job.setup),
      seed: job.seed,
      overtime: SERVICE_LIMITS.secondsPerFight * 1000,
    };
    const schedule = new Schedule(job.setup, job.fights);
    let failed = false;

    /** Gives the size for the next batch, or 0 if there was nothing left to play. */
    const playNext = async (most: number): Promise<number> => {
      const share = schedule.claim(most);
      if (!share) return 0;
      const milliseconds = Math.max(0, Math.min(BATCH_MILLISECONDS, deadline - performance.now()));
      const played = await this.play({ ...common, ...share, milliseconds });
      if (!played) throw fightTooLong();
      const part = accepted(played);
      schedule.handIn(share, part.tally);
      return Math.ceil((BATCH_MILLISECONDS / 2) * (part.tally.fights / Math.max(1, part.milliseconds)));
    };
    const keepBusy = async (size: number): Promise<void> => {
      while (size > 0 && !failed && !job.isAbandoned() && performance.now() < deadline)
        size = await playNext(size);
    };

    // The first fight is played alone, to see how long one takes.
    const size = await playNext(1);
    const threads = Array.from({ length: THREADS }, () => keepBusy(size));
    try {
      await Promise.all(threads);
    } catch (error) {
      failed = true;
      // Its place is held until none of its batches is queued, or the queue could overflow.
      await Promise.allSettled(threads);
      throw error;
    }
    const complete = schedule.tally.fights === job.fights;
    ended.inc({ end: complete ? 'complete' : job.isAbandoned() ? 'abandoned' : 'time-limit' });
    return schedule.tally;
  }

  async onModuleDestroy(): Promise<void> {
    this.closed = true;
    await this.workers?.destroy();
  }

  private async play(batch: FightBatch): Promise<BatchResult | null> {
    try {
      return await this.started().run(batch);
    } catch (error) {
      throw this.closed
        ? unavailable('shutting-down', 'This instance is shutting down. Send the request again.')
        : error;
    }
  }

  private started(): Piscina<FightBatch, BatchResult | null> {
    if (this.closed) throw new Error('The workers have been stopped.');
    return (this.workers ??= new Piscina({
      filename: builtPath('src/modules/odds/simulation.worker.js'),
      name: 'playBatch',
      minThreads: 0,
      maxThreads: THREADS,
      niceIncrement: NICENESS,
      maxQueue: SERVICE_LIMITS.simulations * THREADS,
      idleTimeout: 300_000,
    }));
  }
}
