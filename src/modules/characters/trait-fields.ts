import { Int, Json, Text } from '../../platform/shapes';
import { LIMITS } from '../../rules/kernel/limits';

export const RatingField = (
  description: string,
  options: { optional?: boolean; nullable?: boolean } = {},
): PropertyDecorator => Text(description, { max: 20, orNumber: true, ...options });

/** A trait's name may hold a skill's and a specialization's. */
export const TraitName = (
  description: string,
  options: { optional?: boolean; list?: number } = {},
): PropertyDecorator => Text(description, { max: LIMITS.fullNameLength, ...options });

/** The most traits that an option, a power or an effect can ask its taker to choose. */
const MAX_CHOSEN = 10;

export const ChosenTrait = (): PropertyDecorator =>
  TraitName('The trait that it is for, if it asks for one.', { optional: true });

export const ChosenTraits = (): PropertyDecorator =>
  TraitName('The traits that it is for, if it asks for several.', { list: MAX_CHOSEN, optional: true });

export const RankField = (description: string, min = 1): PropertyDecorator =>
  Int(description, { min, max: LIMITS.rank, optional: true });

export const CashField = (description: string): PropertyDecorator =>
  Int(`${description} It is a number of the game’s smallest coin.`, {
    min: 0,
    max: LIMITS.cash,
    optional: true,
  });

export const ArcsField = (description: string): PropertyDecorator =>
  Json(
    `${description} Each quarter takes a rating or a number of pips, as in \`{"fore": "1D", "aft": 2}\`.`,
    { optional: true },
  );
