import { cutShort, listed } from '../kernel/chat';
import { findListed } from '../kernel/names';
import { invalid, isRefusal, type Refusal } from '../kernel/refusal';
import { parseRating, ratingExample, rulesetRating } from '../rulesets/rating';
import type { Ruleset } from '../rulesets/ruleset';
import type { Blow } from './harm';
import { type ForcedRoll, forcedRoll } from './rolls';

/** A door, a lock or a wall, as far as breaking it goes. */
export interface Obstacle {
  readonly name: string;
  readonly toughness: ForcedRoll;
  readonly electrical: boolean;
}

export type Breakage = 'unharmed' | 'damaged' | 'wrecked';

/** @param typed a listed kind of object, or its Toughness */
export function readObject(
  ruleset: Ruleset,
  typed: string | undefined,
  encounter?: string,
): Obstacle | Refusal {
  const { objects } = ruleset;
  if (!objects)
    return invalid('not-in-this-game', '/object', `${ruleset.name} has no rule for breaking things.`);
  const kind = findListed(objects.kinds, typed ?? '');
  const rating = kind ? rulesetRating(ruleset, kind.toughness) : parseRating(ruleset, typed ?? '');
  if (isRefusal(rating)) {
    const choices = listed(cutShort(Object.keys(objects.kinds).sort(), 20), 'or');
    return invalid(
      'unknown-object',
      '/object',
      `Give a Toughness, such as ${ratingExample(ruleset)}${choices && `, or choose ${choices}`}.`,
    );
  }
  const toughness = forcedRoll(ruleset, rating, { purpose: 'toughness', encounter });
  return { name: kind?.name ?? 'object', toughness, electrical: kind?.electrical === true };
}

export function breakageOf(
  { objects }: Ruleset,
  { electrical }: Obstacle,
  { margin, stunWeapon }: Blow,
): Breakage {
  if (margin <= 0 || (stunWeapon && !electrical)) return 'unharmed';
  return margin >= (objects?.wreckedAt ?? Infinity) ? 'wrecked' : 'damaged';
}
