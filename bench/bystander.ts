// Rolls in a campaign of its own until told to stop. It is a thread, so that sending the load does not delay its clock.
import { setTimeout as sleep } from 'node:timers/promises';
import { parentPort, workerData } from 'node:worker_threads';
import { newCampaign, rollCall, send, timed } from './measure';

export interface Waits {
  readonly longestMs: number;
  readonly failures: number;
}

async function rollUntilStopped(url: string): Promise<void> {
  const roll = rollCall(await newCampaign(url));
  await send(url, roll);
  const stop = new AbortController();
  parentPort?.once('message', () => stop.abort()).postMessage('ready');
  let [longestMs, failures] = [0, 0];
  while (!stop.signal.aborted) {
    longestMs = Math.max(longestMs, await timed(() => send(url, roll).catch(() => failures++)));
    await sleep(10);
  }
  parentPort?.postMessage({ longestMs, failures } satisfies Waits);
}

void rollUntilStopped(workerData as string);
