import { findListed } from '../kernel/names';
import type { Ruleset } from '../rulesets/ruleset';
import type { Gear, TraitBonus } from './sheet';

const isTool = (ruleset: Ruleset, { name, bonuses }: Gear): boolean =>
  bonuses !== undefined && findListed(ruleset.gear, name)?.tool === true;

const helpWith = ({ bonuses = [] }: Gear, id: string): number =>
  bonuses.reduce((sum, { trait, bonus }) => sum + (trait === id ? bonus : 0), 0);

/** The bonuses that an item gives among other gear. Of several tools for one trait, only the first of the best helps. */
export function countedBonuses(ruleset: Ruleset, gear: readonly Gear[], item: Gear): readonly TraitBonus[] {
  const { bonuses = [] } = item;
  if (!isTool(ruleset, item)) return bonuses;
  const tools = gear.filter((one) => isTool(ruleset, one));
  const bestFor = (trait: string): Gear =>
    tools.reduce((best, one) => (helpWith(one, trait) > helpWith(best, trait) ? one : best));
  return bonuses.filter(({ trait, bonus }) => bonus < 0 || bestFor(trait) === item);
}
