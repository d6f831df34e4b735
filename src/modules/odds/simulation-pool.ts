import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { serialize } from 'node:v8';
import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import { Piscina } from 'piscina';
import { Counter, Gauge } from 'prom-client';
import { registry } from '../../platform/metrics';
import { accepted, tooMany, unavailable } from '../../platform/problems/problem';
import { LIMITS } from '../../rules/limits';
import { invalid } from '../../rules/refusal';
import type { Standing } from '../../rules/simulation/batch';
import type { Setup } from '../../rules/simulation/setup';
import type { Batch } from './simulation.worker';

/** Simulations take turns of this length, so a short one never waits for a long one, and any can be dropped. */
const BATCH_MILLISECONDS = 200;
const MOST_THREADS = 4;

const TOO_LONG = invalid(
  'fight-too-long',
  '/maxRounds',
  `One fight took over ${LIMITS.secondsPerFight} seconds. Lower "maxRounds", or use fewer combatants.`,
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

export interface Job {
  readonly setup: Setup;
  readonly standing: Standing;
  readonly fights: number;
  readonly seconds: number;
  readonly isAbandoned: () => boolean;
}

/** Runs simulations on worker threads. Each has one batch in the queue at most, so admitting few bounds the queue. */
@Injectable()
export class SimulationPool implements OnModuleDestroy {
  private workers?: Piscina<Batch, Standing | null>;
  private closed = false;
  /** The campaign of each simulation that has been admitted. */
  private readonly admitted: string[] = [];

  /** Holds a place for as long as `work` takes, or refuses at once. */
  async admit<Result>(campaignId: string, work: () => Promise<Result>): Promise<Result> {
    if (this.admitted.filter((id) => id === campaignId).length >= LIMITS.simulationsPerCampaign) {
      const detail = `A campaign may run ${LIMITS.simulationsPerCampaign} simulations at once. Wait for one to finish.`;
      throw tooMany('too-many-simulations', detail);
    }
    if (this.admitted.length >= LIMITS.simulations)
      throw unavailable(
        'simulator-busy',
        `${LIMITS.simulations} simulations are running. Try again in a moment.`,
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
  async run(job: Job): Promise<Standing> {
    const { fights } = job;
    const deadline = performance.now() + job.seconds * 1000;
    const setup = serialize(job.setup);
    let { standing } = job;
    for (;;) {
      const milliseconds = Math.max(0, Math.min(BATCH_MILLISECONDS, deadline - performance.now()));
      const overtime = LIMITS.secondsPerFight * 1000;
      standing = accepted((await this.play({ setup, standing, fights, milliseconds, overtime })) ?? TOO_LONG);
      const complete = standing.tally.fights >= fights;
      if (!complete && !job.isAbandoned() && performance.now() < deadline) continue;
      ended.inc({ end: complete ? 'complete' : job.isAbandoned() ? 'abandoned' : 'time-limit' });
      return standing;
    }
  }

  async onModuleDestroy(): Promise<void> {
    this.closed = true;
    await this.workers?.destroy();
  }

  private async play(batch: Batch): Promise<Standing | null> {
    try {
      return await this.started().run(batch);
    } catch (error) {
      throw this.closed
        ? unavailable('shutting-down', 'This instance is shutting down. Send the request again.')
        : error;
    }
  }

  private started(): Piscina<Batch, Standing | null> {
    if (this.closed) throw new Error('The workers have been stopped.');
    return (this.workers ??= new Piscina({
      filename: join(__dirname, 'simulation.worker.js'),
      name: 'playBatch',
      minThreads: 0,
      // One core is left to the rolls.
      maxThreads: Math.max(1, Math.min(MOST_THREADS, availableParallelism() - 1)),
      maxQueue: LIMITS.simulations,
      idleTimeout: 300_000,
    }));
  }
}
