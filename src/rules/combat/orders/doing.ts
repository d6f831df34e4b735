import type { Actor } from '../../campaigns/campaign';
import type { Refusal } from '../../refusal';
import type { Difficulty } from '../../resolution/outcome';
import type { Stakes } from '../actions';
import type { Combatant } from '../encounter';
import type { Field } from '../field';
import type { Fight } from '../fight';
import type { Step } from '../steps/step';
import type { ForCombatant } from './order';

export const ACTIONS = [
  'skill',
  'spell',
  'heal',
  'shove',
  'grapple',
  'escape',
  'aim',
  'switch',
  'pick-up',
  'stand',
  'lie-down',
  'other',
] as const;
export type Action = (typeof ACTIONS)[number];

export interface ActBody extends ForCombatant, Stakes {
  readonly action?: Action;
  readonly trait?: string;
  /** What a skill rests on that neither the sheet nor the game lists. */
  readonly attribute?: string;
  readonly difficulty?: Difficulty;
  readonly target?: string;
  readonly weapon?: string;
  readonly luck?: boolean;
}

/** An action that has passed its checks. */
export interface Doing {
  /** Costs no action. */
  readonly free?: boolean;
  /** The name of the weapon that it handles. */
  readonly weapon?: string;
  play(fight: Fight): Step[];
}

/** Checks one kind of `act`. */
export type ActionCheck = (
  field: Field,
  who: Combatant,
  body: ActBody,
  target: Combatant | undefined,
  actor: Actor,
) => Doing | Refusal;

/** For a deed that is over at once. */
export const simply = (change: (fight: Fight) => void): Doing => ({
  play(fight) {
    change(fight);
    return [];
  },
});
