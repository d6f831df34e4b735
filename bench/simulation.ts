import { setTimeout as sleep } from 'node:timers/promises';
import { SERVICE_LIMITS } from '../src/platform/runtime/limits';
import type { Figure } from './figure';
import { median, newCampaign, percentile, post, rollCall, send, timed } from './measure';

const FIGHTS = 10_000;
const IDLE_ROLLS = 300;

/** Needs a service that lets anyone create a campaign, and has no rate limit. */
export async function benchSimulation(url: string): Promise<Figure[]> {
  const key = await newCampaign(url);
  await send(url, post('/v1/characters', key, { name: 'Gunhand', kind: 'npc', template: 'explorer' }));
  const combatants = ['party', 'enemies'].map((side) => ({ character: 'Gunhand', count: 4, side }));

  /** The time of each of a series of rolls, one after the other. */
  const rollWhile = async (goesOn: (rolled: number) => boolean): Promise<number[]> => {
    const times: number[] = [];
    while (goesOn(times.length)) {
      times.push(await timed(() => send(url, rollCall(key))));
      await sleep(10);
    }
    return times;
  };
  await rollWhile((rolled) => rolled < IDLE_ROLLS);
  const idle = await rollWhile((rolled) => rolled < IDLE_ROLLS);

  // The worker starts cold, as it does for a game master's first question.
  const start = performance.now();
  let seconds: number | undefined;
  const request = {
    combatants,
    fights: FIGHTS,
    seed: 'benchmark',
    timeLimit: SERVICE_LIMITS.simulationSeconds,
  };
  const [{ fights, rounds }, busy] = await Promise.all([
    send<{ fights: number; rounds: { mean: number } }>(url, post('/v1/simulations', key, request)).finally(
      () => {
        seconds = (performance.now() - start) / 1000;
      },
    ),
    rollWhile(() => seconds === undefined),
  ]);

  const latency = (times: number[]): string =>
    `median ${median(times).toFixed(1)} ms, p99 ${percentile(times, 0.99).toFixed(1)} ms`;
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
      reached: median(busy) < 2 * median(idle),
    },
  ];
}
