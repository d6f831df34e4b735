import type { Range } from './range';
import type { Flat, Rating } from './rating';

/** The numbers that are rolled. A modifier on `roll` reaches the other four as well. */
export const ROLLED_QUANTITIES = ['roll', 'attack', 'defense', 'damage', 'resistance'] as const;
export type RolledQuantity = (typeof ROLLED_QUANTITIES)[number];

/** A number that modifiers can change. `target-number` is that of an attack on whoever has the effect. */
export type Quantity = RolledQuantity | 'target-number' | 'armor' | 'move' | 'spell-points';

/** `penalized` marks a roll whose purpose is not in `penaltyFree`. The others say what armor is up against. */
export type Tag = 'penalized' | 'physical' | 'energy';

export interface Amount {
  /** Dice and pips. */
  readonly rating?: Rating;
  readonly flat?: Flat;
}

/** A change to one number. It is plain data, so exact odds and the simulator follow it with no code of their own. */
export interface Modifier {
  readonly on: Quantity;
  readonly add: Amount;
  /** It applies where each list that is given has a match. */
  readonly when?: {
    readonly trait?: readonly string[];
    readonly range?: readonly Range[];
    readonly tag?: readonly Tag[];
  };
}

/** `hurry` is to move at a pace that takes an action. */
export type Activity = 'act' | 'move' | 'hurry';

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
