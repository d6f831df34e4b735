import type { Versioned } from '../../kernel/log';
import { type LastingSlots, NOTHING_LASTING } from './lasting';
import type { Prompt } from './prompt';
import type { Step } from './step';
import type { StoredTotal } from './totals';

export const STATUSES = ['preparing', 'running', 'ended'] as const;
export type Status = (typeof STATUSES)[number];

export const PROMPT_MODES = ['ask', 'never'] as const;
export type PromptMode = (typeof PROMPT_MODES)[number];

export const PARTY = 'party';
export const ENEMIES = 'enemies';

export interface WeaponState {
  readonly gear: string;
  /** The actions of loading still to do. */
  readonly toLoad: number;
  /** How many of a bundle are gone. */
  readonly thrown: number;
}

export interface Combatant extends LastingSlots {
  /** Its character's id. */
  readonly id: string;
  /** Its name on joining, for when the character has been deleted. */
  readonly name?: string;
  readonly side: string;
  readonly secret: boolean;
  readonly prompts: PromptMode;
  readonly surprised: boolean;
  readonly initiative: StoredTotal | null;
  /** The round of its latest turn. */
  readonly lastTurn: number;

  /** The actions of its latest turn, and how many of them are gone. */
  readonly declared: number;
  readonly used: number;
  /** Defenses out of turn that weigh on those actions. */
  readonly extra: number;
  /** Defenses out of turn that will weigh on its coming turn. */
  readonly reactions: number;
  /** Whether a full defense has taken its coming turn. */
  readonly forfeit: boolean;
  /** The ground covered this turn, and whether it took an action, which ends its movement. */
  readonly moved: number;
  readonly hurried: boolean;
  /** The blocks that it has made this round. */
  readonly blocks: number;
  /** The round in which it last cast a power. */
  readonly lastCast: number;
  /** The wounds that it has made lighter in this fight. */
  readonly lightened: number;
  /** The weapons that have been shot, loaded or thrown in this fight. */
  readonly weapons: readonly WeaponState[];
}

/** A command that waits for a decision. */
export interface Pause {
  readonly id: string;
  readonly prompt: Prompt;
  /** The rest of the agenda, from the step that asked. */
  readonly steps: readonly Step[];
  /** The secret combatants that the command involves. */
  readonly secrets: readonly string[];
}

/** What changes as a fight goes on. */
export interface FightProgress {
  readonly status: Status;
  readonly round: number;
  readonly active: string | null;
  /** Whose turn a delayed action has cut into. */
  readonly interrupted: string | null;
  /** The order of turns, by initiative or by seat. */
  readonly order: readonly string[];
  /** Whether the order came from initiative, rather than from the game master or the order of joining. */
  readonly rolledOrder: boolean;
  /** The side that alternates with all the others. */
  readonly party: string;
  /** Whether the next turn is that side's, where sides alternate. */
  readonly partyNext: boolean;
  /** The enemies attacked in melee this turn, in order. */
  readonly provoked: readonly string[];
  readonly pause: Pause | null;
  /** The entry that an undo starts from. */
  readonly lastCommand: number | null;
}

export interface Encounter extends Versioned, FightProgress {
  readonly id: string;
  readonly name: string;
  /** The prompt mode of those who join without a setting of their own. */
  readonly prompts: PromptMode | null;
  /** The combatants, in the order of joining. */
  readonly combatants: readonly Combatant[];
}

export type Entrant = Pick<Combatant, 'id' | 'name' | 'side' | 'secret' | 'prompts'>;

export const newCombatant = (entrant: Entrant): Combatant => ({
  ...entrant,
  surprised: false,
  initiative: null,
  lastTurn: 0,
  declared: 0,
  used: 0,
  extra: 0,
  reactions: 0,
  forfeit: false,
  moved: 0,
  hurried: false,
  blocks: 0,
  lastCast: 0,
  lightened: 0,
  ...NOTHING_LASTING,
  weapons: [],
});

export const newEncounter = (id: string, name: string, prompts: PromptMode | null): Encounter => ({
  id,
  name,
  prompts,
  combatants: [],
  status: 'preparing',
  round: 0,
  active: null,
  interrupted: null,
  order: [],
  rolledOrder: false,
  party: PARTY,
  partyNext: true,
  provoked: [],
  pause: null,
  lastCommand: null,
  version: 0,
  logIndex: 0,
});

export const isIn = (encounter: Encounter, character: string): boolean =>
  encounter.combatants.some(({ id }) => id === character);

/** Tells whether a character is in a running encounter. It does not search the line-ups, of which there may be many. */
export function isFighting(encounters: ReadonlyMap<string, Encounter>, character: string): boolean {
  for (const one of encounters.values()) if (one.status === 'running' && isIn(one, character)) return true;
  return false;
}

/** The unfinished encounter that a character is in. It may be lined up for several, and then the running one counts. */
export function encounterWith(
  encounters: ReadonlyMap<string, Encounter>,
  character: string,
): Encounter | undefined {
  const unfinished = [...encounters.values()].filter((one) => one.status !== 'ended' && isIn(one, character));
  return unfinished.find(({ status }) => status === 'running') ?? unfinished[0];
}
