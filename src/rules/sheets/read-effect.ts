import { Faults } from '../kernel/faults';
import { LIMITS } from '../kernel/limits';
import { findListed } from '../kernel/names';
import { defined } from '../kernel/objects';
import { invalid, invalidFields, type Refusal } from '../kernel/refusal';
import type { Activity } from '../rulesets/effect';
import type { Ruleset } from '../rulesets/ruleset';
import type { ListedEffect } from '../rulesets/schema/effects';
import { effectFrom, type NewEffect, newEffect } from './active-effects';
import { type ChosenNames, readChoice } from './choice';
import { describeModifier, type ModifierDescription, readEffectModifiers } from './modifiers';
import { lentEffect } from './powers/power';
import type { ActiveEffect, NewSheet } from './sheet';

/** An effect as a request writes it. Without `modifiers`, a listed name brings its own, and the other fields revise it. */
export interface EffectDescription extends ChosenNames {
  readonly name: string;
  readonly rank?: number;
  readonly modifiers?: readonly ModifierDescription[];
  readonly forbids?: readonly Activity[];
  readonly rounds?: number;
  readonly minutes?: number;
  readonly untilUsed?: boolean;
  readonly untilHurt?: boolean;
}

/** Starts the source of a power's effect that nobody cast. */
export const GIVEN_POWER = 'given-power:';

/** The game master may also give by name what an option or a power would give. */
function listedEffect(
  ruleset: Ruleset,
  name: string,
): (ListedEffect & { source: string; rank?: number }) | undefined {
  const effect = findListed(ruleset.effects, name);
  if (effect) return { ...effect, source: `effect:${effect.id}` };
  const power = findListed(ruleset.powers, name);
  const lent = power && lentEffect(ruleset, power);
  if (power && lent)
    return { ...lent, name: power.name, choose: power.choose, source: GIVEN_POWER + power.id };
  const option = findListed(ruleset.options, name);
  const modifiers = option?.modifiers ?? option?.switched?.modifiers;
  return (
    option &&
    modifiers && { name: option.name, choose: option.choose, modifiers, source: `effect:${option.id}` }
  );
}

export function readEffect(
  ruleset: Ruleset,
  sheet: NewSheet,
  described: EffectDescription,
): NewEffect | Refusal {
  const { name, modifiers, forbids, rounds, minutes, untilUsed, untilHurt } = described;
  const listed = modifiers ? undefined : listedEffect(ruleset, name);
  if (!listed && !modifiers && !forbids)
    return invalid(
      'unknown-effect',
      '/name',
      `${ruleset.name} lists no effect "${name}". Give its "modifiers", or an empty list for a mere reminder.`,
    );
  const faults = new Faults();
  if (rounds !== undefined && minutes !== undefined)
    faults.add('/minutes', 'Give "rounds" or "minutes", not both.');

  const lasts = (rounds ?? minutes) === undefined ? {} : { rounds, minutes };
  const rule = {
    ...listed,
    ...lasts,
    ...defined({ forbids: forbids && [...forbids], untilUsed, untilHurt }),
  };
  const earlier = listed?.stacking === 'add' ? effectFrom(sheet, listed.source) : undefined;
  const effect = newEffect(ruleset, rule, {
    name: listed?.name ?? name,
    source: listed?.source,
    rank: stackedRank(described.rank ?? listed?.rank ?? 1, earlier),
    keeper: sheet.id,
    chosen: readChoice(ruleset, sheet, listed ?? { name }, described, faults, ''),
  });
  const own = modifiers && readEffectModifiers(ruleset, sheet, modifiers, faults, '');
  if (faults.all.length > 0) return invalidFields('invalid-effect', faults.all);
  return own ? { ...effect, modifiers: own } : effect;
}

export const stackedRank = (rank: number, earlier: ActiveEffect | undefined): number =>
  Math.min(LIMITS.rank, rank + (earlier ? (earlier.rank ?? 1) : 0));

/** What is left of an effect's time, in the unit that it was given in. */
export function timeLeft(
  ruleset: Ruleset,
  { secondsLeft, until }: Pick<ActiveEffect, 'secondsLeft' | 'until'>,
): { rounds?: number; minutes?: number } {
  if (secondsLeft === null) return {};
  return until.some((moment) => 'fightOver' in moment)
    ? { rounds: Math.ceil(secondsLeft / ruleset.combat.roundSeconds) }
    : { minutes: Math.ceil((secondsLeft * 100) / 60) / 100 };
}

/** The description that gives this effect again, as far as it does not hang on someone else. */
export function describeEffect(ruleset: Ruleset, sheet: NewSheet, effect: ActiveEffect): EffectDescription {
  const { name, rank, modifiers, forbids, untilUsed, until, affliction } = effect;
  // An affliction can only come from the list.
  if (affliction && findListed(ruleset.effects, name)) return { name };
  return defined<EffectDescription>({
    name,
    rank,
    modifiers: modifiers.map((modifier) => describeModifier(ruleset, sheet, modifier)),
    forbids,
    ...timeLeft(ruleset, effect),
    untilUsed,
    untilHurt: until.some((moment) => 'hurt' in moment) || undefined,
  });
}
