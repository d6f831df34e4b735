import { listed } from '../kernel/chat';
import { findNamed } from '../kernel/names';
import { invalid, type Refusal } from '../kernel/refusal';
import type { CoreRules } from '../rulesets/schema/core';
import { type Level, trackOf } from '../rulesets/wound-track';

type Game = Pick<CoreRules, 'injury'>;

export interface SeverityOptions {
  /** A sheet's own margins, by level id, in place of the game's. */
  readonly thresholds?: Readonly<Record<string, number>>;
  readonly stunWeapon?: boolean;
}

/** Whether damage comes off a total (Body Points or hit points), which only armor protects. */
export const usesHitPoints = ({ injury }: Game): boolean => injury.kind !== 'track';

/** The level that one blow deals, from its damage less the resistance. */
export function severityOf(
  ruleset: Game,
  margin: number,
  { thresholds, stunWeapon }: SeverityOptions = {},
): Level {
  const track = trackOf(ruleset);
  const { least, stunWeaponLighter } = ruleset.injury;
  let severity = least === undefined ? track.unhurt : track.level(least);
  for (const level of track.levels) {
    const from = thresholds?.[level.id] ?? level.margin;
    if (from !== undefined && margin >= from) severity = track.worseOf(severity, level);
  }
  if (!stunWeapon || severity === track.unhurt) return severity;
  return track.at(Math.max(1, severity.rank - stunWeaponLighter));
}

/**
 * The level after a blow joins an old wound. Under `add` a stun leaves a wounded character's level as it was: the
 * caller sees the stun in `severity.stun`.
 */
export function woundAfter(ruleset: Game, current: Level, severity: Level): Level {
  const track = trackOf(ruleset);
  if (severity === track.unhurt) return current;
  const { stack } = ruleset.injury;
  if (stack === 'add') {
    if (severity.stun) return track.worseOf(current, severity);
    const steps = Math.max(0, track.lasting.indexOf(current)) + track.lasting.indexOf(severity);
    return track.lasting[steps] ?? track.worst;
  }
  if (stack === 'worsen-if-wounded' && current.stun) return track.worseOf(current, severity);
  return track.worseOf(severity, track.after(current));
}

/** A minor character has only its first few levels after the unhurt one, and is out of the fight past them. */
export const isPastLastLevel = (level: Level, woundLevels: number | undefined): boolean =>
  woundLevels !== undefined && level.rank > woundLevels;

export const hitPointsLost = (damage: number, armor: number): number => Math.max(0, damage - armor);

/** The level of someone with this many Body Points or hit points left. */
export function levelAtHitPoints(ruleset: Game, left: number, most: number): Level {
  const track = trackOf(ruleset);
  const share = Math.max(0, left) * 100;
  const fits = ({ percentOver, percentFrom }: Level): boolean =>
    (percentOver !== undefined && share > percentOver * most) ||
    (percentFrom !== undefined && share >= percentFrom * most);
  return track.levels.find(fits) ?? track.worst;
}

/** The difficulty of a level's death roll, once this many rounds have gone by at that level. */
export function deathRollDifficulty(
  { start, rise, every }: NonNullable<Level['deathRoll']>,
  rounds: number,
): number {
  return start + rise * Math.floor(rounds / every);
}

/** The level that someone names, in any spelling. */
export function levelNamed(ruleset: Game, typed: string, pointer = '/wound'): Level | Refusal {
  const track = trackOf(ruleset);
  const id = findNamed(ruleset.injury.levels, typed);
  if (id !== undefined) return track.level(id);
  const ids = track.levels.map((level) => level.id);
  return invalid('unknown-wound', pointer, `"${typed}" is not a wound level. Choose ${listed(ids, 'or')}.`);
}
