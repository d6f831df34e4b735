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
  readonly stunWeapon?: boolean;
  /** Whether a point leaves the wound a level lighter than it would have been. */
  readonly lightened?: boolean;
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
}

/** Turns damage into harm, without a die. Fights, sheets, bare requests and their odds all come here. */
export function harmOf(body: Body, blow: Blow): Harm {
  const { track, level, hitPoints } = body;
  if (!hitPoints) {
    const severity = severityOf(body, blow);
    const wound = woundAfter(track, level, severity);
    if (!blow.lightened) return { severity, struck: severity, wound, hitPointsLost: 0 };
    const lighter = track.worseOf(level, track.at(wound.rank - 1));
    const struck = lighter === level ? track.unhurt : lighter;
    return {
      severity: track.at(Math.min(severity.rank, struck.rank)),
      struck,
      wound: lighter,
      hitPointsLost: 0,
    };
  }
  const { left, most } = hitPoints;
  const damage = Math.max(0, blow.margin);
  const struck = damage > 0 ? track.atHitPoints(left - damage, most) : track.unhurt;
  return {
    severity: track.atHitPoints(most - damage, most),
    struck,
    wound: track.worseOf(level, struck),
    hitPointsLost: Math.min(left, damage),
  };
}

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
  if (stack === 'worsen-if-wounded' && current.stun) return track.worseOf(current, severity);
  return track.worseOf(severity, track.after(current));
}

/** Refuses to make a stun of damage that comes off a total. */
export function checkStunnable(track: WoundTrack, stun: boolean | undefined): Refusal | undefined {
  if (!stun || !track.countsPoints) return undefined;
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
