import type { Faults } from '../../kernel/faults';
import { LIMITS } from '../../kernel/limits';
import { findListed, nameKey } from '../../kernel/names';
import { defined, own } from '../../kernel/objects';
import type { Ruleset } from '../../rulesets/ruleset';
import type { BundledOption, OptionRule } from '../../rulesets/schema/options';
import { type ChosenNames, readChoice } from '../choice';
import { splitSpecialization } from '../find-trait';
import type { HeldOption, NewSheet } from '../sheet';
import { traitById, type Traits } from '../traits';
import { type Option, optionRule } from './held';

export interface OptionDescription extends ChosenNames {
  /** It may carry its detail, as in `Enemy: the Baron`. */
  readonly name: string;
  readonly rank?: number;
  readonly detail?: string;
  /** Its uses so far in this adventure. */
  readonly used?: number;
}

/** Two options are the same one if they have the same detail and the same traits. */
export const isSameOption = (one: HeldOption, other: HeldOption): boolean =>
  one.id === other.id &&
  nameKey(one.detail ?? '') === nameKey(other.detail ?? '') &&
  one.traits.toSorted().join() === other.traits.toSorted().join();

/** The list may hold `Enhanced Sense: Hearing` as an option of its own. */
export function findOption({ options }: Ruleset, { name, detail }: OptionDescription) {
  const variant = detail === undefined ? undefined : findListed(options, `${name}: ${detail}`);
  if (variant) return { rule: variant, detail: undefined };
  const whole = findListed(options, name);
  if (whole) return { rule: whole, detail };
  const [first, rest] = splitSpecialization(name) ?? [name];
  const rule = findListed(options, first);
  return rule && { rule, detail: detail ?? (rest === '' ? undefined : rest) };
}

export const NEWER_RULES = 'A campaign made before the game had them can be upgraded.';

export function readOption(
  ruleset: Ruleset,
  sheet: Traits,
  described: OptionDescription,
  faults: Faults,
  at: string,
): HeldOption | undefined {
  const found = findOption(ruleset, described);
  if (!found) {
    const hint = ruleset.options ? 'House rules can add it.' : NEWER_RULES;
    faults.add(`${at}/name`, `${ruleset.name} lists no option "${described.name}". ${hint}`);
    return undefined;
  }
  const { rule } = found;
  // The books write the chosen traits where a detail goes, as in `Increased Attribute: Physique`.
  const isChoice = rule.choose !== undefined && described.trait === undefined && !described.traits?.length;
  const [detail, chosen] = isChoice
    ? [undefined, { traits: found.detail?.split(',') }]
    : [found.detail, described];
  const { rank = rule.minRank ?? 1, used = 0 } = described;
  const fault = rankFault(rule, rank);
  if (fault) faults.add(`${at}/rank`, fault);
  const traits = readChoice(ruleset, sheet, rule, chosen, faults, at);
  return defined({ id: rule.id, rank, detail, traits, used });
}

export function rankFault(
  { name, minRank = 1, maxRank = LIMITS.rank }: OptionRule,
  rank: number,
): string | undefined {
  if (rank >= minRank && rank <= maxRank) return undefined;
  return `${name} has ${minRank === maxRank ? `only rank ${minRank}` : `ranks ${minRank} to ${maxRank}`}.`;
}

/** @param before the options that these replace, whose uses carry over */
export function readOptions(
  ruleset: Ruleset,
  sheet: Traits,
  described: readonly OptionDescription[],
  before: readonly HeldOption[],
  faults: Faults,
): HeldOption[] {
  const options: HeldOption[] = [];
  described.slice(0, LIMITS.optionsPerCharacter + 1).forEach((one, index) => {
    const option = readOption(ruleset, sheet, one, faults, `/options/${index}`);
    const fault = option && crowding(ruleset, options, option);
    if (fault) faults.add(`/options/${index}/name`, fault);
    else if (option)
      options.push({
        ...option,
        used: one.used ?? before.find((old) => isSameOption(old, option))?.used ?? 0,
      });
  });
  return options;
}

/** Why one more option cannot join these, if it cannot. */
export function crowding(
  ruleset: Ruleset,
  held: readonly HeldOption[],
  option: HeldOption,
): string | undefined {
  const { name = option.id, most = Infinity } = optionRule(ruleset, option.id) ?? {};
  if (held.length >= LIMITS.optionsPerCharacter)
    return `A character may have ${LIMITS.optionsPerCharacter} options.`;
  if (held.some((other) => isSameOption(other, option)))
    return `${name} is listed twice. Give it once with its rank, or tell the two apart by "detail".`;
  if (held.filter(({ id }) => id === option.id).length < most) return undefined;
  return `${name} may be taken ${most === 1 ? 'once' : `${most} times`}.`;
}

/** The options of a species or a template. What house rules have taken out of the game is left out. */
export function bundleOf(ruleset: Ruleset, bundle: readonly BundledOption[] = []): HeldOption[] {
  return bundle.flatMap(({ option: id, rank, detail, traits = [] }) => {
    const rule = optionRule(ruleset, id);
    return rule ? defined({ id, rank: rank ?? rule.minRank ?? 1, detail, traits, used: 0 }) : [];
  });
}

/** A sheet's options once its species has changed. A higher rank of its own stands in for that of the new species. */
export function withSpeciesOptions(
  ruleset: Ruleset,
  options: readonly HeldOption[],
  [from, to]: readonly [NewSheet['species'], NewSheet['species']],
): HeldOption[] {
  const [old = [], fresh = []] = [from, to].map((id) =>
    bundleOf(ruleset, own(ruleset.species, id ?? '')?.options),
  );
  const isCovered = (by: readonly HeldOption[]) => (option: HeldOption) =>
    by.some((other) => isSameOption(other, option) && other.rank >= option.rank);
  const kept = options.filter((option) => !isCovered([...old, ...fresh])(option));
  return [...fresh.filter((option) => !isCovered(kept)(option)), ...kept];
}

export function describeOption(ruleset: Ruleset, sheet: Traits, option: Option): OptionDescription {
  const { rule, rank, detail, traits, used } = option;
  return defined({
    name: rule.name,
    rank,
    detail,
    traits: traits.length > 0 ? traits.map((id) => traitById(ruleset, sheet, id)?.name ?? id) : undefined,
    used: used > 0 ? used : undefined,
  });
}
