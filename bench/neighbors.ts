import { once } from 'node:events';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { readSettings } from '../src/platform/config/settings';
import { Platform } from '../src/platform/platform';
import type { Storage } from '../test/support/storage';
import type { Waits } from './bystander';
import type { Figure } from './figure';
import { callerOf, logRolls } from './fill';
import { launchService } from './launch';
import { newCampaign, whole } from './measure';
import { LONG_LOG, WORST_CASES } from './worst-cases';

const MAX_WAIT_MS = 500;
const MAX_MB = 500;
const ONLY = new RegExp(process.env.BENCH_CASES ?? '', 'i');

/** Gives each worst case a new service, and times another campaign's rolls while it runs. */
export async function* benchNeighbors(storage: Storage): AsyncGenerator<Figure> {
  // The first start creates the database, which is no part of any case.
  await (await launchService(storage.env)).stop();
  let longLog: string | undefined;
  for (const { work, needsLongLog, prepare } of WORST_CASES.filter(({ work }) => ONLY.test(work))) {
    if (needsLongLog) longLog ??= await fillLongLog(storage);
    const service = await launchService(storage.env);
    const key = needsLongLog && longLog ? longLog : await newCampaign(service.url);
    const run = await prepare(service.url, key);

    const bystander = new Worker(join(__dirname, 'bystander.js'), { workerData: service.url });
    await once(bystander, 'message');
    const started = performance.now();
    const outcome = await run();
    const seconds = ((performance.now() - started) / 1000).toFixed(1);
    bystander.postMessage('stop');
    const [{ longestMs, failures }] = (await once(bystander, 'message')) as [Waits];
    await bystander.terminate();

    const peak = service.peakMb();
    yield {
      work: `${work} (${outcome}, in ${seconds} s)`,
      measured: `Longest roll ${whole(longestMs)} ms, ${failures} failed, ${whole(peak)} MB`,
      target: `under ${MAX_WAIT_MS} ms and ${MAX_MB} MB`,
      reached: longestMs < MAX_WAIT_MS && failures === 0 && peak < MAX_MB,
    };
    await service.stop();
  }
  await storage.remove();
}

async function fillLongLog({ env }: Storage): Promise<string> {
  const service = await launchService(env);
  const key = await newCampaign(service.url);
  const caller = await callerOf(service.url, key);
  await service.stop();
  const platform = await Platform.open(readSettings(env));
  await logRolls(platform, caller, LONG_LOG);
  await platform.close();
  return key;
}
