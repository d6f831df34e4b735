import { plainDie } from '../dice/describe';
import type { Dice } from '../dice/roll';
import { deathRollDifficulty, levelAtHitPoints, severityOf, woundAfter } from '../resolution/injury';
import { succeeds } from '../resolution/outcome';
import { trackOf } from '../resolution/wound-track';
import type { Ruleset } from '../rulesets/ruleset';
import { maxHitPoints } from './derived';
import type { BlowTaken, SheetChange } from './events';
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
import { type Forced, forcedTraitRoll, rollerOf, totalOf } from './rolls';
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
export function weighBlow(game: Ruleset, sheet: NewSheet, { margin, stunWeapon, encounter }: Hit) {
  const track = trackOf(game);
  const current = levelOf(game, sheet);
  const most = maxHitPoints(game, sheet);
  if (most === null) {
    const severity = severityOf(game, margin, { thresholds: sheet.woundThresholds ?? undefined, stunWeapon });
    return { severity, wound: woundAfter(game, current, severity), hitPointsLost: 0 };
  }
  if (margin <= 0) return { severity: track.unhurt, wound: current, hitPointsLost: 0 };
  const left = Math.max(0, most - sheet.health.hitPointsLost);
  const reached = levelAtHitPoints(game, left - margin, most);
  const severity = reached.state === 'dying' && encounter === undefined ? track.worst : reached;
  return { severity, wound: track.worseOf(current, severity), hitPointsLost: Math.min(left, margin) };
}

/** A `blow-taken`, then the changes to the sheet. It throws only the die for a stun's length: `keepConscious` follows. */
export function takeBlow(
  game: Ruleset,
  sheet: NewSheet,
  hit: Hit,
  dice: Dice,
): [BlowTaken, ...SheetChange[]] {
  const { severity, wound, hitPointsLost } = weighBlow(game, sheet, hit);
  const blow: BlowTaken = {
    type: 'blow-taken',
    character: sheet.id,
    margin: hit.margin,
    severity: severity.id,
  };
  const current = levelOf(game, sheet);
  if (severity.rank === 0 && hitPointsLost === 0) return [blow];

  const stunsAdd = game.injury.stack === 'add';
  let conditions =
    stunsAdd || wound.stun ? sheet.health.conditions : without(sheet.health.conditions, STUNNED);
  if (severity.stun && wound.state === 'able' && (stunsAdd || wound.stun))
    conditions = [...without(conditions, STUNNED), stunOf(game, sheet, severity.stun.rounds, hit, dice)];
  if (wound.prone && wound !== current)
    conditions = [...without(conditions, PRONE), { name: PRONE, roundsLeft: null }];
  if (wound.state === 'dead') conditions = [];

  const lost = sheet.health.hitPointsLost + hitPointsLost;
  return [blow, ...healthChanges(sheet, { wound: wound.id, conditions, hitPointsLost: lost })];
}

/** A second stun keeps the longer time. */
function stunOf(
  game: Ruleset,
  sheet: NewSheet,
  rounds: number | 'die',
  { encounter }: Hit,
  dice: Dice,
): Condition {
  const length =
    rounds === 'die'
      ? dice.roll(plainDie(game, { purpose: 'stun', character: rollerOf(sheet), encounter })).total
      : rounds + 1;
  const earlier = conditionOf(sheet.health, STUNNED)?.roundsLeft;
  return { name: STUNNED, roundsLeft: earlier === null ? null : Math.max(length, earlier ?? 0) };
}

/** A roll that a wound calls for. */
export interface Ordeal {
  readonly roll: Forced;
  readonly difficulty: number;
}

/** The roll to stay conscious, if the character has just reached a level that asks for one. */
export function consciousnessCheck(
  game: Ruleset,
  before: NewSheet,
  now: NewSheet,
  encounter?: string,
): Ordeal | undefined {
  const difficulty = levelOf(game, now).stayConscious;
  if (difficulty === undefined || before.health.wound === now.health.wound || !canAct(game, now))
    return undefined;
  const trait = traitFor(game, now, 'consciousness');
  return { roll: forcedTraitRoll(game, now, trait, { purpose: 'consciousness', encounter }), difficulty };
}

export function keepConscious(
  game: Ruleset,
  before: NewSheet,
  now: NewSheet,
  dice: Dice,
  encounter?: string,
): SheetChange[] {
  const check = consciousnessCheck(game, before, now, encounter);
  return !check || succeeds(game, totalOf(dice, check.roll), check.difficulty)
    ? []
    : gainCondition(now, UNCONSCIOUS);
}

/** The next roll to stay alive, if the wound asks for one. */
export function deathCheck(game: Ruleset, sheet: NewSheet, encounter?: string): Ordeal | undefined {
  const { deathRoll } = levelOf(game, sheet);
  if (!deathRoll) return undefined;
  const roll = forcedTraitRoll(game, sheet, traitFor(game, sheet, 'survival'), {
    purpose: 'survival',
    encounter,
  });
  return { roll, difficulty: deathRollDifficulty(deathRoll, sheet.health.deathRolls) };
}

export function rollAgainstDeath(
  game: Ruleset,
  sheet: NewSheet,
  dice: Dice,
  encounter?: string,
): SheetChange[] {
  const check = deathCheck(game, sheet, encounter);
  if (!check) return [];
  return succeeds(game, totalOf(dice, check.roll), check.difficulty)
    ? healthChanges(sheet, { deathRolls: sheet.health.deathRolls + 1 })
    : die(game, sheet);
}

export function die(game: Ruleset, sheet: NewSheet): SheetChange[] {
  const { worst } = trackOf(game);
  return healthChanges(sheet, { wound: worst.id, conditions: [], deathRolls: 0 });
}
