import { setTimeout as sleep } from 'node:timers/promises';
import { SCORINGS, WILD_DIE_MODES } from '../src/rules/dice/pool';
import { LIMITS } from '../src/rules/limits';
import { meanOf } from '../src/rules/odds/distribution';
import { rollOdds } from '../src/rules/odds/roll-odds';
import { type Rolled, totalsOf } from '../src/rules/odds/totals';
import type { Figure } from './figure';

/** The slowest pool of each size. Nothing is cached, and each answer has its table and, up to 30D, its fraction. */
export async function benchOdds(): Promise<Figure[]> {
  const upTo30 = await slowest(poolsOf([1, 5, 10, 20, 30], 6), 41);
  const of200 = await slowest(poolsOf([200], 6), 11);
  const largest = await slowest(poolsOf([30, 200], 256), 3);
  return [
    timed('Exact odds, slowest pool up to 30D', upTo30, 1),
    timed('Exact odds, slowest pool of 200D', of200, 50),
    timed('Exact odds, slowest pool of 256-sided dice', largest, 100),
  ];
}

function poolsOf(sizes: readonly number[], sides: number): Rolled[] {
  return sizes.flatMap((dice) =>
    WILD_DIE_MODES.flatMap((wildDie) =>
      SCORINGS.flatMap((scoring) =>
        [0, 2].map((bought) => ({
          pool: { dice, sides, wildDie, scoring, bought, boughtExplode: true },
          bonus: 2,
        })),
      ),
    ),
  );
}

/** The highest of the pools' median times, each against a difficulty half as high again as its mean. */
async function slowest(pools: readonly Rolled[], runs: number): Promise<number> {
  let worst = 0;
  for (const rolled of pools) {
    const needed = Math.round(meanOf(totalsOf(rolled)) * 1.5);
    const times = Array.from({ length: runs }, () => {
      const start = performance.now();
      rollOdds(rolled, needed);
      return performance.now() - start;
    });
    worst = Math.max(worst, percentile(times, 0.5));
    await new Promise(setImmediate);
  }
  return worst;
}

const percentile = (times: readonly number[], share: number): number =>
  times.toSorted((a, b) => a - b)[Math.floor((times.length - 1) * share)] ?? NaN;

function timed(work: string, milliseconds: number, target: number): Figure {
  const measured = `${milliseconds.toFixed(2)} ms`;
  return { work, measured, target: `under ${target} ms`, reached: milliseconds < target };
}

const FIGHTS = 10_000;
const IDLE_ROLLS = 300;

/** Needs a service that lets anyone create a campaign, and has no rate limit. */
export async function benchSimulation(url: string): Promise<Figure[]> {
  const { gmKey } = await post<{ gmKey: string }>(`${url}/v1/campaigns`, { name: 'Simulation benchmark' });
  const send = <Answer>(path: string, body: object): Promise<Answer> =>
    post(`${url}/v1/${path}`, body, gmKey);
  await send('characters', { name: 'Gunhand', kind: 'npc', template: 'explorer' });
  const combatants = ['party', 'enemies'].map((side) => ({ character: 'Gunhand', count: 4, side }));

  /** The time of each of a series of rolls, one after the other. */
  const rollWhile = async (goesOn: (rolled: number) => boolean): Promise<number[]> => {
    const times: number[] = [];
    while (goesOn(times.length)) {
      const start = performance.now();
      await send('rolls', { dice: '4D+2' });
      times.push(performance.now() - start);
      await sleep(10);
    }
    return times;
  };
  await rollWhile((rolled) => rolled < IDLE_ROLLS);
  const idle = await rollWhile((rolled) => rolled < IDLE_ROLLS);

  // The worker starts cold, as it does for a game master's first question.
  const start = performance.now();
  let seconds: number | undefined;
  const request = { combatants, fights: FIGHTS, seed: 'benchmark', timeLimit: LIMITS.simulationSeconds };
  const [{ fights, rounds }, busy] = await Promise.all([
    send<{ fights: number; rounds: { mean: number } }>('simulations', request).finally(() => {
      seconds = (performance.now() - start) / 1000;
    }),
    rollWhile(() => seconds === undefined),
  ]);

  const latency = (times: number[]): string =>
    `median ${percentile(times, 0.5).toFixed(1)} ms, p99 ${percentile(times, 0.99).toFixed(1)} ms`;
  return [
    {
      work: `10,000 four-against-four fights, of ${rounds.mean.toFixed(1)} rounds on average`,
      measured: `${seconds?.toFixed(1) ?? ''} s${fights < FIGHTS ? ` for the first ${fights}` : ''}`,
      target: 'under 10 s',
      reached: fights === FIGHTS && (seconds ?? Infinity) < 10,
    },
    {
      work: 'A roll during those fights',
      measured: `${latency(busy)} (idle: ${latency(idle)})`,
      target: 'median under twice the idle one',
      reached: percentile(busy, 0.5) < 2 * percentile(idle, 0.5),
    },
  ];
}

async function post<Answer>(url: string, body: object, key?: string): Promise<Answer> {
  const headers = { 'content-type': 'application/json', ...(key && { authorization: `Bearer ${key}` }) };
  const response = await fetch(url, { method: 'POST', headers, body: JSON.stringify(body) });
  if (!response.ok) throw new Error(`${url} answered ${response.status}: ${await response.text()}`);
  return (await response.json()) as Answer;
}
