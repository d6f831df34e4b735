import { counted } from '../../kernel/chat';
import type { Roll } from '../roll';
import { type GoodnessOfFit, fitOf } from './chi-square';

/** How often each face came up, from 1 upwards, by the number of sides. */
export type FaceCounts = Map<number, number[]>;

export interface DieStatistics extends Omit<GoodnessOfFit, 'pValue'> {
  readonly sides: number;
  readonly count: number;
  readonly faces: readonly number[];
  readonly mean: number;
  readonly expectedMean: number;
  /** The result is null while there are too few dice for the test to mean anything. */
  readonly pValue: number | null;
  readonly text: string;
}

/** The usual rule of thumb for trusting a chi-square test. */
const EXPECTED_PER_FACE = 5;
const MAX_TOLD = 6;
const UNUSUAL = 0.05;
const ALARMING = 0.001;

function facesOf(counts: FaceCounts, sides: number): number[] {
  const faces = counts.get(sides) ?? new Array<number>(sides).fill(0);
  counts.set(sides, faces);
  return faces;
}

/** Counts the dice that the server threw. A carried die was counted in the roll that it came from. */
export function countFaces(counts: FaceCounts, rolls: readonly Pick<Roll, 'source' | 'dice'>[]): void {
  for (const { source, dice } of rolls) {
    if (source !== 'committed') continue;
    for (const { sides, face, carried } of dice) {
      if (carried) continue;
      const faces = facesOf(counts, sides);
      faces[face - 1] = (faces[face - 1] ?? 0) + 1;
    }
  }
}

export function addCounts(counts: FaceCounts, more: FaceCounts, sign: 1 | -1 = 1): void {
  for (const [sides, added] of more) {
    const faces = facesOf(counts, sides);
    added.forEach((times, at) => (faces[at] = (faces[at] ?? 0) + sign * times));
  }
}

/** One line about the dice thrown most. */
export function tellStatistics(dice: readonly DieStatistics[]): string {
  const commonest = dice.toSorted((one, other) => other.count - one.count).slice(0, MAX_TOLD);
  return commonest.map(({ text }) => text).join(' ') || 'The server has thrown no dice that you may see.';
}

export function statisticsOf(counts: FaceCounts): DieStatistics[] {
  return [...counts]
    .sort(([one], [other]) => one - other)
    .map(([sides, faces]) => {
      const count = faces.reduce((sum, times) => sum + times, 0);
      const fit = fitOf(faces);
      const pValue = count < sides * EXPECTED_PER_FACE ? null : fit.pValue;
      const mean = faces.reduce((sum, times, at) => sum + times * (at + 1), 0) / count;
      const text = `${counted(count, 'throw')} of a d${sides}: ${judge(sides, pValue)}`;
      return { sides, count, faces: [...faces], mean, expectedMean: (sides + 1) / 2, ...fit, pValue, text };
    });
}

function judge(sides: number, pValue: number | null): string {
  if (pValue === null) return `too few to judge. It takes at least ${sides * EXPECTED_PER_FACE}.`;
  if (pValue < ALARMING)
    return 'very uneven. Fair dice look like this less than once in 1,000 campaigns, so verify an export of the log.';
  if (pValue < UNUSUAL)
    return `a little uneven. Fair dice look like this about once in ${Math.round(1 / pValue)} campaigns, so it is probably chance.`;
  return `nothing unusual. Fair dice come out at least this uneven ${Math.min(99, Math.round(pValue * 100))}% of the time.`;
}
