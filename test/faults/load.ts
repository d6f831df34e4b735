import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Api } from '../support/api';
import { verifiedLog } from '../support/log';
import { until } from '../support/wait';

const WORKERS = 16;
const MAX_TRIES = 3000;

/** Callers that roll without a pause, and send each roll again with the same Idempotency-Key until it is answered. */
export class Load {
  /** The answer to each roll, by its client seed. */
  readonly acknowledged = new Map<string, { total: number; proof: { index: number } }>();
  retries = 0;
  private stopping = false;
  private readonly workers: Promise<void>[];

  constructor(members: Api[]) {
    this.workers = Array.from({ length: WORKERS }, (_, n) => this.work(members[n % members.length]!));
  }

  /** Waits for this many more rolls to be answered. */
  async advance(rolls = 100) {
    const goal = this.acknowledged.size + rolls;
    await until(() => this.acknowledged.size >= goal);
  }

  async stop() {
    this.stopping = true;
    await Promise.all(this.workers);
  }

  /** Every answered roll is in a log that verifies, as it was answered, exactly once; and no other roll is. */
  async expectAllLoggedOnce(gms: Api[]) {
    const entries = (await Promise.all(gms.map((gm) => verifiedLog(gm))))
      .flat()
      .filter(({ body }) => body.kind === 'roll');
    const logged = entries.map(({ leaf, body }) => `${body.clientSeed} ${leaf.index} ${body.rolls[0].total}`);
    const answered = [...this.acknowledged].map(
      ([seed, { proof, total }]) => `${seed} ${proof.index} ${total}`,
    );
    expect(logged.sort()).toEqual(answered.sort());
    expect(new Set(entries.map(({ body }) => body.serverSeed)).size).toBe(entries.length);
  }

  private async work(member: Api) {
    while (!this.stopping) {
      const clientSeed = randomUUID();
      this.acknowledged.set(clientSeed, await this.roll(member, clientSeed));
    }
  }

  private async roll({ url, key }: Api, clientSeed: string) {
    for (let tries = 0; tries < MAX_TRIES; tries++) {
      const answer = await fetch(`${url}/v1/rolls`, {
        method: 'POST',
        headers: {
          authorization: `Bearer ${key}`,
          'content-type': 'application/json',
          'idempotency-key': clientSeed,
        },
        body: JSON.stringify({ dice: '4D+2', clientSeed }),
      })
        .then(async (response) => ({ status: response.status, body: await response.json() }))
        .catch(() => undefined);
      if (answer?.status === 201) return answer.body;
      if (answer && answer.status !== 503) throw new Error(`A roll got ${JSON.stringify(answer)}`);
      this.retries++;
      await sleep(50);
    }
    throw new Error('A roll was never answered.');
  }
}
