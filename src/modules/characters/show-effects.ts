import type { Ruleset } from '../../rules/rulesets/ruleset';
import { liveEffects } from '../../rules/sheets/active-effects';
import { describeEffect } from '../../rules/sheets/read-effect';
import type { ActiveEffect, NewSheet } from '../../rules/sheets/sheet';
import type { EffectView } from './effect.dto';

/** The caller must have checked `maySee`. */
export const viewEffects = (ruleset: Ruleset, sheet: NewSheet): EffectView[] =>
  liveEffects(sheet).map((effect) => viewEffect(ruleset, sheet, effect));

/** An effect holds the total of its casting, which may be a secret from its bearer, so that is never shown. */
export function viewEffect(ruleset: Ruleset, sheet: NewSheet, effect: ActiveEffect): EffectView {
  const described = describeEffect(ruleset, sheet, effect);
  return {
    id: effect.id,
    name: described.name,
    rank: described.rank ?? 1,
    modifiers: described.modifiers ?? [],
    forbids: described.forbids ?? [],
    roundsLeft: described.rounds ?? null,
    minutesLeft: described.minutes ?? null,
    untilTurnOf: effect.until.find((moment) => 'turnOf' in moment)?.turnOf ?? null,
    untilUsed: described.untilUsed ?? false,
    untilHurt: described.untilHurt ?? false,
    by: effect.casting?.by ?? null,
  };
}
