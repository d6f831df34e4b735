import { counted, listed } from './chat';

/** Each unit with its minutes. */
export const TIME_UNITS = [
  ['week', 7 * 24 * 60],
  ['day', 24 * 60],
  ['hour', 60],
  ['minute', 1],
] as const;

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
