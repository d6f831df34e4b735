import { describeRoll, type Roller, type RollOptions } from '../dice/describe';
import type { Dice, RollSpec } from '../dice/roll';
import { isRefusal } from '../kernel/refusal';
import { isCorrected } from '../kernel/revisions';
import { type Rating, rulesetRating } from '../rulesets/rating';
import type { Ruleset } from '../rulesets/ruleset';
import { type Level, trackOf } from '../rulesets/wound-track';
import { maxHitPoints } from './derived';
import type { SheetChange } from './events';
import { healthChanges, levelOf, STABLE, STUNNED, UNCONSCIOUS, without } from './health';
import { rollerOf } from './rolls';
import type { Condition, NewSheet } from './sheet';

/** The level one step up the track from a sheet's. A stun that only wears off is not a stop on the way. */
export function lighterLevel(ruleset: Ruleset, sheet: NewSheet): Level {
  const track = trackOf(ruleset, sheet);
  const next = track.at(levelOf(ruleset, sheet).rank - 1);
  return next.stun && !next.stun.lingers ? track.at(next.rank - 1) : next;
}

/** Puts a character at a level outright. It comes round, and any count toward death starts afresh. */
export function setWound(
  ruleset: Ruleset,
  sheet: NewSheet,
  level: Level,
  hitPointsLost = sheet.health.hitPointsLost,
): SheetChange[] {
  const current = levelOf(ruleset, sheet);
  if (level === current) return healthChanges(sheet, { hitPointsLost });
  const conditions: Condition[] = without(
    sheet.health.conditions,
    UNCONSCIOUS,
    ...(current.stun ? [STUNNED] : []),
    ...(current.deathRoll && isCorrected(ruleset, 'the-stable-do-not-die') ? [STABLE] : []),
  );
  return healthChanges(sheet, { wound: level.id, conditions, hitPointsLost, deathRolls: 0 });
}

export function regainHitPoints(ruleset: Ruleset, sheet: NewSheet, amount: number): SheetChange[] {
  const most = maxHitPoints(ruleset, sheet);
  if (most === null || amount <= 0) return [];
  const lost = Math.max(0, Math.min(most, sheet.health.hitPointsLost) - amount);
  return setWound(ruleset, sheet, trackOf(ruleset, sheet).atHitPoints(most - lost, most), lost);
}

/** What a day's recovery roll or a medicine total gives back. */
export function recoverBodyPoints(
  ruleset: Ruleset,
  sheet: NewSheet,
  total: number,
  dice: Dice,
  encounter?: string,
): SheetChange[] {
  const row = ruleset.healing.bodyPoints?.recovery.findLast(({ from }) => total >= from);
  if (!row) return [];
  const options = { purpose: 'healing', encounter };
  const roll =
    row.dice === undefined
      ? undefined
      : amountRoll(ruleset, rulesetRating(ruleset, row.dice), options, rollerOf(sheet));
  return regainHitPoints(ruleset, sheet, (row.points ?? 0) + (roll ? dice.roll(roll).total : 0));
}

/** Dice that measure something rather than test it, so that a wild 1 just counts. */
export function amountRoll(
  ruleset: Ruleset,
  rating: Rating,
  options: RollOptions,
  roller: Roller,
): RollSpec | undefined {
  const wildDie = ruleset.dice.wildDie === 'none' ? 'none' : 'ignore';
  const spec = describeRoll(ruleset, rating, { ...options, wildDie }, roller);
  return isRefusal(spec) ? undefined : spec;
}
