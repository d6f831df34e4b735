import { listed } from '../kernel/chat';
import { invalid, isRefusal, type Refusal } from '../kernel/refusal';
import type { CoreRules } from './schema/core';

declare const UNIT: unique symbol;

/**
 * A rating counted in pips, three to a die, in every game: `4D+2` is 14. Where ratings are numbers, "3" is three
 * dice, so 9. Where they are die sizes, each size is one die: d4 is 3, d6 is 6, d8 is 9. So ratings add and compare
 * as numbers, and a die of penalty is always `DIE`. Only `inPips` and `inDice` make a rating of a number.
 */
export type Rating = number & { readonly [UNIT]: 'pips' };

/** A number that is added to a total, and never carried into a die. It may be any number but a `Rating`. */
export type Flat = number & { readonly [UNIT]?: 'flat' };

export const inPips = (pips: number): Rating => pips as Rating;
export const inDice = (dice: number): Rating => inPips(dice * DIE);

export const DIE = inPips(3);
export const NO_DICE = inPips(0);
export const MAX_RATED_DICE = 100;

type Rated = Pick<CoreRules, 'ratings'>;

export const wholeDice = (rating: Rating): number => Math.trunc(rating / DIE);
export const hasPips = ({ ratings }: Rated): boolean => ratings.style === 'dice-and-pips';

/** The smallest raise: a pip, or else a die, a number or a die size. */
export const ratingStep = (ruleset: Rated): Rating => (hasPips(ruleset) ? inPips(1) : DIE);

/** The die that a die-size rating rolls. Past either end of the sizes it is the nearest. */
export function dieSize({ ratings: { sizes } }: Rated, rating: Rating): number {
  return sizes[Math.max(1, Math.min(sizes.length, wholeDice(rating))) - 1] ?? 0;
}

export const signed = (amount: number): string => (amount < 0 ? `${amount}` : `+${amount}`);
export const withBonus = (dice: string, bonus: number): string => (bonus === 0 ? dice : dice + signed(bonus));

/** `4D+2`, `4` or `d8`. */
export function printRating(ruleset: Rated, rating: Rating): string {
  const { style } = ruleset.ratings;
  if (style === 'number') return `${wholeDice(rating)}`;
  if (style === 'die-size') return rating < DIE ? '0' : `d${dieSize(ruleset, rating)}`;
  return withBonus(`${wholeDice(rating)}D`, rating % DIE);
}

/** A rating as something added or taken away: `+1D+2`, `+2`, `-1D`, or `-1` where ratings are numbers. */
export function printAmount(ruleset: Rated, amount: Rating): string {
  const dice = wholeDice(amount);
  if (ruleset.ratings.style === 'number') return signed(dice);
  return dice === 0 ? signed(amount) : withBonus(`${signed(dice)}D`, amount % DIE);
}

/** Folds full-width characters, letter case and every kind of dash. */
export function plainText(typed: string): string {
  return typed
    .normalize('NFKC')
    .replace(/[\p{Pd}\u2212]/gu, '-')
    .replace(/\p{Cf}/gu, '')
    .toLowerCase();
}

/**
 * Reads a rating, or an amount such as `+1D+2` or `+2` (pips), and carries its pips.
 * @param pointer where the text is in the request
 */
export function parseRating(ruleset: Rated, typed: string, pointer = ''): Rating | Refusal {
  const rating = readPips(ruleset, typed);
  if (rating === undefined || rating > MAX_RATED_DICE * DIE)
    return invalid('invalid-rating', pointer, notARating(ruleset, typed));
  if (!hasPips(ruleset) && (rating % DIE !== 0 || /d6?\s*\+\s*0*[1-9]/.test(plainText(typed))))
    return invalid(
      'no-pips',
      pointer,
      `This game has no pips, so "${typed}" is not a rating. Write ${ratingExample(ruleset)}.`,
    );
  return inPips(rating);
}

export const notARating = (ruleset: Rated, text: string): string =>
  `"${text}" is not a rating. Write ${ratingExample(ruleset)}.`;

export function ratingExample({ ratings: { style, sizes } }: Rated): string {
  if (style === 'die-size')
    return listed(
      sizes.map((size) => `d${size}`),
      'or',
    );
  if (style === 'number') return 'a whole number, such as 3';
  return style === 'dice' ? 'whole dice, such as 3D' : 'dice and pips, such as 3D or 3D+2';
}

function readPips({ ratings: { style, sizes } }: Rated, typed: string): number | undefined {
  const text = plainText(typed)
    .trim()
    .replace(/ ?([+d]) ?/g, '$1');
  if (/^\+?0d?$/.test(text)) return 0;
  if (style === 'die-size') {
    const at = sizes.indexOf(Number(/^1?d(\d+)$/.exec(text)?.[1]));
    return at < 0 ? undefined : (at + 1) * DIE;
  }
  if (style === 'number' && /^\+?\d+$/.test(text)) return Number(text) * DIE;
  if (/^\+\d+$/.test(text)) return Number(text);
  const code = /^\+?(\d+)d6?(?:\+(\d+))?$/.exec(text);
  return code ? Number(code[1]) * DIE + Number(code[2] ?? 0) : undefined;
}

const WITH_PIPS: Rated = { ratings: { style: 'dice-and-pips', carry: false, sizes: [] } };
const MAX_REMEMBERED = 1000;
const remembered = new WeakMap<Rated['ratings'], Map<string, Rating | undefined>>();

/**
 * A rating that a ruleset or a sheet already holds, such as a weapon's `+2D+2`. A game without pips drops them, so a
 * variant can keep the gear of its base. Undefined for a text that is no rating. Cheap to ask again.
 */
export function storedRating(ruleset: Rated, text: string): Rating | undefined {
  let known = remembered.get(ruleset.ratings);
  if (!known) remembered.set(ruleset.ratings, (known = new Map<string, Rating | undefined>()));
  if (known.has(text)) return known.get(text);

  let rating = parseRating(ruleset, text);
  if (isRefusal(rating) && ruleset.ratings.style !== 'die-size') rating = parseRating(WITH_PIPS, text);
  const found = isRefusal(rating) ? undefined : inPips(rating - (rating % ratingStep(ruleset)));
  if (known.size >= MAX_REMEMBERED) known.clear();
  known.set(text, found);
  return found;
}

/** A rating of the ruleset, which was checked when the rules were set. */
export const rulesetRating = (ruleset: Rated, text: string): Rating => storedRating(ruleset, text) ?? NO_DICE;
