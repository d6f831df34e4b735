import { plainDie, summedDice } from '../dice/describe';
import { succeeds } from '../dice/outcome';
import type { Dice } from '../dice/roll';
import { isCorrected } from '../kernel/revisions';
import type { Ruleset } from '../rulesets/ruleset';
import { trackOf } from '../rulesets/wound-track';
import { maxHitPoints } from './derived';
import type { BlowTaken, SheetChange } from './events';
import { type Blow, type Body, deathRollDifficulty, type Harm, harmOf } from './harm';
import {
  canAct,
  conditionOf,
  deathRollOf,
  gainCondition,
  healthChanges,
  levelOf,
  MAX_CONDITION_ROUNDS,
  PRONE,
  STABLE,
  STUNNED,
  UNCONSCIOUS,
  without,
} from './health';
import { type ForcedRoll, forcedTraitRoll, rollerOf, totalOf } from './rolls';
import type { Condition, NewSheet } from './sheet';
import { traitFor } from './traits';
import { harmToVehicle } from './vehicles/hull';
import { vehicleRules } from './vehicles/vehicle';

function bodyOf(ruleset: Ruleset, sheet: NewSheet): Body {
  const most = maxHitPoints(ruleset, sheet);
  return {
    track: trackOf(ruleset, sheet),
    level: levelOf(ruleset, sheet),
    thresholds: sheet.woundThresholds ?? undefined,
    hitPoints: most === null ? null : { left: Math.max(0, most - sheet.health.hitPointsLost), most },
  };
}

/**
 * What a blow would do to a sheet, without a die thrown.
 * @param encounter the fight that it happens in. Outside one, nobody who runs out of hit points is left dying.
 */
export function harmTo(ruleset: Ruleset, sheet: NewSheet, blow: Blow, encounter?: string): Harm {
  const body = bodyOf(ruleset, sheet);
  if (sheet.vehicle) return harmToVehicle(vehicleRules(ruleset), body, blow);
  const harm = harmOf(body, blow);
  const { track } = body;
  const diesNow = encounter === undefined && track.countsPoints && harm.struck.state === 'dying';
  const now = diesNow ? { ...harm, struck: track.worst, wound: track.worst } : harm;
  return isCorrected(ruleset, 'severity-is-of-one-blow') ? now : { ...now, severity: now.struck };
}

/** Gives a `blow-taken`, then the changes to the sheet. It throws only the die for a stun's length: `keepConscious` follows. */
export function takeBlow(
  ruleset: Ruleset,
  sheet: NewSheet,
  blow: Blow,
  dice: Dice,
  encounter?: string,
): [BlowTaken, ...SheetChange[]] {
  const { severity, struck, wound, hitPointsLost, minutesOut } = harmTo(ruleset, sheet, blow, encounter);
  const taken: BlowTaken = {
    type: 'blow-taken',
    character: sheet.id,
    margin: blow.margin,
    severity: severity.id,
  };
  if (struck.rank === 0 && hitPointsLost === 0 && minutesOut === 0) return [taken];

  const keepsStun = trackOf(ruleset, sheet).injury.stack === 'add' || wound.stun;
  let conditions = keepsStun ? sheet.health.conditions : without(sheet.health.conditions, STUNNED);
  if (struck.stun && wound.state === 'able' && keepsStun)
    conditions = [
      ...without(conditions, STUNNED),
      stunOf(ruleset, sheet, struck.stun.rounds, dice, encounter),
    ];
  if (wound.prone && wound !== levelOf(ruleset, sheet))
    conditions = [...without(conditions, PRONE), { name: PRONE, roundsLeft: null }];
  if (minutesOut > 0 && wound.state === 'able')
    conditions = [...without(conditions, UNCONSCIOUS), outFor(ruleset, sheet, minutesOut)];
  if (wound.deathRoll && isCorrected(ruleset, 'the-stable-do-not-die'))
    conditions = without(conditions, STABLE);
  if (wound.state === 'dead') conditions = [];

  const lost = sheet.health.hitPointsLost + hitPointsLost;
  return [taken, ...healthChanges(sheet, { wound: wound.id, conditions, hitPointsLost: lost })];
}

/** Someone who is already unconscious stays so for the longer time. */
function outFor({ combat }: Ruleset, { health }: NewSheet, minutes: number): Condition {
  const earlier = conditionOf(health, UNCONSCIOUS)?.roundsLeft;
  const rounds = Math.min(MAX_CONDITION_ROUNDS, Math.ceil((minutes * 60) / combat.roundSeconds));
  return { name: UNCONSCIOUS, roundsLeft: earlier === null ? null : Math.max(rounds, earlier ?? 0) };
}

/** What a failed roll to stay conscious does. */
export function faint(ruleset: Ruleset, sheet: NewSheet, dice: Dice, encounter?: string): SheetChange[] {
  const { faintDice } = levelOf(ruleset, sheet);
  if (faintDice === undefined) return gainCondition(sheet, UNCONSCIOUS);
  const { total } = dice.roll(
    summedDice(ruleset, faintDice, { purpose: 'minutes', encounter }, rollerOf(sheet)),
  );
  return gainCondition(sheet, UNCONSCIOUS, outFor(ruleset, sheet, total).roundsLeft);
}

/** A second stun keeps the longer time. */
function stunOf(
  ruleset: Ruleset,
  sheet: NewSheet,
  rounds: number | 'die',
  dice: Dice,
  encounter: string | undefined,
): Condition {
  const length =
    rounds === 'die'
      ? dice.roll(plainDie(ruleset, { purpose: 'stun', encounter }, rollerOf(sheet))).total
      : rounds + 1;
  const earlier = conditionOf(sheet.health, STUNNED)?.roundsLeft;
  return { name: STUNNED, roundsLeft: earlier === null ? null : Math.max(length, earlier ?? 0) };
}

/** A roll that a wound calls for. */
export interface WoundCheck {
  readonly roll: ForcedRoll;
  readonly difficulty: number;
}

/** The roll to stay conscious, if the character has just reached a level that asks for one. */
export function consciousnessCheck(
  ruleset: Ruleset,
  before: NewSheet,
  now: NewSheet,
  encounter?: string,
): WoundCheck | undefined {
  const difficulty = levelOf(ruleset, now).stayConscious;
  if (difficulty === undefined || before.health.wound === now.health.wound || !canAct(ruleset, now))
    return undefined;
  const trait = traitFor(ruleset, now, 'consciousness');
  return { roll: forcedTraitRoll(ruleset, now, trait, { purpose: 'consciousness', encounter }), difficulty };
}

export function keepConscious(
  ruleset: Ruleset,
  before: NewSheet,
  now: NewSheet,
  dice: Dice,
  encounter?: string,
): SheetChange[] {
  const check = consciousnessCheck(ruleset, before, now, encounter);
  return !check || succeeds(ruleset, totalOf(dice, check.roll), check.difficulty)
    ? []
    : faint(ruleset, now, dice, encounter);
}

/** The next roll to stay alive, if the wound asks for one. */
export function deathCheck(ruleset: Ruleset, sheet: NewSheet, encounter?: string): WoundCheck | undefined {
  const deathRoll = deathRollOf(ruleset, sheet);
  if (!deathRoll) return undefined;
  const roll = forcedTraitRoll(ruleset, sheet, traitFor(ruleset, sheet, 'survival'), {
    purpose: 'survival',
    encounter,
  });
  return { roll, difficulty: deathRollDifficulty(deathRoll, sheet.health.deathRolls) };
}

export function rollAgainstDeath(
  ruleset: Ruleset,
  sheet: NewSheet,
  dice: Dice,
  encounter?: string,
): SheetChange[] {
  const check = deathCheck(ruleset, sheet, encounter);
  if (!check) return [];
  return succeeds(ruleset, totalOf(dice, check.roll), check.difficulty)
    ? survive(sheet)
    : die(ruleset, sheet);
}

/** Counts a death roll that was passed, which makes a later one harder. */
export const survive = (sheet: NewSheet): SheetChange[] =>
  healthChanges(sheet, { deathRolls: sheet.health.deathRolls + 1 });

export function die(ruleset: Ruleset, sheet: NewSheet): SheetChange[] {
  const { worst } = trackOf(ruleset, sheet);
  return healthChanges(sheet, { wound: worst.id, conditions: [], deathRolls: 0 });
}
