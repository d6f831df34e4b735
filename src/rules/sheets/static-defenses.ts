import { type Adjustment, adjustments, asFlat, flatIn } from '../dice/adjustments';
import type { Ruleset } from '../rulesets/ruleset';
import type { StaticDefense } from '../rulesets/schema/combat';
import { fromSheet } from './rolls';
import type { NewSheet } from './sheet';
import { type Trait, traitFor } from './traits';
import { weaponInHand, weaponTrait } from './weapons';

export interface StaticScore extends StaticDefense {
  readonly id: string;
  readonly value: number;
  /** What the trait's dice are worth, and then each bonus to it. */
  readonly parts: readonly Adjustment[];
}

/** A sheet's static defenses, in the order of their ids. Wounds and extra actions do not reduce them. */
export function staticScores(ruleset: Ruleset, sheet: NewSheet): StaticScore[] {
  return Object.entries(ruleset.combat.staticDefenses ?? {})
    .sort(([one], [other]) => (one < other ? -1 : 1))
    .map(([id, rule]) => {
      const trait = defendingTrait(ruleset, sheet, rule);
      const base = { rating: trait.rating, reason: rule.name };
      const { effects = [], traits } = fromSheet(ruleset, sheet, trait);
      const parts = [base, ...adjustments('evasion', { effects, traits, base })].map((part) =>
        asFlat(ruleset, part),
      );
      return { id, ...rule, parts, value: flatIn(parts) };
    });
}

function defendingTrait(ruleset: Ruleset, sheet: NewSheet, { from }: StaticDefense): Trait {
  if (from !== 'weapon') return traitFor(ruleset, sheet, from);
  const item = weaponInHand(sheet);
  return item?.weapon.melee ? weaponTrait(ruleset, sheet, item, 'melee') : traitFor(ruleset, sheet, 'melee');
}
