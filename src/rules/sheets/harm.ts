import { invalid, type Refusal } from '../kernel/refusal';
import type { Level, WoundTrack } from '../rulesets/wound-track';

/** What damage meets: a sheet's body, or one that a request describes. */
export interface Body {
  readonly track: WoundTrack;
  readonly level: Level;
  /** The body's own margins, by level id, in place of the track's. */
  readonly thresholds?: Readonly<Record<string, number>>;
  /** The body's hit points, or null where wounds are levels. */
  readonly hitPoints: { readonly left: number; readonly most: number } | null;
}

/** Damage that has reached a body, from a weapon or from anything else. */
export interface Blow {
  /** The damage less the resistance. */
  readonly margin: number;
  /** What it was resisted with, for a body that takes damage by multiples of that. */
  readonly resistance?: number;
  readonly stunWeapon?: boolean;
  /** Whether a point leaves the wound a level lighter than it would have been. */
  readonly lightened?: boolean;
  /** The minutes that it puts its target out for, in place of half the harm, if it is hard enough. */
  readonly knockout?: number;
}

/** What one blow does to a body. */
export interface Harm {
  /** The level that the blow would deal to an unhurt body. */
  readonly severity: Level;
  /** The level that the blow strikes this body with, whose stun it brings. With hit points, old losses count. */
  readonly struck: Level;
  /** The body's level afterwards. */
  readonly wound: Level;
  readonly hitPointsLost: number;
  /** How long it leaves the body unconscious, or 0. */
  readonly minutesOut: number;
}

/** Turns damage into harm, without a die. Fights, sheets, bare requests and their odds all come here. */
export function harmOf(body: Body, blow: Blow): Harm {
  const harm = body.hitPoints ? pointsLost(body, body.hitPoints, blow) : levelsLost(body, blow);
  const { track } = body;
  const { killingBlow } = track.injury;
  if (killingBlow === undefined || harm.severity.rank < track.level(killingBlow).rank) return harm;
  return { ...harm, struck: track.worst, wound: track.worst, hitPointsLost: body.hitPoints?.left ?? 0 };
}

/** A knockout needs a blow of this many wound levels. */
const KNOCKOUT_LEVELS = 2;

function levelsLost(body: Body, blow: Blow): Harm {
  const { track, level } = body;
  const full = severityOf(body, blow);
  const knockout = full.rank >= KNOCKOUT_LEVELS ? blow.knockout : undefined;
  const severity = knockout === undefined ? full : track.at(Math.floor(full.rank / 2));
  const minutesOut = knockout ?? (severity === track.unhurt ? 0 : minutesStunned(track, blow));
  const wound = woundAfter(track, level, severity);
  if (!blow.lightened) return { severity, struck: severity, wound, hitPointsLost: 0, minutesOut };
  const lighter = track.worseOf(level, track.at(wound.rank - 1));
  const struck = lighter === level ? track.unhurt : lighter;
  return {
    severity: track.at(Math.min(severity.rank, struck.rank)),
    struck,
    wound: lighter,
    hitPointsLost: 0,
    minutesOut: lighter === level ? 0 : minutesOut,
  };
}

function pointsLost(
  { track, level }: Body,
  { left, most }: NonNullable<Body['hitPoints']>,
  blow: Blow,
): Harm {
  const full = Math.max(0, blow.margin);
  const knockout = 2 * full >= most ? blow.knockout : undefined;
  const stunned = minutesStunned(track, blow);
  let damage = knockout === undefined ? full : Math.floor(full / 2);
  // A stun stops where it would on a track of wounds, so that it never kills.
  if (stunned > 0) {
    const deadly = Math.max(1, track.worst.rank - track.injury.stunWeaponLighter + 1);
    damage = Math.min(damage, Math.max(0, track.lossAt(deadly, most) - 1 - (most - left)));
  }
  const struck = damage > 0 ? track.atHitPoints(left - damage, most) : track.unhurt;
  return {
    severity: track.atHitPoints(most - damage, most),
    struck,
    wound: track.worseOf(level, struck),
    hitPointsLost: Math.min(left, damage),
    minutesOut: knockout ?? stunned,
  };
}

const minutesStunned = ({ injury }: WoundTrack, { margin, stunWeapon }: Blow): number =>
  stunWeapon && injury.stunKnocksOut ? Math.max(0, margin) : 0;

function severityOf({ track, thresholds }: Body, { margin, stunWeapon }: Blow): Level {
  const { least, stunWeaponLighter } = track.injury;
  let severity = least === undefined ? track.unhurt : track.level(least);
  for (const level of track.levels) {
    const from = thresholds?.[level.id] ?? level.margin;
    if (from !== undefined && margin >= from) severity = track.worseOf(severity, level);
  }
  if (!stunWeapon || severity === track.unhurt) return severity;
  return track.at(Math.max(1, severity.rank - stunWeaponLighter));
}

/** The level after a blow joins an old wound. Under `add`, a stun leaves a wounded body's level as it was. */
function woundAfter(track: WoundTrack, current: Level, severity: Level): Level {
  if (severity === track.unhurt) return current;
  const { stack } = track.injury;
  if (stack === 'add') {
    if (severity.stun) return track.worseOf(current, severity);
    const steps = Math.max(0, track.lasting.indexOf(current)) + track.lasting.indexOf(severity);
    return track.lasting[steps] ?? track.worst;
  }
  if (stack === 'worsen-if-grave' && !(current.grave && severity.rank > 1))
    return track.worseOf(current, severity);
  if (stack === 'worsen-if-wounded' && current.stun) return track.worseOf(current, severity);
  return track.worseOf(severity, track.after(current));
}

/** Refuses to make a stun of damage that comes off a total, in a game where a stun only lightens wounds. */
export function checkStunnable(track: WoundTrack, stun: boolean | undefined): Refusal | undefined {
  if (!stun || !track.countsPoints || track.injury.stunKnocksOut) return undefined;
  return invalid(
    'no-wound-track',
    '/stun',
    'A stun lightens a wound level, and this target counts hit points.',
  );
}

/** A minor character has only its first few levels after the unhurt one, and is out of the fight past them. */
export const isPastLastLevel = (level: Level, woundLevels: number | undefined): boolean =>
  woundLevels !== undefined && level.rank > woundLevels;

/** The difficulty of a level's death roll, once this many rounds have gone by at that level. */
export function deathRollDifficulty(
  { start, rise, every }: NonNullable<Level['deathRoll']>,
  rounds: number,
): number {
  return start + rise * Math.floor(rounds / every);
}
