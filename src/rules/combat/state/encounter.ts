import type { ModifierFields } from '../../dice/request';
import type { Versioned } from '../../kernel/log';
import type { RollExtras } from '../../sheets/attempt';
import { type LastingSlots, NOTHING_LASTING } from './lasting';
import type { Prompt } from './prompt';
import type { Motion, Seat } from './seat';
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
  /** The shots that it has fired since it was last full. */
  readonly fired?: number;
  /** Whether it is set to stun. Until its first attack it is set as its wielder likes. */
  readonly stun?: boolean;
  /** The guns of a mounted weapon that have fired, by the round in which they are ready again, the soonest first. */
  readonly spent?: readonly { readonly guns: number; readonly until: number }[];
}

export type PointsOnRoll = Pick<RollExtras, 'characterPoints' | 'fatePoint' | 'heroPoints'>;

export interface Combatant extends LastingSlots {
  /** Its character's id. */
  readonly id: string;
  /** Its name on joining, for when the character has been deleted. */
  readonly name?: string;
  readonly side: string;
  readonly secret: boolean;
  /** Whether the players do not know that it is there. */
  readonly unseen: boolean;
  /** The id of the character that it was copied from for this fight. */
  readonly copyOf?: string;
  /** Whether it shares one initiative with the other such copies of that character. */
  readonly together?: boolean;
  readonly prompts: PromptMode;
  readonly surprised: boolean;
  readonly initiativeModifiers: readonly ModifierFields[];
  /** The points that go on its next roll of initiative. */
  readonly initiativePoints: PointsOnRoll | null;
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
  /** The round in which it was last hurt, and the rank of its wound as that round began. */
  readonly hurtIn: { readonly round: number; readonly from: number } | null;
  /** The weapons that have been shot, loaded or thrown in this fight. */
  readonly weapons: readonly WeaponState[];

  readonly aboard: Seat | null;
  /** Null for someone who has neither carried anyone nor been in a chase. */
  readonly motion: Motion | null;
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
  readonly name: string;
  readonly status: Status;
  /** Whether it is the game master's alone, as it may be until it starts. */
  readonly draft: boolean;
  /** Whether a wild 1 pauses the fight for the game master's ruling. */
  readonly askWildOnes: boolean;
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
  /** The rest of the attack that a held action has cut into. */
  readonly suspended: readonly Step[] | null;
  /** The entry that an undo starts from. */
  readonly lastCommand: number | null;
}

export interface Encounter extends Versioned, FightProgress {
  readonly id: string;
  /** The prompt mode of those who join without a setting of their own. */
  readonly prompts: PromptMode | null;
  /** The combatants, in the order of joining. */
  readonly combatants: readonly Combatant[];
}

export type Entrant = Pick<Combatant, 'id' | 'name' | 'side' | 'secret' | 'prompts'> &
  Partial<Pick<Combatant, 'unseen' | 'copyOf' | 'together' | 'initiativeModifiers'>>;

export const newCombatant = (entrant: Entrant): Combatant => ({
  unseen: false,
  initiativeModifiers: [],
  ...entrant,
  surprised: false,
  initiativePoints: null,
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
  hurtIn: null,
  ...NOTHING_LASTING,
  weapons: [],
  aboard: null,
  motion: null,
});

export const newEncounter = (id: string, name: string, prompts: PromptMode | null): Encounter => ({
  id,
  name,
  prompts,
  combatants: [],
  status: 'preparing',
  draft: false,
  askWildOnes: false,
  round: 0,
  active: null,
  interrupted: null,
  order: [],
  rolledOrder: false,
  party: PARTY,
  partyNext: true,
  provoked: [],
  pause: null,
  suspended: null,
  lastCommand: null,
  version: 0,
  logIndex: 0,
});

/** The steps of every command that has yet to finish. */
export const stepsWaiting = ({ pause, suspended }: Partial<FightProgress>): Step[] => [
  ...(pause?.steps ?? []),
  ...(suspended ?? []),
];

export const isIn = (encounter: Encounter, character: string): boolean =>
  encounter.combatants.some(({ id }) => id === character);

/** Tells whether a character is in a running encounter. It skips those that have not started, which may be many. */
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
