import { difficultyOf } from '../dice/outcome';
import { findListed } from '../kernel/names';
import { defined } from '../kernel/objects';
import { isRefusal } from '../kernel/refusal';
import type { Ruleset } from '../rulesets/ruleset';
import type { Gear } from './sheet';

export type GearPrices = Pick<Gear, 'price' | 'cost'>;

/** An item's own prices, or else those that the list has for its name. What is foreign has none on the list. */
export function pricesOf(
  ruleset: Ruleset,
  { name, price, cost }: Pick<Gear, 'name'> & GearPrices,
): GearPrices {
  const listed = findListed(ruleset.gear, name);
  const usual = listed?.foreign ? undefined : listed;
  const difficulty = usual?.price === undefined ? undefined : difficultyOf(ruleset, usual.price);
  return defined({
    price: price ?? (isRefusal(difficulty) ? undefined : difficulty),
    cost: cost ?? usual?.cost,
  });
}
