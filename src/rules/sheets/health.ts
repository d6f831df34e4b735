import { withChanges } from '../kernel/objects';
import { isCorrected } from '../kernel/revisions';
import type { Ruleset } from '../rulesets/ruleset';
import { VEHICLE_PARTS } from '../rulesets/schema/vehicle-damage';
import { type Level, trackOf } from '../rulesets/wound-track';
import type { SheetChange } from './events';
import { endsAt, expiryOf } from './expiry';
import { isPastLastLevel } from './harm';
import type { Condition, Health, NewSheet } from './sheet';

export const STUNNED = 'stunned';
export const PRONE = 'prone';
export const HELD = 'held';
export const UNCONSCIOUS = 'unconscious';
/** Mortally wounded, and no longer dying. */
export const STABLE = 'stable';
/** A minor character past its last wound level. */
export const OUT = 'out';

export const MAX_CONDITION_ROUNDS = 1_000_000;
export const MAX_RESTED = 1_000_000_000;

export const levelOf = (ruleset: Ruleset, sheet: NewSheet): Level =>
  trackOf(ruleset, sheet).level(sheet.health.wound);
export const isDead = (ruleset: Ruleset, sheet: NewSheet): boolean =>
  levelOf(ruleset, sheet).state === 'dead';

export const isHurt = (ruleset: Ruleset, sheet: NewSheet): boolean =>
  levelOf(ruleset, sheet).rank > 0 || sheet.health.hitPointsLost > 0;

export const isWorseOff = (ruleset: Ruleset, before: NewSheet, now: NewSheet): boolean =>
  levelOf(ruleset, now).rank > levelOf(ruleset, before).rank ||
  now.health.hitPointsLost > before.health.hitPointsLost;

/** The death roll that a sheet's wound calls for, if any. */
export function deathRollOf(ruleset: Ruleset, sheet: NewSheet): Level['deathRoll'] {
  const { deathRoll } = levelOf(ruleset, sheet);
  const isStable = deathRoll && hasCondition(sheet, STABLE) && isCorrected(ruleset, 'the-stable-do-not-die');
  return isStable ? undefined : deathRoll;
}

export const conditionOf = ({ conditions }: Health, name: string): Condition | undefined =>
  conditions.find((condition) => condition.name === name);

export const hasCondition = ({ health }: NewSheet, name: string): boolean =>
  conditionOf(health, name) !== undefined;

export function canAct(ruleset: Ruleset, sheet: NewSheet): boolean {
  const level = levelOf(ruleset, sheet);
  return level.state === 'able' && !isOut(level, sheet) && !hasCondition(sheet, UNCONSCIOUS);
}

const isOut = (level: Level, { woundLevels }: NewSheet): boolean =>
  isPastLastLevel(level, woundLevels ?? undefined);

/** Why `canAct` says no, as in "Mara is unconscious". */
export function disability(ruleset: Ruleset, sheet: NewSheet): string {
  const level = levelOf(ruleset, sheet);
  if (level.state !== 'able') return sheet.vehicle ? level.name : level.state;
  return hasCondition(sheet, UNCONSCIOUS) ? UNCONSCIOUS : 'out of the fight';
}

/** The conditions on the sheet, and those that follow from the wound. */
export function conditionsOf(ruleset: Ruleset, sheet: NewSheet): readonly Condition[] {
  const level = levelOf(ruleset, sheet);
  const follows =
    level.state === 'unconscious' ? UNCONSCIOUS : level.state === 'able' && isOut(level, sheet) ? OUT : null;
  const { conditions } = sheet.health;
  return follows && !hasCondition(sheet, follows)
    ? [...conditions, { name: follows, roundsLeft: null }]
    : conditions;
}

export const without = (conditions: readonly Condition[], ...names: string[]): Condition[] =>
  conditions.filter(({ name }) => !names.includes(name));

/** The events that take a sheet's health to another. Every rule of injury and healing ends here. */
export function healthChanges(
  { id: character, health: from }: NewSheet,
  changes: Partial<Health>,
): SheetChange[] {
  const to = withChanges(from, changes);
  const events: SheetChange[] = [];
  if (to.hitPointsLost !== from.hitPointsLost)
    events.push({ type: 'hit-points-changed', character, by: from.hitPointsLost - to.hitPointsLost });
  if (to.wound !== from.wound)
    events.push({ type: 'wound-changed', character, from: from.wound, to: to.wound });
  if (to.deathRolls !== from.deathRolls)
    events.push({ type: 'death-rolls-changed', character, from: from.deathRolls, to: to.deathRolls });
  const rested = changes.rested ?? restKept(from, to);
  if (rested !== (from.rested ?? 0))
    events.push({ type: 'rested-changed', character, from: from.rested ?? 0, to: rested });
  if (to.damaged !== from.damaged) {
    for (const part of VEHICLE_PARTS) {
      const by = (to.damaged?.[part] ?? 0) - (from.damaged?.[part] ?? 0);
      if (by !== 0) events.push({ type: 'part-changed', character, part, by });
    }
  }
  if (to.conditions === from.conditions) return events;

  for (const name of new Set([...from.conditions, ...to.conditions].map((condition) => condition.name))) {
    const [before, after] = [lasting(from, name), lasting(to, name)];
    if (before?.roundsLeft !== after?.roundsLeft)
      events.push({ type: 'condition-changed', character, name, from: before, to: after });
  }
  return events;
}

/** The time that counted toward one roll does not count toward another level's, nor toward a roll against death. */
export function restKept(from: Health, to: Health): number {
  if (from.rested === undefined || from.wound !== to.wound) return 0;
  return Boolean(conditionOf(from, STABLE)) === Boolean(conditionOf(to, STABLE)) ? from.rested : 0;
}

function lasting(health: Health, name: string): Omit<Condition, 'name'> | null {
  const condition = conditionOf(health, name);
  return condition ? { roundsLeft: condition.roundsLeft } : null;
}

export function gainCondition(
  sheet: NewSheet,
  name: string,
  roundsLeft: number | null = null,
): SheetChange[] {
  return healthChanges(sheet, {
    conditions: [...without(sheet.health.conditions, name), { name, roundsLeft }],
  });
}

export const loseCondition = (sheet: NewSheet, ...names: string[]): SheetChange[] =>
  healthChanges(sheet, { conditions: without(sheet.health.conditions, ...names) });

/** The whole minutes until a character comes round by itself, or undefined unless it is unconscious for a time. */
export function minutesUnconscious({ combat }: Ruleset, { health }: NewSheet): number | undefined {
  const rounds = conditionOf(health, UNCONSCIOUS)?.roundsLeft ?? undefined;
  return rounds && Math.ceil((rounds * combat.roundSeconds) / 60);
}

/** Leaves out the changes that would wake someone before their time. */
export function lettingSleep(ruleset: Ruleset, sheet: NewSheet, changes: SheetChange[]): SheetChange[] {
  if (!minutesUnconscious(ruleset, sheet) || !isCorrected(ruleset, 'knockouts-run-their-time'))
    return changes;
  if (
    changes.some(
      (change) =>
        change.type === 'wound-changed' && trackOf(ruleset, sheet).level(change.to).state === 'dead',
    )
  )
    return changes;
  return changes.filter((change) => change.type !== 'condition-changed' || change.name !== UNCONSCIOUS);
}

/** Timed conditions run down, and a stun that does not linger takes its wound level with it. */
export function passRounds(ruleset: Ruleset, sheet: NewSheet, rounds = 1): SheetChange[] {
  const before = sheet.health.conditions;
  if (before.length === 0) return [];
  const conditions = before
    .filter((condition) => !endsAt(expiryOf(condition), { rounds }))
    .map(({ name, roundsLeft }) => ({
      name,
      roundsLeft: roundsLeft === null ? null : roundsLeft - rounds,
    }));
  const recovers =
    levelOf(ruleset, sheet).stun?.lingers === false && !conditions.some(({ name }) => name === STUNNED);
  return healthChanges(sheet, {
    conditions,
    wound: recovers ? trackOf(ruleset, sheet).unhurt.id : sheet.health.wound,
  });
}

export const unhurt = (ruleset: Ruleset, sheet: Pick<NewSheet, 'species' | 'vehicle'>): Health => ({
  wound: trackOf(ruleset, sheet).unhurt.id,
  conditions: [],
  hitPointsLost: 0,
  deathRolls: 0,
});
