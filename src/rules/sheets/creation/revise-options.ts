import type { Faults } from '../../kernel/faults';
import { LIMITS } from '../../kernel/limits';
import { under } from '../../kernel/results';
import type { Ruleset } from '../../rulesets/ruleset';
import { started } from '../active-effects';
import { optionSource } from '../options/held';
import { readOptions, withSpeciesOptions } from '../options/read';
import { readPowers } from '../powers/known';
import { type EffectDescription, readEffect } from '../read-effect';
import type { ActiveEffect, NewSheet } from '../sheet';
import type { SheetEdit } from './description';

/** The options, powers and effects of a sheet whose traits and species have been revised. */
export function reviseOptions(
  ruleset: Ruleset,
  old: NewSheet,
  sheet: NewSheet,
  revision: SheetEdit,
  faults: Faults,
): Pick<NewSheet, 'options' | 'powers' | 'effects'> {
  const { speciesOptions = true, renew } = revision;
  let options = revision.options
    ? readOptions(ruleset, sheet, revision.options, old.options, faults)
    : old.options;
  if (speciesOptions && sheet.species !== old.species)
    options = withSpeciesOptions(ruleset, options, [revision.options ? null : old.species, sheet.species]);
  const revised = renew ? options.map((option) => ({ ...option, used: 0 })) : options;

  // An option that is switched on is known by its place in the list, and goes off when that place changes hands.
  const isStale = ({ source }: ActiveEffect): boolean =>
    old.options.some(({ id }, at) => source === optionSource(at) && revised[at]?.id !== id);
  return {
    options: revised,
    powers: revision.powers ? readPowers(ruleset, revision.powers, faults) : old.powers,
    effects: revision.effects
      ? readEffects(ruleset, sheet, revision.effects, faults)
      : old.effects.filter((effect) => !isStale(effect)),
  };
}

export function readEffects(
  ruleset: Ruleset,
  sheet: NewSheet,
  described: readonly EffectDescription[],
  faults: Faults,
): ActiveEffect[] {
  const effects: ActiveEffect[] = [];
  if (described.length > LIMITS.effectsPerCharacter) {
    faults.add('/effects', `A character may bear ${LIMITS.effectsPerCharacter} effects.`);
    return effects;
  }
  described.forEach((one, index) => {
    const effect = faults.take(
      under(`/effects/${index}`, readEffect(ruleset, { ...sheet, effects: [] }, one)),
    );
    if (effect) effects.push(started(effects, effect, 0));
  });
  return effects;
}
