import { counted } from '../rules/kernel/chat';

export const formatCount = (count: number): string => count.toLocaleString('en-US');

/** Prints a count with its noun, such as "1,200 entries". */
export const countWithNoun = (count: number, one: string, more?: string): string =>
  counted(count, one, more).replace(String(count), formatCount(count));
