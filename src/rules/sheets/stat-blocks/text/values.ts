import { isRefusal } from '../../../kernel/refusal';
import { parseRating, ratingExample } from '../../../rulesets/rating';
import type { Ruleset } from '../../../rulesets/ruleset';
import { quotedText, type Warn } from '../warning';

export interface ParseContext {
  readonly ruleset: Ruleset;
  /** Whether this character's ratings are written with a D, which makes a bare `30` suspect. */
  readonly inDice: boolean;
  /** Whether its attributes have another letter for the D, without which a lamp's `60W` is no die code. */
  readonly foreignDie?: boolean;
  readonly warn: Warn;
}

/** German writes `3W` for `3D`, and Russian `3д`. */
export const withD = (text: string): string => text.replace(/(?<=\d ?)[wд](?!\p{L})/giu, 'D');

/** What a scanner made of a die code, put right: `30`, `+10`, `3O+1`, `lD`, `SD`, `3D+l`. */
export function unscanned(value: string, inDice: boolean): string {
  const ones = value.replace(/[il]/gi, '1').replace(/^s(?=d)/i, '5');
  return inDice ? ones.replace(/^(\+?[1-9]\d?|0)[0o](\+\d)?$/i, '$1D$2') : ones;
}

/**
 * A rating or an amount of dice that the game accepts, with a warning for any guess.
 * @param what the words before the value, as they were typed
 */
export function ratingOf(
  what: string,
  value: string,
  { ruleset, inDice, warn }: ParseContext,
): string | undefined {
  const typed = quotedText(`${what} ${value}`);
  const meant = unscanned(value, inDice);
  const rating = parseRating(ruleset, meant);
  if (isRefusal(rating)) {
    const likely = /^\+?\d{1,2}$/.test(meant) && inDice ? `${meant}D` : undefined;
    warn('unreadable-value', `${typed} was left out: write ${ratingExample(ruleset)}.`, likely);
    return undefined;
  }
  if (meant !== value)
    warn('scanned-rating', `${typed} looks like a scanning error, and was read as ${meant}.`, meant);
  return meant.toUpperCase();
}

export function wholeOf(what: string, value: string, warn: Warn, signed = false): number | undefined {
  const digits = value.replace(/,(?=\d{3})|\.0$/g, '');
  if ((signed ? /^[+-]?\d+$/ : /^\+?\d+$/).test(digits)) return Number(digits);
  warn('unreadable-value', `${quotedText(`${what} ${value}`)} was left out: write a whole number.`);
  return undefined;
}
