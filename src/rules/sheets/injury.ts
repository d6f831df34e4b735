import { plainDie } from '../dice/describe';
import { succeeds } from '../dice/outcome';
import type { Dice } from '../dice/roll';
import type { Ruleset } from '../rulesets/ruleset';
import { trackOf } from '../rulesets/wound-track';
import { maxHitPoints } from './derived';
import type { BlowTaken, SheetChange } from './events';
import { deathRollDifficulty, levelAtHitPoints, severityOf, woundAfter } from './harm';
import {
  canAct,
  conditionOf,
  gainCondition,
  healthChanges,
  levelOf,
  PRONE,
  STUNNED,
  UNCONSCIOUS,
  without,
} from './health';
import { type ForcedRoll, forcedTraitRoll, rollerOf, totalOf } from './rolls';
import type { Condition, NewSheet } from './sheet';
import { traitFor } from './traits';

export interface Hit {
  /** Damage less resistance. */
  readonly margin: number;
  readonly stunWeapon?: boolean;
  /** The fight that it happens in. Outside one, nobody is left dying. */
  readonly encounter?: string;
}

/** What a blow would do, without a die thrown: the level that it deals alone, and the level that it leaves. */
export function weighBlow(ruleset: Ruleset, sheet: NewSheet, { margin, stunWeapon, encounter }: Hit) {
  const track = trackOf(ruleset);
  const current = levelOf(ruleset, sheet);
  const most = maxHitPoints(ruleset, sheet);
  if (most === null) {
    const severity = severityOf(ruleset, margin, {
      thresholds: sheet.woundThresholds ?? undefined,
      stunWeapon,
    });
    return { severity, wound: woundAfter(ruleset, current, severity), hitPointsLost: 0 };
  }
  if (margin <= 0) return { severity: track.unhurt, wound: current, hitPointsLost: 0 };
  const left = Math.max(0, most - sheet.health.hitPointsLost);
  const reached = levelAtHitPoints(ruleset, left - margin, most);
  const severity = reached.state === 'dying' && encounter === undefined ? track.worst : reached;
  return { severity, wound: track.worseOf(current, severity), hitPointsLost: Math.min(left, margin) };
}

/** A `blow-taken`, then the changes to the sheet. It throws only the die for a stun's length: `keepConscious` follows. */
export function takeBlow(
  ruleset: Ruleset,
  sheet: NewSheet,
  hit: Hit,
  dice: Dice,
): [BlowTaken, ...SheetChange[]] {
  const { severity, wound, hitPointsLost } = weighBlow(ruleset, sheet, hit);
  const blow: BlowTaken = {
    type: 'blow-taken',
    character: sheet.id,
    margin: hit.margin,
    severity: severity.id,
  };
  const current = levelOf(ruleset, sheet);
  if (severity.rank === 0 && hitPointsLost === 0) return [blow];

  const stunsAdd = ruleset.injury.stack === 'add';
  let conditions =
    stunsAdd || wound.stun ? sheet.health.conditions : without(sheet.health.conditions, STUNNED);
  if (severity.stun && wound.state === 'able' && (stunsAdd || wound.stun))
    conditions = [...without(conditions, STUNNED), stunOf(ruleset, sheet, severity.stun.rounds, hit, dice)];
  if (wound.prone && wound !== current)
    conditions = [...without(conditions, PRONE), { name: PRONE, roundsLeft: null }];
  if (wound.state === 'dead') conditions = [];

  const lost = sheet.health.hitPointsLost + hitPointsLost;
  return [blow, ...healthChanges(sheet, { wound: wound.id, conditions, hitPointsLost: lost })];
}

/** A second stun keeps the longer time. */
function stunOf(
  ruleset: Ruleset,
  sheet: NewSheet,
  rounds: number | 'die',
  { encounter }: Hit,
  dice: Dice,
): Condition {
  const length =
    rounds === 'die'
      ? dice.roll(plainDie(ruleset, { purpose: 'stun', character: rollerOf(sheet), encounter })).total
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
    : gainCondition(now, UNCONSCIOUS);
}

/** The next roll to stay alive, if the wound asks for one. */
export function deathCheck(ruleset: Ruleset, sheet: NewSheet, encounter?: string): WoundCheck | undefined {
  const { deathRoll } = levelOf(ruleset, sheet);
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
    ? healthChanges(sheet, { deathRolls: sheet.health.deathRolls + 1 })
    : die(ruleset, sheet);
}

export function die(ruleset: Ruleset, sheet: NewSheet): SheetChange[] {
  const { worst } = trackOf(ruleset);
  return healthChanges(sheet, { wound: worst.id, conditions: [], deathRolls: 0 });
}
