import { own } from '../../kernel/objects';
import type { Effect } from '../../rulesets/effect';
import { inPips, type Rating, rulesetRating } from '../../rulesets/rating';
import type { Ruleset } from '../../rulesets/ruleset';
import type { OptionRule } from '../../rulesets/schema/options';
import { modifiersOf } from '../modifiers';
import type { ActiveEffect, HeldOption, NewSheet, WeaponItem } from '../sheet';

/** One of a sheet's options, with what the ruleset says of it. */
export interface Option extends HeldOption {
  readonly rule: OptionRule;
  /** Its place in the sheet's list, by which public events refer to it. */
  readonly position: number;
}

type HasOptions = Pick<NewSheet, 'options'>;

const OPTION_SOURCE = 'option:';

/** Marks the effect or the natural weapon that comes from the option at this place in a sheet's list. */
export const optionSource = (position: number): string => `${OPTION_SOURCE}${position}`;

export const isFromOption = ({ source }: ActiveEffect): boolean => source?.startsWith(OPTION_SOURCE) === true;

export const optionRule = ({ options = {} }: Ruleset, id: string): OptionRule | undefined => own(options, id);

export function optionsOf(ruleset: Ruleset, { options }: HasOptions): Option[] {
  return options.flatMap((held, position) => {
    const rule = optionRule(ruleset, held.id);
    // With the spread last, Node 20 gives all these copies one hidden class, and makes them far more quickly.
    return rule ? { rule, position, ...held } : [];
  });
}

export const isGranted = (
  ruleset: Ruleset,
  sheet: HasOptions,
  grant: NonNullable<OptionRule['grants']>[number],
  trait?: string,
): boolean =>
  optionsOf(ruleset, sheet).some(
    ({ rule, traits }) => rule.grants?.includes(grant) && (trait === undefined || traits.includes(trait)),
  );

/** A sheet changes far more often than its options do, so their effects are kept with the list. */
const known = new WeakMap<NewSheet['options'], { ruleset: Ruleset; effects: readonly Effect[] }>();

/** The effects of the options that always apply. */
export function optionEffects(ruleset: Ruleset, sheet: HasOptions): readonly Effect[] {
  const cached = known.get(sheet.options);
  if (cached?.ruleset === ruleset) return cached.effects;
  const effects = optionsOf(ruleset, sheet).flatMap(({ rule: { name, modifiers }, rank, traits }) =>
    modifiers ? { name, rank, modifiers: modifiersOf(ruleset, modifiers, traits) } : [],
  );
  known.set(sheet.options, { ruleset, effects });
  return effects;
}

/** The most that an option lets an attribute be, if one says. */
export function optionMaximum(ruleset: Ruleset, sheet: HasOptions, attribute: string): Rating | undefined {
  const limits = optionsOf(ruleset, sheet).flatMap(
    ({ rule }) => own(rule.attributeMax ?? {}, attribute) ?? [],
  );
  return limits.length > 0
    ? inPips(Math.min(...limits.map((text) => rulesetRating(ruleset, text))))
    : undefined;
}

/** The natural weapons that options give. They are no part of the sheet's gear, so they follow the options' ranks. */
export function naturalWeapons(ruleset: Ruleset, sheet: HasOptions): WeaponItem[] {
  return optionsOf(ruleset, sheet).flatMap(({ rule, rank, detail, position }) => {
    if (!rule.weapon) return [];
    const { damage, perRank = '0', melee, ...rest } = rule.weapon;
    const weapon = {
      ...rest,
      damage: inPips(rulesetRating(ruleset, damage) + (rank - 1) * rulesetRating(ruleset, perRank)),
      addsStrength: damage.startsWith('+'),
      melee: melee ?? !rest.range,
      natural: true,
    };
    return { id: optionSource(position), name: detail ?? rule.name, place: 'equipped' as const, weapon };
  });
}
