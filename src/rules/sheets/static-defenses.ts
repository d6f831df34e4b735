import { type Adjustment, adjustments, asFlat, flatIn } from '../dice/adjustments';
import type { Effect } from '../rulesets/effect';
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
  /** False for the score of a weapon while none is held. The sheet still shows what it would be. */
  readonly isReady: boolean;
}

/** Every attack asks for its target's scores, and a sheet never changes once it is made. */
const known = new WeakMap<NewSheet, { ruleset: Ruleset; scores: readonly StaticScore[] }>();

/** A sheet's static defenses, in the order of their ids. Wounds and extra actions do not reduce them. */
export function staticScores(ruleset: Ruleset, sheet: NewSheet): readonly StaticScore[] {
  const cached = known.get(sheet);
  if (cached?.ruleset === ruleset) return cached.scores;
  const scores = scoresOf(ruleset, sheet);
  known.set(sheet, { ruleset, scores });
  return scores;
}

function scoresOf(ruleset: Ruleset, sheet: NewSheet): StaticScore[] {
  return Object.entries(ruleset.combat.staticDefenses ?? {})
    .sort(([one], [other]) => (one < other ? -1 : 1))
    .map(([id, rule]) => {
      const score = scoreOf(ruleset, sheet, rule.name, defendingTrait(ruleset, sheet, rule));
      const isReady = rule.from !== 'weapon' || weaponInHand(sheet)?.weapon.melee === true;
      return { id, ...rule, ...score, isReady };
    });
}

/** What a trait is worth as a static defense. @param more the effects of the occasion */
export function scoreOf(
  ruleset: Ruleset,
  sheet: NewSheet,
  name: string,
  trait: Trait,
  more: readonly Effect[] = [],
): Pick<StaticScore, 'parts' | 'value'> {
  const base = { rating: trait.rating, reason: name };
  const { effects = [], traits } = fromSheet(ruleset, sheet, trait);
  const added = adjustments('evasion', { effects: [...effects, ...more], traits, base });
  const parts = [base, ...added].map((part) => asFlat(ruleset, part));
  return { parts, value: flatIn(parts) };
}

function defendingTrait(ruleset: Ruleset, sheet: NewSheet, { from }: StaticDefense): Trait {
  if (from !== 'weapon') return traitFor(ruleset, sheet, from);
  const item = weaponInHand(sheet);
  return item?.weapon.melee ? weaponTrait(ruleset, sheet, item, 'melee') : traitFor(ruleset, sheet, 'melee');
}
