import { listed } from './chat';
import { LIMITS } from './limits';
import { nameKey } from './names';

const MAX_SUGGESTIONS = 3;
const MAX_SLIPS = 3;
const SHORTEST_PART = 3;

const plainKey = (name: string): string =>
  nameKey(name)
    .normalize('NFD')
    .replace(/[\p{M}\p{P}]/gu, '');

/** The names that someone may have meant, the likeliest first: those a few slips away, and those that were typed in part. */
export function similarNames(typed: string, names: Iterable<string>): string[] {
  const key = plainKey(typed.slice(0, LIMITS.nameLength));
  if (key === '') return [];
  const ranked = [...new Set(names)].flatMap((name) => {
    const gap = gapBetween(key, plainKey(name));
    return gap === undefined ? [] : { name, gap };
  });
  return ranked
    .sort((a, b) => a.gap - b.gap || a.name.length - b.name.length)
    .slice(0, MAX_SUGGESTIONS)
    .map(({ name }) => name);
}

/**
 * ` Did you mean "dodge"?`, to follow a sentence, or nothing.
 * @param names only those that the reader of the sentence may see
 */
export function didYouMean(typed: string, names: Iterable<string>): string {
  const similar = similarNames(typed, names).map((name) => `"${name}"`);
  return similar.length > 0 ? ` Did you mean ${listed(similar, 'or')}?` : '';
}

/** How unlike two names are, counted in slips. A part of a name counts as one slip or a little more. */
function gapBetween(typed: string, name: string): number | undefined {
  const allowed = Math.min(MAX_SLIPS, Math.floor((Math.max(typed.length, name.length) - 1) / 3));
  if (typed === name) return 0;
  if (typed.length >= SHORTEST_PART && name.includes(typed)) return name.startsWith(typed) ? 1 : 1.5;
  for (let slips = 1; slips <= allowed; slips++) if (isWithin(typed, name, slips)) return slips;
  return name.length > SHORTEST_PART && typed.includes(name) ? MAX_SLIPS + 1 : undefined;
}

/** A slip is a letter added, left out or changed, or two that are swapped. With so few slips, this takes linear time. */
function isWithin(one: string, other: string, slips: number): boolean {
  if (slips === 0 || one === other) return one === other;
  if (Math.abs(one.length - other.length) > slips) return false;
  let at = 0;
  while (one[at] === other[at]) at++;
  const after = (own: number, others: number): boolean =>
    isWithin(one.slice(at + own), other.slice(at + others), slips - 1);
  const isSwap = one[at] === other[at + 1] && one[at + 1] === other[at];
  return after(1, 1) || after(1, 0) || after(0, 1) || (isSwap && after(2, 2));
}
