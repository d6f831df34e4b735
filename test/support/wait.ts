import { setTimeout as sleep } from 'node:timers/promises';

/** Asks until the answer is truthy. The bound is there to end a test that hangs, not to time anything. */
export async function until<Value>(ask: () => Value | Promise<Value>): Promise<NonNullable<Value>> {
  for (let tries = 0; tries < 1200; tries++) {
    const answer = await ask();
    if (answer) return answer;
    await sleep(50);
  }
  throw new Error(`Still not so after a minute: ${ask.toString()}`);
}
