import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { postgresStorage } from '../test/support/storage';
import type { Figure } from './figure';
import { launch, launchService } from './launch';
import { load } from './load';
import {
  atLeast,
  get,
  inParallel,
  median,
  newCampaign,
  note,
  post,
  rollCall,
  ROUNDS,
  send,
  timed,
  whole,
} from './measure';

const SECONDS = 6;
const CAMPAIGNS = 100;
const CATCH_UP_MS = 60_000;

interface Run {
  readonly perSecond: number;
  /** The service's processor time for each roll, with its delivery, in microseconds. */
  readonly processorUs: number;
  /** How long after the load the last message came. */
  readonly lagMs: number;
}

/** Rolls in 100 campaigns without a webhook, and in 100 with one each, by turns. Every roll must be delivered. */
export async function benchWebhooks(server: string): Promise<Figure[]> {
  const receiver = await launch([join(__dirname, 'webhook-receiver.js')], {});
  const { env } = await postgresStorage(server);
  const service = await launchService({ ...env, WEBHOOK_PRIVATE_HOSTS: '127.0.0.1' });
  const { url } = service;
  const plain = await inParallel(CAMPAIGNS, () => newCampaign(url));
  const hooked = await inParallel(CAMPAIGNS, () => newCampaign(url));
  for (const key of hooked) await send(url, post('/v1/webhooks', key, { url: receiver.url }));

  const entries = async (): Promise<number> =>
    Number(/^wild_die_entries_total (\d+)/m.exec(await (await fetch(`${url}/metrics`)).text())?.[1]);
  const messages = (): Promise<number> => send<number>(receiver.url, get('/', ''));

  async function run(keys: readonly string[]): Promise<Run> {
    const before = { entries: await entries(), messages: await messages(), ms: service.processorMs() };
    const rolls = async (): Promise<number> => (await entries()) - before.entries;
    const { perSecond } = await load(service, SECONDS, [keys.map(rollCall)]);
    const deadline = performance.now() + CATCH_UP_MS;
    const lagMs = await timed(async () => {
      while (keys === hooked && (await messages()) - before.messages < (await rolls())) {
        if (performance.now() > deadline) throw new Error('Some rolls were never delivered.');
        await sleep(50);
      }
    });
    // The last cursors are saved in this time, and not in the next run's.
    await sleep(1000);
    return { perSecond, lagMs, processorUs: (1000 * (service.processorMs() - before.ms)) / (await rolls()) };
  }

  const rounds: { without: Run; with: Run }[] = [];
  for (let round = 0; round <= ROUNDS; round++)
    rounds.push({ without: await run(plain), with: await run(hooked) });
  // The first round only warms the service up.
  rounds.shift();

  const of = (which: 'with' | 'without', what: keyof Run): number =>
    median(rounds.map((round) => round[which][what]));
  const ratios = rounds.map((round) => round.with.perSecond / round.without.perSecond);
  return [
    atLeast(
      'Rolls with a webhook on each of 100 campaigns',
      of('with', 'perSecond'),
      of('without', 'perSecond'),
      0.7,
      'a second',
    ),
    note(
      'Its range over the rounds',
      `${Math.min(...ratios).toFixed(2)} to ${Math.max(...ratios).toFixed(2)} ×`,
    ),
    note(
      'The service’s processor time for a roll',
      `${whole(of('with', 'processorUs'))} µs against ${whole(of('without', 'processorUs'))} µs`,
    ),
    note('The last delivery, after the last roll', `${whole(of('with', 'lagMs'))} ms`),
  ];
}
