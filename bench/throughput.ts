import { join } from 'node:path';
import { ATTACKS_PER_TURN, duelRound, newDuel } from './fights';
import type { Figure } from './figure';
import { launch } from './launch';
import {
  atLeast,
  type Call,
  CONNECTIONS,
  inParallel,
  load,
  median,
  newCampaign,
  post,
  type Rate,
  rollCall,
  send,
  within,
} from './measure';

const ROUNDS = Number(process.env.BENCH_ROUNDS ?? 5);
const SECONDS = 4;

const GRAPHQL_ROLL =
  'mutation ($input: RollInput!) { roll(input: $input) { id total text dice { face role value } } }';

const share = (keys: readonly string[], connection: number): string[] =>
  keys.filter((_, n) => n % CONNECTIONS === connection);

/** Every load runs once in each round, the baseline among them, and its figure is the median over the rounds. */
export async function benchThroughput(url: string): Promise<Figure[]> {
  const baseline = await launch([join(__dirname, 'baseline.js')], {});
  const key = await newCampaign(url);
  const keys = await inParallel(1000, () => newCampaign(url));
  const graphql = post('/graphql', key, { query: GRAPHQL_ROLL, variables: { input: { dice: '4D+2' } } });
  // GraphQL answers 200 to a failure too.
  if ('errors' in (await send<object>(url, graphql))) throw new Error('The GraphQL roll fails.');
  const batch = post('/v1/rolls/batch', key, {
    rolls: Array.from({ length: 100 }, () => ({ dice: '4D+2' })),
  });

  const ours = (callsOf: (connection: number) => Call[]) => () => load(url, SECONDS, callsOf);
  const loads = {
    baseline: () => load(baseline.url, SECONDS, () => [post('/roll', undefined, { dice: '3d6+1d6!+2' })]),
    one: ours(() => [rollCall(key)]),
    many: ours((connection) => share(keys, connection).map(rollCall)),
    batch: ours(() => [batch]),
    graphql: ours(() => [graphql]),
    async attack() {
      // New duels each time, since a run stops in the middle of a turn.
      const duels = await inParallel(100, () => newDuel(url));
      return load(url, SECONDS, (connection) => interleave(share(duels, connection).map(duelRound)));
    },
  };

  const rates = new Map<string, Rate[]>();
  for (let round = 0; round <= ROUNDS; round++) {
    for (const [name, run] of Object.entries(loads)) {
      const rate = await run();
      // The first round only warms both servers up.
      rates.set(name, round === 0 ? [] : [...(rates.get(name) ?? []), rate]);
    }
  }
  await baseline.stop();

  const of = (name: keyof typeof loads, what: keyof Rate = 'perSecond'): number =>
    median((rates.get(name) ?? []).map((rate) => rate[what]));
  const base = of('baseline');
  const attacks = (of('attack') * ATTACKS_PER_TURN) / (ATTACKS_PER_TURN + 2);
  return [
    atLeast('`POST /v1/rolls`, one campaign', of('one'), base, 0.5, 'a second'),
    within('Its 99th percentile', of('one', 'p99'), of('baseline', 'p99'), 4),
    atLeast('The same over 1,000 campaigns', of('many'), base, 0.4, 'a second'),
    atLeast('Batches of 100', of('batch') * 100, base, 2, 'rolls a second'),
    atLeast('The GraphQL `roll` mutation', of('graphql'), base, 0.2, 'a second'),
    atLeast('An attack, over 100 encounters', attacks, base, 0.12, 'a second'),
  ];
}

function interleave(lists: readonly Call[][]): Call[] {
  return (lists[0] ?? []).flatMap((_, at) => lists.flatMap((list) => list[at] ?? []));
}
