import type { Campaign } from './campaign';
import { counted, listed } from './chat';

export const HOUR = 60;
export const DAY = 24 * HOUR;
export const WEEK = 7 * DAY;

/** Each unit with its minutes. */
const TIME_UNITS = [
  ['week', WEEK],
  ['day', DAY],
  ['hour', HOUR],
  ['minute', 1],
] as const;

/** The units add up. */
export interface Duration {
  readonly weeks?: number;
  readonly days?: number;
  readonly hours?: number;
  readonly minutes?: number;
}

export const DURATION_FIELDS = '"minutes", "hours", "days" or "weeks"';

/** The whole minutes of a duration. */
export const minutesIn = (duration: Duration): number =>
  Math.floor(TIME_UNITS.reduce((sum, [unit, size]) => sum + (duration[`${unit}s`] ?? 0) * size, 0));

/** `3 days and 2 hours` */
export function tellTime(minutes: number): string {
  const parts: string[] = [];
  let left = minutes;
  for (const [unit, size] of TIME_UNITS) {
    if (left >= size) parts.push(counted(Math.floor(left / size), unit));
    left %= size;
  }
  return listed(parts, 'and') || 'a moment';
}

/** A campaign's clock in minutes, to the hundredth. */
export const clockOf = ({ clock = 0 }: Pick<Campaign, 'clock'>): number => Math.round(clock / 0.6) / 100;
