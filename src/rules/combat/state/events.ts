import type { RollAmended, WildOneRuling } from '../../dice/amend';
import type { PrintedModifier } from '../../dice/roll';
import type { LogEvent } from '../../kernel/log';
import type { Range } from '../../rulesets/range';
import type { Arc } from '../../rulesets/schema/vehicle-stats';
import type { CharacterEvent } from '../../sheets/events';
import type { Breakage } from '../../sheets/objects';
import type { PartLoss } from '../../sheets/vehicles/take-hit';
import type { Combatant, FightProgress, PromptMode } from './encounter';
import type { Prompt, PromptKind } from './prompt';
import type { ChaseRange, Station, Unruliness } from './seat';

type Of<Type extends string, Fields = unknown> = { readonly type: Type } & Readonly<Fields>;

/** Names are those of the moment, so that an old entry is told as it was. */
type By<Type extends string, Fields = unknown> = Of<Type, { combatant: string; name: string } & Fields>;

export interface Aimed {
  target: string;
  targetName: string;
}

/**
 * What happened, for people and apps to follow. None of these but a deletion changes any state.
 * A number is null where it is secret, or where luck stood in for the roll.
 */
export type Happening =
  | Of<'encounter-started'>
  | Of<'encounter-ended'>
  | Of<'round-started', { round: number }>
  | Of<'command-undone', { command: string | null; indexes: readonly number[] }>
  | Of<'encounter-edited', { name: string; fields: readonly string[] }>
  | Of<'encounter-deleted', { name: string }>
  | Of<'copies-removed', { count: number }>
  | By<'combatant-appeared', { side: string }>
  | By<'combatant-woke'>
  | By<'combatant-joined', { side: string }>
  | By<'combatant-left'>
  | By<'combatant-adjusted', { reason: string; fields: readonly string[] }>
  /** The `minutes` are those of a knockout. */
  | By<'combatant-out', { wound: string; minutes?: number }>
  | By<'turn-started'>
  | By<'turn-ended'>
  | By<'actions-declared', { actions: number }>
  /** `roll` is its position among the entry's rolls. */
  | By<'dice-rolled', { purpose: string; roll: number; total: number | null }>
  /** For a roll, it has the `purpose`, the `total` and the `opposing` number. */
  | By<'choice-asked', Pick<Prompt, 'kind' | 'purpose' | 'total' | 'opposing' | 'zone'>>
  | By<'choice-made', { kind: PromptKind; choice: string }>
  | By<'luck-spent', { use: 'success' | 'soak' }>
  | By<'wound-lightened'>
  | By<
      'points-used',
      { points: Readonly<Record<string, number>>; on: PointUse | 'resistance'; reason?: string }
    >
  | By<'wild-one-ruled', { ruling: WildOneRuling }>
  | By<'attack-made', Aimed & AttackWay>
  | By<'attack-dropped'>
  | By<'blast-thrown', AttackWay & { targets: readonly Aimed[] }>
  | By<
      'blast-placed',
      {
        success: boolean;
        total: number | null;
        difficulty: number;
        difficultyReasons: readonly PrintedModifier[];
      }
    >
  /** `zone` is where it ends up, or null once it is out of the blast. */
  | By<'blast-evaded', { dived: boolean; moved: boolean; zone: number | null }>
  | By<'attacks-combined', Aimed & { attackers: readonly Aimed[] }>
  /** Damage that nobody rolled to hit with. It has a `roll` unless its total was given. */
  | Of<'harm-dealt', { source: string | null; targets: readonly Aimed[]; total: number; roll?: number }>
  | Of<
      'object-struck',
      { object: string; damage: number | null; toughness: number; roll?: number; outcome: Breakage }
    >
  | By<'blade-met', Aimed & { weapon: string }>
  /** The `weapon` is that of someone disarmed. */
  | By<'combatant-hindered', { state: Hindrance; weapon?: string }>
  | By<'blocks-spent'>
  | By<'defense-taken', Partial<Aimed> & { defense: string; reaction: boolean }>
  | By<'attack-hit', AttackJudged>
  | By<'attack-missed', AttackJudged>
  | By<
      'damage-taken',
      {
        /** What is left after its `share`, blocks and spells. */
        damage: number | null;
        resistance: number | null;
        severity: string;
        wound: string;
        hitPointsLost: number | null;
        /** The part of the damage that reached it, if not all. */
        share?: number;
        /** What a resistance that was not rolled is made of, if of more than one thing. */
        resistanceReasons?: readonly PrintedModifier[];
      }
    >
  /** The `opponent` is someone whose roll is part of the difficulty. */
  | By<
      'check-made',
      {
        purpose: string;
        total: number | null;
        difficulty: number | null;
        success: boolean;
        opponent?: string;
        /** What a power's difficulty is made of, if of more than one thing. */
        difficultyReasons?: readonly PrintedModifier[];
      }
    >
  | By<'power-cast', { power: string; targets: readonly Aimed[]; roundsToGo?: number; repeated?: boolean }>
  /** `judged` is a success that leaves something to the game master. */
  | By<
      'power-resolved',
      {
        power: string;
        outcome: 'worked' | 'judged' | 'fell-short' | 'failed';
        bonus?: number;
        degree?: string;
      }
    >
  | By<'dispelling-tried', Aimed & { success: boolean }>
  /** A name is null where it is part of a closed sheet. One that is not `announced` is left out of a summary. */
  | By<
      'effect-begun',
      {
        effect: string | null;
        announced: boolean;
        rounds?: number;
        minutes?: number;
        untilTurnOf?: string;
        untilUsed?: boolean;
      }
    >
  | By<'effect-over', { effect: string | null; announced: boolean }>
  | By<'option-invoked', { option: string | null; announced: boolean; judged: boolean }>
  | By<'contest-decided', Aimed & { purpose: string; winner: string | null }>
  | By<'combatant-healed', { wound: string; hitPointsGained: number | null }>
  | By<'combatant-moved', { distance: number }>
  | By<'weapon-loaded', { weapon: string; actionsLeft: number }>
  | By<'action-taken', Partial<Aimed> & { action: Action; weapon?: string; object?: string; stun?: boolean }>
  | By<'action-delayed', { trigger: string }>
  | By<'action-triggered', { trigger: string }>
  | VehicleHappening;

type VehicleHappening =
  /** The `target` is the vehicle or the mount. */
  | By<'seat-taken', Aimed & { station: Station }>
  /** The `target` is the vehicle or the mount. */
  | By<'seat-left', Aimed & { how: 'steps' | 'jumps' | 'falls' }>
  /** The `target` is the vehicle. `distance` is null where Move is in dice, and for a stunt without a movement. */
  | By<'vehicle-driven', Aimed & { speed: string; distance: number | null; unit: string; stunt?: string }>
  | By<'vehicle-slowed', { speed: string }>
  | By<'control-lost', { how: Unruliness; rounds?: number }>
  | By<'control-regained'>
  /** The `combatant` is the pilot, and the `target` is what is rammed. */
  | By<'ram-tried', Aimed & { vehicleName: string; angle?: string }>
  /** Without a `target` it is a crash. */
  | By<'vehicle-collided', Partial<Aimed>>
  | By<'part-damaged', Omit<PartLoss, 'lost'> & { lost: number | null }>
  /** The `target` is the ship. */
  | By<'shields-set', Aimed & { arcs: Partial<Record<Arc, string>> | null }>
  | By<'shields-dropped'>
  /** The `target` is the ship. */
  | By<'shields-restarted', Aimed>
  /** The `target` is the ship that has the beam. */
  | By<'tractor-met', Aimed & { outcome: 'caught' | 'shrugged' | 'held' | 'freed' }>
  /** The `target` is the quarry. A `range` of null is an escape. */
  | By<'chase-rolled', Aimed & { winner: string | null; range: ChaseRange | null }>;

/** A happening of one combatant's, before the fight has put that combatant's id and name on it. */
export type OwnHappening<One = Happening> = One extends { combatant: string }
  ? Omit<One, 'combatant' | 'name'>
  : never;

export type HappeningType = Happening['type'];
export type HappeningOf<Type extends HappeningType> = Extract<Happening, { type: Type }>;

export const POINT_USES = ['story', 'initiative', 'round'] as const;
export type PointUse = (typeof POINT_USES)[number];

export type Hindrance = 'prone' | 'held' | 'pinned' | 'entangled' | 'disarmed' | 'reeling';

export interface AttackWay {
  weapon: string | null;
  /** The name of the vehicle that the weapon is mounted on. */
  from?: string;
  guns?: number;
  range: Range;
  thrown: boolean;
  /** The names of its attack options. */
  options?: readonly string[];
  stun?: boolean;
}

export interface AttackJudged extends Aimed {
  total: number | null;
  targetNumber: number | null;
  /** What the target number is made of. Entries of revision 1 lack it, and so does a summary that must keep it secret. */
  targetReasons?: readonly PrintedModifier[];
}

/** `before` holds what the changed fields were. It is left out where the change cannot be undone. */
export interface Patch<Thing> {
  changes: Partial<Thing>;
  before?: Partial<Thing>;
}

/** What `evolve` folds into an encounter. */
export type Bookkeeping =
  | Of<'encounter-created', { name: string; prompts: PromptMode | null }>
  /** Bookkeeping, which only the log and live streams carry. Read the encounter instead. */
  | Of<'encounter-changed', Patch<FightProgress>>
  /** Bookkeeping, which only the log and live streams carry. Read the encounter instead. */
  | Of<'combatant-added' | 'combatant-removed', { combatant: string; position: number; state: Combatant }>
  /** Bookkeeping, which only the log and live streams carry. Read the encounter instead. */
  | Of<'combatant-changed', { combatant: string } & Patch<Combatant>>
  /** Makes the entry blind. Its summary leaves out the numbers of `combatants`, all of the `unseen`, and all of a draft. */
  | Of<'secrets-kept', { combatants: readonly string[]; unseen?: readonly string[]; draft?: boolean }>;

export type EncounterEvent = (Happening | Bookkeeping) & { readonly encounter: string };

/** `encounter-created` is bookkeeping too, but a reply shows it and a replay compares it. */
const BOOKKEEPING: Record<Exclude<Bookkeeping['type'], 'encounter-created'>, true> = {
  'encounter-changed': true,
  'combatant-added': true,
  'combatant-removed': true,
  'combatant-changed': true,
  'secrets-kept': true,
};

/** Whether an event says only what the encounter itself shows. A reply leaves these out; the log has them. */
export const isBookkeeping = ({ type }: { readonly type: string }): boolean =>
  Object.hasOwn(BOOKKEEPING, type);

/** Every event that a fight's command can give. */
export type FightEvent =
  EncounterEvent | CharacterEvent | RollAmended | Extract<LogEvent, { type: 'entries-undone' }>;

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
  'release',
  'rally',
  'setting',
  'break',
  'other',
] as const;

export type Action = (typeof ACTIONS)[number];
