// `npm run bench [-- part ...]` measures against a throwaway Postgres with fsync on, over loopback.
import { availableParallelism, cpus } from 'node:os';
import { Postgres } from '../test/support/postgres';
import { embeddedStorage, postgresStorage } from '../test/support/storage';
import { benchBlast } from './blast';
import { benchEffects } from './effects';
import { benchLongFight } from './fights';
import type { Figure } from './figure';
import { benchInProcess } from './in-process';
import { launchService, type Running, stopAll } from './launch';
import { benchLongLog } from './long-log';
import { benchEmbedded, benchMemory } from './memory';
import { benchNeighbors } from './neighbors';
import { benchOdds } from './odds';
import { benchSimulation } from './simulation';
import { benchTables } from './tables';
import { benchThroughput } from './throughput';
import { benchTime } from './time';
import { benchVehicles } from './vehicles';
import { benchWebhooks } from './webhooks';

type Figures = Iterable<Figure> | AsyncIterable<Figure>;
type Part = (server: string) => Figures | Promise<Figures>;

/** Gives a part a new service on a new database. */
const served =
  (part: (service: Running) => Figures | Promise<Figures>): Part =>
  async (server) =>
    part(await launchService((await postgresStorage(server)).env));

const embedded =
  (part: (service: Running) => Promise<Figure[]>): Part =>
  async () => {
    const storage = await embeddedStorage();
    const service = await launchService(storage.env);
    try {
      return await part(service);
    } finally {
      await service.stop();
      await storage.remove();
    }
  };

const PARTS = new Map<string, Part>([
  ['throughput', served(benchThroughput)],
  ['tables', served(benchTables)],
  ['webhooks', benchWebhooks],
  ['dice', benchInProcess],
  ['long-fight', served(({ url }) => benchLongFight(url))],
  ['effects', served(({ url }) => benchEffects(url))],
  ['blast', served(({ url }) => benchBlast(url))],
  ['vehicles', served(benchVehicles)],
  ['time', served(({ url }) => benchTime(url))],
  ['effects-embedded', embedded(({ url }) => benchEffects(url))],
  ['memory', served(benchMemory)],
  ['odds', benchOdds],
  ['simulation', served(({ url }) => benchSimulation(url))],
  ['embedded', benchEmbedded],
  ['neighbors', async (server) => benchNeighbors(await postgresStorage(server))],
  ['neighbors-embedded', async () => benchNeighbors(await embeddedStorage())],
  ['long-log', benchLongLog],
]);

async function run(names: readonly string[]): Promise<void> {
  const unknown = names.find((name) => !PARTS.has(name));
  if (unknown)
    throw new Error(`There is no part "${unknown}". The parts are: ${[...PARTS.keys()].join(', ')}.`);

  console.log(
    `Node ${process.version} on ${availableParallelism()} cores of ${cpus()[0]?.model ?? 'an unknown processor'}\n`,
  );
  console.log('| Work | Measured | Aim |\n|---|---|---|');
  const postgres = await Postgres.create();
  const clearUp = async (): Promise<void> => {
    await stopAll();
    await postgres.remove();
  };
  process.once('SIGINT', () => void clearUp().finally(() => process.exit(130)));
  try {
    for (const [name, part] of PARTS) {
      if (names.length > 0 && !names.includes(name)) continue;
      for await (const { work, measured, target, reached } of await part(postgres.url)) {
        console.log(`| ${work} | ${measured} | ${target}${reached ? '' : ', **not reached**'} |`);
      }
      await stopAll();
    }
  } finally {
    await clearUp();
  }
}

run(process.argv.slice(2)).catch((error: unknown) => {
  console.error(error);
  process.exitCode = 1;
});
