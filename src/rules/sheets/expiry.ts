/** Something that happens, which may end what lasts. */
export type Moment =
  /** This many rounds have ended. */
  | { readonly rounds: number }
  /** This round of the fight has begun. */
  | { readonly round: number }
  /** This character's turn begins. */
  | { readonly turnOf: string }
  /** This character attacks. */
  | { readonly attackBy: string }
  /** This character is out of the fight, or has left it. */
  | { readonly outOf: string }
  /** This character is stunned or wounded. */
  | { readonly hurt: string }
  | typeof FIGHT_OVER;

export const FIGHT_OVER = { fightOver: true } as const;

/** The moments that end something. The first to come ends it, and without any it lasts until a rule takes it away. */
export type Expiry = readonly Moment[];

/** Whether a moment ends something. An effect with `secondsLeft` also ends once it `isSpent`. */
export const endsAt = (until: Expiry, now: Moment): boolean => until.some((end) => reaches(now, end));

function reaches(now: Moment, end: Moment): boolean {
  if ('rounds' in now) return 'rounds' in end && now.rounds >= end.rounds;
  if ('round' in now) return 'round' in end && now.round >= end.round;
  if ('turnOf' in now) return 'turnOf' in end && now.turnOf === end.turnOf;
  if ('attackBy' in now) return 'attackBy' in end && now.attackBy === end.attackBy;
  if ('hurt' in now) return 'hurt' in end && now.hurt === end.hurt;
  if ('fightOver' in now) return 'fightOver' in end;
  return 'outOf' in end && now.outOf === end.outOf;
}

/** What someone keeps up lasts until their next turn, for as long as they are in the fight. */
export const untilTurnOf = (id: string): Expiry => [{ turnOf: id }, { outOf: id }];

export const expiryOf = ({ roundsLeft }: { readonly roundsLeft: number | null }): Expiry =>
  roundsLeft === null ? [] : [{ rounds: roundsLeft }];

/** The id of the character that a moment is about, if it is about one. */
export const characterIn = (moment: Moment): string | undefined =>
  Object.values(moment).find((value): value is string => typeof value === 'string');
