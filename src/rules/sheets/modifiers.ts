import { type Adjustment, takesPenalties } from '../dice/describe';
import { countPoints, pointWith } from '../rulesets/points';
import { DIE } from '../rulesets/rating';
import type { Ruleset } from '../rulesets/ruleset';
import { trackOf } from '../rulesets/wound-track';
import { hasCondition, levelOf, STUNNED } from './health';
import type { NewSheet } from './sheet';
import type { Trait } from './traits';

/** Every penalty and bonus that the sheet brings to a roll, each with its reason. */
export function modifiers(ruleset: Ruleset, sheet: NewSheet, purpose: string, trait?: Trait): Adjustment[] {
  const all = takesPenalties(ruleset, purpose)
    ? [...woundPenalties(ruleset, sheet), ...evilBonus(ruleset, sheet)]
    : [];
  if (!trait) return all;
  for (const { name, place, bonuses } of sheet.gear) {
    if (!bonuses || place !== 'equipped') continue;
    for (const { trait: helped, bonus } of bonuses) {
      if (helped === trait.id || helped === trait.skill || helped === trait.attribute)
        all.push({ rating: bonus, reason: name });
    }
  }
  return all;
}

/** A stun's penalty goes with its condition, since the level may stay on after the penalty has ended. */
export function woundPenalties(ruleset: Ruleset, sheet: NewSheet): { rating: number; reason: string }[] {
  const level = levelOf(ruleset, sheet);
  const stun = hasCondition(sheet, STUNNED) ? trackOf(ruleset, sheet).stun : undefined;
  const penalties = [];
  if (level.penalty > 0 && !level.stun) penalties.push({ rating: -level.penalty * DIE, reason: level.name });
  if (stun && stun.penalty > 0) penalties.push({ rating: -stun.penalty * DIE, reason: stun.name });
  return penalties;
}

function evilBonus(ruleset: Ruleset, sheet: NewSheet): Adjustment[] {
  const evil = pointWith(ruleset, 'corruption');
  const held = evil && sheet.points[evil.id];
  return held ? [{ rating: held * evil.bonusDice * DIE, reason: countPoints(evil, held) }] : [];
}
