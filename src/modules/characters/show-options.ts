import { defined } from '../../rules/kernel/objects';
import type { Ruleset } from '../../rules/rulesets/ruleset';
import type { OptionRule } from '../../rules/rulesets/schema/options';
import { describeGear } from '../../rules/sheets/creation/describe';
import { naturalWeapons, optionsOf } from '../../rules/sheets/options/held';
import { describeOption } from '../../rules/sheets/options/read';
import { sourceOf, usesLeft } from '../../rules/sheets/options/using';
import { castingTrait, powersOf } from '../../rules/sheets/powers/known';
import type { NewSheet } from '../../rules/sheets/sheet';
import type { KnownPowerView, OptionView } from './option.dto';

/** An option with no numbers at all is wholly the game master's to judge. */
export const isOptionJudged = ({
  judged,
  modifiers,
  switched,
  weapon,
  grants,
  attributeMax,
  regenerates,
}: OptionRule): boolean =>
  judged ?? !(modifiers ?? switched?.modifiers ?? weapon ?? grants ?? attributeMax ?? regenerates);

export function viewOptions(ruleset: Ruleset, sheet: NewSheet): OptionView[] {
  const weapons = naturalWeapons(ruleset, sheet);
  return optionsOf(ruleset, sheet).map((option) => {
    const { rule, rank } = option;
    const { name, detail, traits = [], used } = describeOption(ruleset, sheet, option);
    const weapon = weapons.find(({ id }) => id === sourceOf(option));
    return defined<OptionView>({
      name,
      kind: rule.kind,
      rank,
      detail,
      traits,
      used,
      usesLeft: usesLeft(option),
      when: rule.switched?.when,
      judged: isOptionJudged(rule),
      weapon: weapon && { id: weapon.id, ...describeGear(ruleset, sheet, weapon) },
    });
  });
}

export const viewPowers = (ruleset: Ruleset, sheet: NewSheet): KnownPowerView[] =>
  powersOf(ruleset, sheet).map((power) =>
    defined<KnownPowerView>({
      name: power.name,
      skill: castingTrait(ruleset, sheet, power)?.name,
      difficulty: power.difficulty ?? null,
    }),
  );
