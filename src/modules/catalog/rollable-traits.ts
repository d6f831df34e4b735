import type { Ruleset } from '../../rules/rulesets/ruleset';
import {
  attributeTrait,
  better,
  heldSkill,
  heldSpecialization,
  inOrder,
  isExtranormal,
  skillTrait,
  type Trait,
  type Traits,
} from '../../rules/sheets/traits';

/** The traits on a sheet, and then the game's other skills. Of two with one name, a roll takes the better. */
export function rollableTraits(ruleset: Ruleset, sheet: Traits): Trait[] {
  const all = [
    ...inOrder(ruleset.attributes).map((id) => attributeTrait(ruleset, sheet, id)),
    ...sheet.skills.map((held) => heldSkill(ruleset, held)),
    ...sheet.specializations.map((held) => heldSpecialization(ruleset, sheet, held)),
    ...inOrder(ruleset.skills).flatMap((id) => skillTrait(ruleset, sheet, id) ?? []),
  ];
  const byName = new Map<string, Trait>();
  for (const trait of all) {
    if (trait.rating > 0 || !isExtranormal(ruleset, trait.attribute))
      byName.set(trait.name, better(byName.get(trait.name), trait) ?? trait);
  }
  return [...byName.values()];
}
