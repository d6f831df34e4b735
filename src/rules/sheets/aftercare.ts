import type { Dice } from '../dice/roll';
import { inDice } from '../rulesets/rating';
import type { Ruleset } from '../rulesets/ruleset';
import { forgetEnded, stateChange } from './active-effects';
import type { CharacterEvent, SheetChange } from './events';
import { after } from './evolve';
import { deathRollOf, levelOf } from './health';
import { die } from './injury';
import type { Sheet } from './sheet';
import { afflictionsOf, endures } from './time/afflictions';

/** What follows a treatment that has worked outside a fight. */
export function aftercare(ruleset: Ruleset, before: Sheet, now: Sheet, dice: Dice): CharacterEvent[] {
  return [...cure(now), ...lateHelp(ruleset, before, now, dice)];
}

function cure(bearer: Sheet): SheetChange[] {
  const ended = afflictionsOf(bearer).flatMap((effect) =>
    effect.affliction.treatable ? stateChange({ bearer, effect }, 'ended') : [],
  );
  return ended.length > 0 ? [...ended, ...forgetEnded(after(bearer, ended))] : [];
}

/** Someone who has lain dying for too long either dies after all, or is never the same again. */
function lateHelp(ruleset: Ruleset, before: Sheet, now: Sheet, dice: Dice): CharacterEvent[] {
  const { lateHelp: rule } = ruleset.healing;
  if (!rule || !deathRollOf(ruleset, before) || levelOf(ruleset, now).deathRoll) return [];
  const minutes = Math.floor((before.health.deathRolls * ruleset.combat.roundSeconds) / 60);
  const loss = rule.losses.findLast(({ after: waited }) => minutes > waited);
  if (!loss) return [];
  return endures(ruleset, now, { trait: rule.trait, difficulty: minutes }, dice)
    ? [{ type: 'skills-lowered', character: now.id, by: inDice(loss.dice) }]
    : die(ruleset, now);
}
