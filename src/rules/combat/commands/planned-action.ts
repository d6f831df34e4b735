import type { Difficulty } from '../../dice/outcome';
import type { Actor } from '../../kernel/campaign';
import type { Refusal } from '../../kernel/refusal';
import type { RollExtras } from '../../sheets/attempt';
import type { Fight } from '../fight';
import type { ReadonlyFight } from '../readonly-fight';
import type { Combatant } from '../state/encounter';
import type { Action } from '../state/events';
import type { Step } from '../state/step';
import type { ForCombatant } from './command';

export interface ActBody extends ForCombatant, RollExtras {
  readonly action?: Action;
  readonly trait?: string;
  /** What a skill rests on that neither the sheet nor the game lists. */
  readonly attribute?: string;
  readonly difficulty?: Difficulty;
  readonly target?: string;
  readonly weapon?: string;
  /** What is to be broken: a listed kind of object, or its Toughness. */
  readonly object?: string;
  readonly luck?: boolean;
}

/** An action that has passed its checks. */
export interface PlannedAction {
  /** Costs no action. */
  readonly free?: boolean;
  /** The name of the weapon that it handles. */
  readonly weapon?: string;
  /** The setting that it leaves that weapon on. */
  readonly stun?: boolean;
  /** The name of what it breaks. */
  readonly object?: string;
  /** Whether it turns out to need no roll. */
  readonly unrolled?: boolean;
  play(fight: Fight): Step[];
}

/** Checks one kind of `act`. */
export type ActionCheck = (
  fight: ReadonlyFight,
  who: Combatant,
  body: ActBody,
  target: Combatant | undefined,
  actor: Actor,
) => PlannedAction | Refusal;

/** Plans an action that is over at once, with no step to follow. */
export const instantAction = (change: (fight: Fight) => void): PlannedAction => ({
  play(fight) {
    change(fight);
    return [];
  },
});
