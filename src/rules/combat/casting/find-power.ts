import { findListed, nameKey } from '../../kernel/names';
import { isObject } from '../../kernel/objects';
import { conflict, invalid, isRefusal, type Refusal } from '../../kernel/refusal';
import type { Ruleset } from '../../rulesets/ruleset';
import type { PowerRule } from '../../rulesets/schema/powers';
import { isOfThisRound, liveEffects } from '../../sheets/active-effects';
import { designPower } from '../../sheets/powers/design';
import { unlistedPower } from '../../sheets/powers/known';
import { powerOf, type PowerRef } from '../../sheets/powers/power';
import type { ActiveEffect, Sheet } from '../../sheets/sheet';

export interface NamedPower {
  readonly ref: PowerRef;
  readonly power: PowerRule;
  /** The traits that its description chose. */
  readonly chosen?: readonly string[];
  /** The effect of an earlier casting, on the strength of which it is used again. */
  readonly repeated?: ActiveEffect;
}

/** The power that a request means: one that is being repeated, a known one, or one that it describes. */
export function findPower(
  ruleset: Ruleset,
  sheet: Sheet,
  typed: unknown,
  targets: number,
): NamedPower | Refusal {
  if (isObject(typed)) {
    const design = designPower(ruleset, sheet, typed, targets);
    return isRefusal(design) ? design.under('/power') : { ref: design.power, ...design };
  }
  if (typeof typed !== 'string') return invalid('invalid-power', '/power', 'Name a power, or describe one.');
  const listed = findListed(ruleset.powers, typed);
  const repeated = liveEffects(sheet).find(
    ({ repeats, name }) => repeats && (repeats.power === listed?.id || nameKey(name) === nameKey(typed)),
  );
  if (repeated?.repeats) {
    const ref = repeated.repeats.power;
    return { ref, power: powerOf(ruleset, ref), repeated };
  }
  if (!listed)
    return invalid('unknown-power', '/power', unlistedPower(ruleset, typed.slice(0, 100).toWellFormed()));
  if (sheet.powers.includes(listed.id)) return { ref: listed.id, power: listed };
  return invalid('unknown-power', '/power', `${sheet.name} does not know ${listed.name}.`);
}

/** Refuses to go on with a power twice in one round. */
export function checkOncePerRound(name: string, tracker: ActiveEffect | undefined): Refusal | undefined {
  if (!tracker || !isOfThisRound(tracker)) return undefined;
  return conflict('already-cast', `${name} has had its action for this round.`);
}
