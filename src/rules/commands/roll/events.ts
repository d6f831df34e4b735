import type { RollAmended } from '../../dice/amend';
import { contestWinner, succeeds, type Winner } from '../../dice/outcome';
import type { PrintedModifier, Roll } from '../../dice/roll';
import type { Ruleset } from '../../rulesets/ruleset';

export interface CheckResolved {
  readonly type: 'check-resolved';
  /** The position of its roll in the entry. */
  readonly roll: number;
  readonly difficulty: number;
  readonly success: boolean;
  readonly margin: number;
  /** What the difficulty is made of, where that is more than the request's own number. */
  readonly reasons?: readonly PrintedModifier[];
}

/** What a helper's roll adds to the roll that follows it. */
export interface HelpGiven {
  readonly type: 'help-given';
  readonly roll: number;
  readonly bonus: number;
}

export interface ContestResolved {
  readonly type: 'contest-resolved';
  readonly winner: Winner;
  /** The winner's lead. */
  readonly margin: number;
  /** Present if the winner alone spent luck. The dice then count for nothing, and the margin is 0. */
  readonly byLuck?: true;
}

/** The levels are null in a game with hit points, unless the request said how many there were. */
export interface DamageResolved {
  readonly type: 'damage-resolved';
  readonly damage: number;
  readonly resistance: number;
  readonly margin: number;
  readonly severity: string | null;
  readonly wound: string | null;
  readonly hitPointsLost: number | null;
  readonly hitPoints: number | null;
  /** How long a stun leaves the target unconscious, if it does. */
  readonly minutesUnconscious?: number;
}

export type ResolutionEvent = CheckResolved | HelpGiven | ContestResolved | DamageResolved | RollAmended;

export function checkResolved(
  ruleset: Ruleset,
  { total }: Roll,
  position: number,
  difficulty: number,
  reasons?: readonly PrintedModifier[],
): CheckResolved {
  const success = succeeds(ruleset, total, difficulty);
  return {
    type: 'check-resolved',
    roll: position,
    difficulty,
    success,
    margin: total - difficulty,
    ...(reasons && { reasons }),
  };
}

/** The outcome of the roll at this position, if it was a check. */
export function checkOf(events: readonly { type: string }[], position: number): CheckResolved | undefined {
  return events.find(
    (event): event is CheckResolved =>
      event.type === 'check-resolved' && 'roll' in event && event.roll === position,
  );
}

export function contestResolved(ruleset: Ruleset, first: number, second: number): ContestResolved {
  return {
    type: 'contest-resolved',
    winner: contestWinner(ruleset, first, second),
    margin: Math.abs(first - second),
  };
}
