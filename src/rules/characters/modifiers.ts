import { type Adjustment, takesPenalties } from '../dice/describe';
import { countPoints, pointWith } from '../dice/points';
import { DIE } from '../dice/rating';
import { trackOf } from '../resolution/wound-track';
import type { Ruleset } from '../rulesets/ruleset';
import { hasCondition, levelOf, STUNNED } from './health';
import type { NewSheet } from './sheet';
import type { Trait } from './traits';

/** Every penalty and bonus that the sheet brings to a roll, each with its reason. */
export function modifiers(game: Ruleset, sheet: NewSheet, purpose: string, trait?: Trait): Adjustment[] {
  const all = takesPenalties(game, purpose)
    ? [...woundPenalties(game, sheet), ...evilBonus(game, sheet)]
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
export function woundPenalties(game: Ruleset, sheet: NewSheet): { rating: number; reason: string }[] {
  const level = levelOf(game, sheet);
  const stun = hasCondition(sheet, STUNNED) ? trackOf(game).stun : undefined;
  const penalties = [];
  if (level.penalty > 0 && !level.stun) penalties.push({ rating: -level.penalty * DIE, reason: level.name });
  if (stun && stun.penalty > 0) penalties.push({ rating: -stun.penalty * DIE, reason: stun.name });
  return penalties;
}

function evilBonus(game: Ruleset, sheet: NewSheet): Adjustment[] {
  const evil = pointWith(game, 'corruption');
  const held = evil && sheet.points[evil.id];
  return held ? [{ rating: held * evil.bonusDice * DIE, reason: countPoints(evil, held) }] : [];
}
