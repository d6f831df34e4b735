import { describeRoll, type RollOptions } from '../dice/describe';
import { succeeds } from '../dice/outcome';
import type { Dice, RollSpec } from '../dice/roll';
import { own } from '../kernel/objects';
import { conflict, isRefusal, type Refusal } from '../kernel/refusal';
import { pointWith } from '../rulesets/points';
import { rulesetRating } from '../rulesets/rating';
import type { Ruleset } from '../rulesets/ruleset';
import { type Level, trackOf } from '../rulesets/wound-track';
import { maxHitPoints } from './derived';
import type { SheetChange } from './events';
import { healthChanges, isDead, isHurt, levelOf, STUNNED, UNCONSCIOUS, without } from './health';
import { forcedRoll, rollerOf, totalOf } from './rolls';
import type { Condition, NewSheet } from './sheet';
import { type Trait, traitFor } from './traits';

/** How someone is healed by another. */
export interface Treatment {
  /** A spell gives back a roll of hit points; medicine lifts a level, or gives back Body Points by its total. */
  readonly kind: 'spell' | 'medicine';
  readonly trait: Trait;
  /** Undefined where any total does some good. */
  readonly difficulty?: number;
  /** The points that it costs the healer, whether or not it works. */
  readonly cost: Readonly<Record<string, number>>;
}

/** What this healer would roll for this patient, or why there is nothing to be done. */
export function treatmentFor(ruleset: Ruleset, healer: NewSheet, patient: NewSheet): Treatment | Refusal {
  const refusal = checkHealable(ruleset, patient);
  if (refusal) return refusal;
  const magic = pointWith(ruleset, 'spell');
  if (trackOf(ruleset, patient).injury.kind === 'hit-points') {
    const trait = traitFor(ruleset, healer, 'medicine');
    return { kind: 'spell', trait, difficulty: undefined, cost: magic ? { [magic.id]: magic.cost } : {} };
  }
  const level = levelOf(ruleset, patient);
  const difficulty =
    trackOf(ruleset, patient).injury.kind === 'track' ? own(ruleset.healing.treatment, level.id) : undefined;
  if (trackOf(ruleset, patient).injury.kind === 'track' && difficulty === undefined)
    return conflict(
      'not-treatable',
      `Medicine does nothing for someone who is ${level.name}. Let them rest.`,
    );
  return { kind: 'medicine', trait: traitFor(ruleset, healer, 'medicine'), difficulty, cost: {} };
}

export function checkHealable(ruleset: Ruleset, patient: NewSheet): Refusal | undefined {
  if (isDead(ruleset, patient))
    return conflict('character-dead', `${patient.name} is dead, and past healing.`);
  return isHurt(ruleset, patient) ? undefined : conflict('not-hurt', `${patient.name} is not hurt.`);
}

export interface Treated {
  readonly healer: NewSheet;
  readonly patient: NewSheet;
  /** Of the healer's roll. Undefined for a success that was bought, or a spell that needed no roll. */
  readonly total: number | undefined;
  readonly encounter?: string;
}

/** The changes to the patient, once the healer has rolled. There are none if it failed. */
export function treat(
  ruleset: Ruleset,
  treatment: Omit<Treatment, 'cost'>,
  treated: Treated,
  dice: Dice,
): SheetChange[] {
  const { healer, patient, total, encounter } = treated;
  const { difficulty, trait } = treatment;
  if (difficulty !== undefined && total !== undefined && !succeeds(ruleset, total, difficulty)) return [];
  if (trackOf(ruleset, patient).injury.kind === 'track')
    return setWound(ruleset, patient, lighterLevel(ruleset, patient));
  if (treatment.kind === 'medicine')
    return recoverBodyPoints(ruleset, patient, total ?? difficulty ?? 0, dice, encounter);
  const options = { purpose: 'healing', character: rollerOf(healer), trait: trait.name, encounter };
  return regainHitPoints(ruleset, patient, totalOf(dice, forcedRoll(ruleset, trait.rating, options)));
}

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
  const options = { purpose: 'healing', character: rollerOf(sheet), encounter };
  const roll =
    row.dice === undefined ? undefined : amountRoll(ruleset, rulesetRating(ruleset, row.dice), options);
  return regainHitPoints(ruleset, sheet, (row.points ?? 0) + (roll ? dice.roll(roll).total : 0));
}

/** Dice that measure something rather than test it, so that a wild 1 just counts. */
export function amountRoll(ruleset: Ruleset, rating: number, options: RollOptions): RollSpec | undefined {
  const spec = describeRoll(ruleset, rating, {
    ...options,
    wildDie: ruleset.dice.wildDie === 'none' ? 'none' : 'ignore',
  });
  return isRefusal(spec) ? undefined : spec;
}
