import { Faults } from '../../rules/kernel/faults';
import type { Ruleset } from '../../rules/rulesets/ruleset';
import type { ListedEffect } from '../../rules/rulesets/schema/effects';
import type { OptionRule } from '../../rules/rulesets/schema/options';
import type { PowerRule } from '../../rules/rulesets/schema/powers';
import { showGear } from '../../rules/sheets/creation/describe';
import { readGear } from '../../rules/sheets/creation/revise-gear';
import { kindOf } from '../../rules/sheets/options/prices';
import { isJudged } from '../../rules/sheets/powers/power';
import type { GearView } from '../characters/gear.dto';
import { isOptionJudged } from '../characters/show-options';
import type { ListedEffectView, ListedOptionView, ListedPowerView, ListedView } from './catalog.dto';
import { nobodyIn } from './nobody';

type WithId<Item> = Item & { readonly id: string };

function viewListed({
  id,
  name,
  description,
  choose,
}: WithId<Pick<ListedEffect, 'name' | 'description' | 'choose'>>): ListedView {
  return {
    id,
    name,
    description: description ?? null,
    choose: choose ? { of: choose.of, count: choose.count ?? 1 } : null,
  };
}

export function viewListedOption(ruleset: Ruleset, option: WithId<OptionRule>): ListedOptionView {
  const { kind, price, minRank = 1, maxRank = null, modifiers = [], switched } = option;
  return {
    ...viewListed(option),
    kind,
    price,
    gives: kindOf(ruleset, option).gives ?? false,
    minRank,
    maxRank,
    modifiers,
    when: switched?.when ?? null,
    uses: switched?.uses ?? null,
    judged: isOptionJudged(option),
  };
}

export function viewListedPower(power: WithId<PowerRule> & { readonly skill: string }): ListedPowerView {
  const { tradition = null, skill, difficulty = null, range, targets = 1, castingRounds = 1, damage } = power;
  return {
    ...viewListed(power),
    tradition,
    skill,
    difficulty,
    range,
    targets,
    castingRounds,
    damage: damage?.dice ?? null,
    judged: isJudged(power),
  };
}

export function viewListedEffect(effect: WithId<ListedEffect>): ListedEffectView {
  const { modifiers = [], forbids = [], rounds = null, minutes = null, untilUsed = false } = effect;
  return { ...viewListed(effect), modifiers, forbids, rounds, minutes, untilUsed };
}

/** Shows an item as a sheet would that was given it by name. */
export function viewListedGear(ruleset: Ruleset, { id, name }: WithId<{ readonly name: string }>): GearView {
  const nobody = nobodyIn(ruleset);
  const [item] = readGear(ruleset, nobody, [{ name }], new Faults());
  return { name, ...(item && showGear(ruleset, nobody, item)), id, equipped: undefined };
}
