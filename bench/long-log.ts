import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createWriteStream } from 'node:fs';
import { rm } from 'node:fs/promises';
import { get as httpGet, type IncomingMessage } from 'node:http';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { readSettings } from '../src/platform/config/settings';
import { Platform } from '../src/platform/platform';
import { MAIN } from '../test/support/service';
import { postgresStorage, temporaryFolder } from '../test/support/storage';
import type { Figure } from './figure';
import { callerOf, logRolls } from './fill';
import { launchService, peakMb } from './launch';
import {
  type Call,
  get,
  median,
  newCampaign,
  note,
  rollCall,
  send,
  timed,
  under,
  whole,
  within,
} from './measure';

const SHORT = 10_000;
const LONG = Number(process.env.BENCH_ENTRIES ?? 1_000_000);
const SAMPLES = 500;

interface Log {
  readonly env: Record<string, string>;
  readonly key: string;
  readonly entries: number;
  /** Spread evenly over the log. */
  readonly rollIds: readonly string[];
  readonly bytesPerRoll: number;
}

/** A log of a million entries beside one of ten thousand, each in a database of its own. */
export async function benchLongLog(server: string): Promise<Figure[]> {
  const [short, long] = [await fill(server, SHORT), await fill(server, LONG)];
  const at = `at ${whole(LONG)} entries, against ${whole(SHORT)}`;
  const figures = [
    await exportAndVerify(long),
    [note('Stored per roll, with indexes', `${whole(long.bytesPerRoll)} bytes`)],
  ].flat();

  const startUp = async ({ env }: Log): Promise<number> => {
    const service = await launchService(env);
    await service.stop();
    return service.startMs;
  };
  const starts: [number, number][] = [];
  for (let n = 0; n < 5; n++) starts.push([await startUp(long), await startUp(short)]);

  const [longService, shortService] = [await launchService(long.env), await launchService(short.env)];
  const compare = async (work: string, callOf: (log: Log, n: number) => Call): Promise<Figure> => {
    const times: [number, number][] = [];
    for (let n = 0; n < SAMPLES; n++) {
      times.push([
        await timed(() => send(longService.url, callOf(long, n))),
        await timed(() => send(shortService.url, callOf(short, n))),
      ]);
    }
    return ratio(`${work} ${at}`, times);
  };
  figures.unshift(
    await compare('A roll', ({ key }) => rollCall(key)),
    await compare('A receipt', ({ key, rollIds }, n) => get(`/v1/rolls/${rollIds[n] ?? ''}/receipt`, key)),
    await compare('A page of entries', ({ key, entries }, n) =>
      get(`/v1/log/entries?cursor=${Math.floor(((n + 1) * entries) / (SAMPLES + 5))}`, key),
    ),
    ratio(`Start-up ${at}`, starts),
  );
  await Promise.all([longService.stop(), shortService.stop()]);
  return figures;
}

const ratio = (work: string, pairs: readonly [number, number][]): Figure =>
  within(work, median(pairs.map(([long]) => long)), median(pairs.map(([, short]) => short)), 1.5);

async function fill(server: string, entries: number): Promise<Log> {
  const { env } = await postgresStorage(server);
  const service = await launchService(env);
  const key = await newCampaign(service.url);
  const caller = await callerOf(service.url, key);
  await service.stop();

  const platform = await Platform.open(readSettings(env));
  const rollIds: string[] = [];
  for (let sample = 0; sample < SAMPLES; sample++)
    rollIds.push(await logRolls(platform, caller, entries / SAMPLES));
  await platform.database.query('VACUUM ANALYZE');
  await platform.database.query('CHECKPOINT');
  const [size] = await platform.database.query<{ bytes: string }>(
    `SELECT pg_total_relation_size('entries') AS bytes`,
  );
  await platform.close();
  return { env, key, entries, rollIds, bytesPerRoll: Number(size?.bytes) / entries };
}

async function exportAndVerify({ env, key, entries }: Log): Promise<Figure[]> {
  const folder = await temporaryFolder();
  const file = join(folder, 'log.ndjson');
  const service = await launchService(env);
  try {
    const exportMs = await timed(async () => {
      const request = httpGet(`${service.url}/v1/log/export`, {
        headers: { authorization: `Bearer ${key}` },
      });
      const [response] = (await once(request, 'response')) as [IncomingMessage];
      await pipeline(response, createWriteStream(file));
    });

    let verifierMb = NaN;
    const verifyMs = await timed(async () => {
      const verifier = spawn(process.execPath, [MAIN, 'verify', file], { stdio: 'ignore' });
      const watch = setInterval(() => (verifierMb = peakMb(verifier.pid) || verifierMb), 100);
      const [code] = (await once(verifier, 'exit')) as [number];
      clearInterval(watch);
      if (code !== 0) throw new Error('The export does not verify.');
    });
    const rate = (work: string, ms: number): Figure => {
      const perSecond = (1000 * entries) / ms;
      return {
        work,
        measured: `${whole(perSecond)} entries a second`,
        target: '10,000',
        reached: perSecond >= 10_000,
      };
    };
    return [
      rate(`Export of ${whole(entries)} entries`, exportMs),
      under('The service’s peak memory meanwhile', service.peakMb(), 200),
      rate('`wild-die verify` of that export', verifyMs),
      under('Its peak memory', verifierMb, 200),
    ];
  } finally {
    await service.stop();
    await rm(folder, { recursive: true });
  }
}
