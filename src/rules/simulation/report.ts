import type { Seat } from '../combat/state/seat';
import { counted, cutShort, inChat } from '../kernel/chat';
import { percent } from '../odds/percent';
import { type WoundChance, WoundTally } from '../odds/wounds';
import { trackOf } from '../rulesets/wound-track';
import { type Conduct, USUAL_CONDUCT } from './conduct';
import type { Setup } from './setup';
import type { SimulationTally } from './tally';

export interface Interval {
  readonly low: number;
  readonly high: number;
}

export interface SimulationReport {
  readonly fights: number;
  readonly sides: { side: string; wins: number; probability: number; interval: Interval; fled: number }[];
  readonly draws: number;
  readonly unfinished: number;
  readonly rounds: { mean: number; median: number; distribution: { rounds: number; probability: number }[] };
  readonly combatants: (Conduct & {
    id: string;
    name: string;
    side: string;
    isVehicle: boolean;
    aboard: Seat | null;
    outcomes: WoundChance[];
    out: number;
    fled: number;
    dead: number;
    meanHitPointsLost: number | null;
  })[];
}

/** Leaves 2.5% of a normal distribution on each side. */
const Z = 1.959964;

/** Wilson's 95% interval, which stays honest when a side wins nearly always or never. */
export function interval(wins: number, fights: number): Interval {
  const center = wins + Z ** 2 / 2;
  const reach = Z * Math.sqrt((wins * (fights - wins)) / fights + Z ** 2 / 4);
  const share = (count: number): number => count / (fights + Z ** 2);
  return { low: wins === 0 ? 0 : share(center - reach), high: wins === fights ? 1 : share(center + reach) };
}

/** @param tally of at least one fight */
export function reportOn(
  { ruleset, encounter, sheets, conducts }: Setup,
  tally: SimulationTally,
): SimulationReport {
  const { fights, unfinished } = tally;
  const sides = [...new Set(encounter.combatants.map(({ side }) => side))].map((side) => {
    const wins = tally.wins.get(side) ?? 0;
    const fled = (tally.flights.get(side) ?? 0) / fights;
    return { side, wins, probability: wins / fights, interval: interval(wins, fights), fled };
  });
  const combatants = encounter.combatants.flatMap(({ id, side, aboard = null }, at) => {
    const [fate, sheet] = [tally.fates[at], sheets[at]];
    if (!fate || !sheet) return [];
    const wounds = new WoundTally(trackOf(ruleset, sheet));
    for (const [wound, times] of fate.wounds) wounds.add(wound, times);
    return {
      id,
      name: sheet.name,
      side,
      isVehicle: sheet.vehicle !== undefined,
      aboard,
      ...(conducts[at] ?? USUAL_CONDUCT),
      outcomes: wounds.chances(fights),
      out: fate.out / fights,
      fled: fate.fled / fights,
      dead: fate.dead / fights,
      meanHitPointsLost: trackOf(ruleset, sheet).countsPoints ? fate.hitPointsLost / fights : null,
    };
  });
  const draws = sides.reduce((left, { wins }) => left - wins, fights - unfinished);
  return { fights, sides, draws, unfinished, rounds: roundsOf(tally), combatants };
}

function roundsOf({ rounds, fights }: SimulationTally): SimulationReport['rounds'] {
  const lengths = [...rounds].sort(([a], [b]) => a - b);
  let shorter = 0;
  const [median = 0] = lengths.find(([, times]) => (shorter += times) * 2 >= fights) ?? [];
  return {
    mean: lengths.reduce((sum, [length, times]) => sum + length * times, 0) / fights,
    median,
    distribution: lengths.map(([length, times]) => ({ rounds: length, probability: times / fights })),
  };
}

/** @param requested how many fights were asked for */
export function tellReport(
  { fights, sides, unfinished, rounds, combatants }: SimulationReport,
  requested: number,
): string {
  const played =
    counted(fights, 'fight') + (fights < requested ? ` of ${requested}, stopped at the time limit` : '');
  const wins = sides.map(
    ({ side, probability, interval: { low, high } }) =>
      `${inChat(side)} ${percent(probability)} (${percent(low)} to ${percent(high)})`,
  );
  const sharesOf = (fate: 'dead' | 'fled', among = combatants): string[] =>
    among
      .filter((one) => one[fate] > 0)
      .sort((a, b) => b[fate] - a[fate])
      .map((one) => `${inChat(one.name)} ${percent(one[fate])}`);
  const deaths = sharesOf(
    'dead',
    combatants.filter(({ isVehicle }) => !isVehicle),
  );
  const wrecks = sharesOf(
    'dead',
    combatants.filter(({ isVehicle }) => isVehicle),
  );
  const flights = sharesOf('fled');
  return [
    `${played}. Wins: ${cutShort(wins, 4).join(', ')}.`,
    unfinished > 0 && `Unfinished: ${percent(unfinished / fights)}.`,
    `${rounds.mean.toFixed(1)} rounds on average.`,
    flights.length > 0 && `Fled: ${cutShort(flights, 8).join(', ')}.`,
    wrecks.length > 0 && `Destroyed: ${cutShort(wrecks, 8).join(', ')}.`,
    deaths.length > 0 ? `Deaths: ${cutShort(deaths, 8).join(', ')}.` : 'Nobody died.',
  ]
    .filter(Boolean)
    .join(' ');
}
