import { join } from 'node:path';
import { ATTACKS_PER_TURN, duelRound, newDuel } from './fights';
import type { Figure } from './figure';
import { launch, type Running } from './launch';
import { load, type Rate } from './load';
import {
  type Call,
  CONNECTIONS,
  inParallel,
  median,
  newCampaign,
  post,
  ranged,
  rollCall,
  ROUNDS,
  send,
} from './measure';

const SECONDS = 4;
const BATCH = 100;

const GRAPHQL_ROLL =
  'mutation ($input: RollInput!) { roll(input: $input) { id total text dice { face role value } } }';

export interface Workload {
  readonly work: string;
  /** The share of the baseline's rate to reach. */
  readonly target: number;
  /** The rolls or attacks that one request counts as. */
  readonly weight?: number;
  lists(): Call[][] | Promise<Call[][]>;
}

export async function workloads(url: string): Promise<Workload[]> {
  const key = await newCampaign(url);
  const keys = await inParallel(1000, () => newCampaign(url));
  const graphql = post('/graphql', key, { query: GRAPHQL_ROLL, variables: { input: { dice: '4D+2' } } });
  // GraphQL answers 200 to a failure too.
  if ('errors' in (await send<object>(url, graphql))) throw new Error('The GraphQL roll fails.');
  const rolls = Array.from({ length: BATCH }, () => ({ dice: '4D+2' }));
  return [
    { work: '`POST /v1/rolls`, one campaign', target: 0.6, lists: () => [[rollCall(key)]] },
    { work: 'The same over 1,000 campaigns', target: 0.5, lists: () => [keys.map(rollCall)] },
    {
      work: 'A roll in a batch of 100',
      target: 3,
      weight: BATCH,
      lists: () => [[post('/v1/rolls/batch', key, { rolls })]],
    },
    { work: 'The GraphQL `roll` mutation', target: 0.3, lists: () => [[graphql]] },
    {
      work: 'An attack with a minimal answer, over 100 encounters',
      target: 0.25,
      // Each turn also declares its actions and ends, and the attacks bear the cost of that.
      weight: ATTACKS_PER_TURN / (ATTACKS_PER_TURN + 2),
      lists: () => duelsByConnection(url),
    },
  ];
}

/** Makes new duels each time, since a run stops in the middle of a turn. */
async function duelsByConnection(url: string): Promise<Call[][]> {
  const duels = (await inParallel(100, () => newDuel(url))).map(duelRound);
  return Array.from({ length: CONNECTIONS }, (_, connection) =>
    interleave(duels.filter((_duel, n) => n % CONNECTIONS === connection)).map(minimal),
  );
}

const minimal = (call: Call): Call => ({ ...call, headers: { ...call.headers, prefer: 'return=minimal' } });

function interleave(lists: readonly Call[][]): Call[] {
  return (lists[0] ?? []).flatMap((_, at) => lists.flatMap((list) => list[at] ?? []));
}

/** Each run is compared with a run of the baseline just before it, since a machine's speed drifts. */
export async function benchThroughput(service: Running): Promise<Figure[]> {
  const bare = await launch([join(__dirname, 'baseline.js')], {});
  const pairs = (await workloads(service.url)).map((workload) => ({
    ...workload,
    runs: [] as { baseline: Rate; ours: Rate }[],
  }));
  for (let round = 0; round <= ROUNDS; round++) {
    for (const workload of pairs) {
      const { weight = 1, runs } = workload;
      const lists = await workload.lists();
      const baseline = await load(bare, SECONDS, [[post('/roll', undefined, { dice: '3d6+1d6!+2' })]]);
      const { perSecond, p99, processorUs } = await load(service, SECONDS, lists);
      // The first round only warms both servers up.
      if (round > 0)
        runs.push({
          baseline,
          ours: { perSecond: perSecond * weight, p99, processorUs: processorUs / weight },
        });
    }
  }
  await bare.stop();

  const baselines = pairs.flatMap(({ runs }) => runs.map(({ baseline }) => baseline));
  return [
    { work: 'The baseline', measured: tell(baselines), target: '', reached: true },
    ...pairs.map(({ work, target, runs }) => {
      const ratios = runs.map(({ baseline, ours }) => ours.perSecond / baseline.perSecond);
      return {
        work,
        measured: `${ranged(ratios, '×', 2)}; ${tell(runs.map(({ ours }) => ours))}`,
        target: `${target} ×`,
        reached: median(ratios) >= target,
      };
    }),
  ];
}

function tell(rates: readonly Rate[]): string {
  const of = (what: keyof Rate, unit: string): string =>
    ranged(
      rates.map((rate) => rate[what]),
      unit,
    );
  return `${of('perSecond', 'a second')}; ${of('processorUs', 'µs')} of processor time; 99th percentile ${of('p99', 'ms')}`;
}
