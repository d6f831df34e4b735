import type { Range } from './range';
import type { Flat, Rating } from './rating';

/** The numbers that are rolled. A modifier on `roll` reaches the others as well. `evasion` is a dodge or a parry. */
export const ROLLED_QUANTITIES = ['roll', 'initiative', 'attack', 'evasion', 'damage', 'resistance'] as const;

/** The numbers that a ruleset or a request may modify. `defense` is the number that an attack must reach. */
export const MODIFIABLE = [
  ...ROLLED_QUANTITIES,
  'defense',
  'armor',
  'piercing',
  'move',
  'actions',
  'scale',
  'minimum',
  'recovery',
  'skill-price',
  'influence',
  'maneuverability',
  'top-speed',
  'shields',
] as const;

/** A number that modifiers can change. Worn armor stands apart from `armor`, since only it has a weight, and a shield since it must face the blow. */
export type Quantity =
  (typeof MODIFIABLE)[number] | 'worn-armor' | 'shield' | 'spell-points' | 'spell-recovery';

/** What armor is up against. A power's damage is `extranormal` as well as physical or energy. */
export const DAMAGE_TYPES = ['physical', 'energy', 'extranormal'] as const;
export type DamageType = (typeof DAMAGE_TYPES)[number];

/** `penalized` marks a roll whose purpose is not in `penaltyFree`, and `passive` a defense that nobody rolled. */
export type Tag = 'penalized' | 'passive' | DamageType;

export interface Amount {
  /** Dice and pips. */
  readonly rating?: Rating;
  readonly flat?: Flat;
}

/** A change to one number. It is plain data, so exact odds and the simulator follow it with no code of their own. */
export interface Modifier {
  readonly on: Quantity;
  readonly add: Amount;
  /** Multiplies the number as it stands before any modifier. */
  readonly times?: number;
  /** Raises a rating that is lower. */
  readonly atLeast?: Rating;
  /** The id of a trait whose rating is added. `effectsOn` looks it up. */
  readonly diceOf?: string;
  /** The first rank of its effect that counts. */
  readonly fromRank?: number;
  /** Whether it counts once, whatever the rank. */
  readonly once?: boolean;
  /** It applies where each list that is given has a match. */
  readonly when?: {
    readonly trait?: readonly string[];
    readonly range?: readonly Range[];
    readonly tag?: readonly Tag[];
  };
}

/** `act` covers all the others. `hurry` is to move at a pace that takes an action. */
export const ACTIVITIES = ['act', 'move', 'hurry', 'defend', 'cast'] as const;
export type Activity = (typeof ACTIVITIES)[number];

/** Anything that changes numbers or forbids something: a wound, a condition, a piece of gear, a way of attacking. */
export interface Effect {
  /** The reason that people are given for its modifiers. */
  readonly name: string;
  readonly modifiers: readonly Modifier[];
  /** How many times each modifier counts. Once, if left out. */
  readonly rank?: number;
  readonly forbids?: readonly Activity[];
  /** The action that ends it, for a refusal to suggest. */
  readonly endedBy?: string;
}

/** An effect with a single modifier. */
export const modifying = (name: string, on: Quantity, add: Amount, when?: Modifier['when']): Effect => ({
  name,
  modifiers: [{ on, add, when }],
});

/** The condition of a modifier that spares the rolls in `penaltyFree`. */
export const IF_PENALIZED: Modifier['when'] = { tag: ['penalized'] };
