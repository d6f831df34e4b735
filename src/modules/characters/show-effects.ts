import type { Ruleset } from '../../rules/rulesets/ruleset';
import { liveEffects } from '../../rules/sheets/active-effects';
import { describeModifier } from '../../rules/sheets/modifiers';
import { timeLeft } from '../../rules/sheets/read-effect';
import type { ActiveEffect, NewSheet } from '../../rules/sheets/sheet';
import type { BriefEffectView, EffectView } from './effect.dto';

/** The caller must have checked `maySee`. */
export const viewEffects = (ruleset: Ruleset, sheet: NewSheet): EffectView[] =>
  liveEffects(sheet).map((effect) => viewEffect(ruleset, sheet, effect));

/** The caller must have checked `maySee`. */
export const viewBriefEffects = (ruleset: Ruleset, sheet: NewSheet): BriefEffectView[] =>
  liveEffects(sheet).map((effect) => viewBriefly(ruleset, effect));

export const viewEffect = (ruleset: Ruleset, sheet: NewSheet, effect: ActiveEffect): EffectView => ({
  ...viewBriefly(ruleset, effect),
  modifiers: effect.modifiers.map((modifier) => describeModifier(ruleset, sheet, modifier)),
});

/** An effect holds the total of its casting, which may be a secret from its bearer, so that is never shown. */
function viewBriefly(ruleset: Ruleset, effect: ActiveEffect): BriefEffectView {
  const { id, name, rank = 1, forbids = [], untilUsed = false, until, casting } = effect;
  const { rounds = null, minutes = null } = timeLeft(ruleset, effect);
  return {
    id,
    name,
    rank,
    forbids,
    roundsLeft: rounds,
    minutesLeft: minutes,
    untilTurnOf: until.find((moment) => 'turnOf' in moment)?.turnOf ?? null,
    untilUsed,
    untilHurt: until.some((moment) => 'hurt' in moment),
    by: casting?.by ?? null,
  };
}
