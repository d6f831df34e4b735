import { adjustments, worthOf } from '../../dice/adjustments';
import { listed } from '../../kernel/chat';
import type { Faults } from '../../kernel/faults';
import { LIMITS } from '../../kernel/limits';
import { findListed } from '../../kernel/names';
import { own } from '../../kernel/objects';
import { DIE } from '../../rulesets/rating';
import type { Ruleset } from '../../rulesets/ruleset';
import type { PowerRule } from '../../rulesets/schema/powers';
import { specializationId } from '../find-trait';
import { optionEffects, optionRule } from '../options/held';
import { NEWER_RULES } from '../options/read';
import type { NewSheet } from '../sheet';
import { heldSpecialization, type Trait, traitById, traitFor, type Traits } from '../traits';
import { traditionOf } from './power';

export type KnownPower = PowerRule & { readonly id: string };

export function powersOf({ powers = {} }: Ruleset, sheet: Pick<NewSheet, 'powers'>): KnownPower[] {
  return sheet.powers.flatMap((id) => {
    const power = own(powers, id);
    return power ? { ...power, id } : [];
  });
}

export function unlistedPower(ruleset: Ruleset, name: string): string {
  return `${ruleset.name} lists no power "${name}". ${ruleset.powers ? 'House rules can add it.' : NEWER_RULES}`;
}

export function readPowers(
  ruleset: Ruleset,
  described: readonly { name: string }[],
  faults: Faults,
): string[] {
  if (described.length > LIMITS.powersPerCharacter) {
    faults.add('/powers', `A character may know ${LIMITS.powersPerCharacter} powers.`);
    return [];
  }
  const ids = described.flatMap(({ name }, index) => {
    const power = findListed(ruleset.powers, name);
    if (!power) faults.add(`/powers/${index}/name`, unlistedPower(ruleset, name));
    return power?.id ?? [];
  });
  return [...new Set(ids)];
}

/** What is rolled for a power. A specialization that is named after it counts. */
export function castingTrait(
  ruleset: Ruleset,
  sheet: Traits,
  { name, skill }: Pick<PowerRule, 'name' | 'skill'>,
): Trait | undefined {
  const trait = skill === undefined ? traitFor(ruleset, sheet, 'spell') : traitById(ruleset, sheet, skill);
  const special = trait && sheet.specializations.find(({ id }) => id === specializationId(trait.id, name));
  return special ? heldSpecialization(ruleset, sheet, special) : trait;
}

/** What a caster without dice of their own in one of a tradition's skills adds to the difficulty. */
export function untrainedPenalty(ruleset: Ruleset, sheet: NewSheet, power: PowerRule, trait: Trait): number {
  const { attribute = trait.attribute, untrained = 0, unschooled = untrained } = traditionOf(ruleset, power);
  if (trait.learned || trait.attribute !== attribute) return 0;
  // A bonus from an option makes a skill count as trained.
  if (
    worthOf(ruleset, adjustments('roll', { effects: optionEffects(ruleset, sheet), traits: [trait.id] })) > 0
  )
    return 0;
  return sheet.skills.some((skill) => skill.attribute === attribute) ? untrained : unschooled;
}

/** Why this character cannot learn a power, if they cannot. */
export function cannotLearn(ruleset: Ruleset, sheet: NewSheet, power: PowerRule): string | undefined {
  const trait = castingTrait(ruleset, sheet, power);
  if (!trait || trait.rating < DIE)
    return `${power.name} needs at least a die in ${trait?.name ?? power.skill ?? ''}.`;
  const lacking = (traditionOf(ruleset, power).requires ?? [])
    .filter((id) => !sheet.options.some((option) => option.id === id))
    .flatMap((id) => optionRule(ruleset, id)?.name ?? []);
  return lacking.length > 0 ? `${power.name} needs ${listed(lacking, 'and')} among the options.` : undefined;
}
