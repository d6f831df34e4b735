import type { Die, Pool } from './pool';

export const SOURCES = ['committed', 'seed', 'entered'] as const;
export type Source = (typeof SOURCES)[number];

/** A bonus or penalty as people write it (`+1D`, `-2`), and why it applies. */
export interface PrintedModifier {
  readonly value: string;
  readonly reason: string;
}

/** Where a roll is in the log: its entry, and its position among that entry's rolls. */
export interface RollRef {
  readonly index: number;
  readonly roll: number;
}

/** Everything about a roll that is settled before a die is thrown. An optional field is absent, never empty. */
export interface RollSpec {
  readonly ruleset: string;
  readonly purpose: string;
  /** What is rolled after modifiers, such as `4D+2`. */
  readonly code: string;
  readonly pool: Pool;
  readonly bonus: number;
  readonly modifiers?: readonly PrintedModifier[];
  /** Points spent on it, by kind, counted over all its amendments. */
  readonly points?: Readonly<Record<string, number>>;
  /** The least that it may total. A roll that falls short is given the difference, `added`, as a bonus. */
  readonly least?: { readonly total: number; readonly reason: string; readonly added?: number };
  /** The places, in its roller's list, of the options that were switched on for it. */
  readonly using?: readonly number[];
  readonly notes?: readonly string[];
  readonly label?: string;
  /** Who rolls, with the name they had then. A combatant's id is its character's. */
  readonly character?: { readonly id: string; readonly name: string };
  /** The name of the attribute, skill or specialization rolled. */
  readonly trait?: string;
  readonly encounter?: string;
  readonly amends?: RollRef;
}

/** A roll as the log keeps it. */
export interface Roll extends RollSpec {
  readonly source: Source;
  readonly dice: readonly Die[];
  readonly total: number;
  readonly complication: boolean;
}

export interface PresetDice {
  /** Real dice in draw order, which `checkFaces` has passed. */
  readonly faces?: readonly number[];
  /** The dice of the amended roll that stay on the table. A reroll carries none. */
  readonly carry?: readonly Die[];
}

/** The only way to a random number. */
export interface Dice {
  roll(spec: RollSpec, preset?: PresetDice): Roll;
  /** Everything rolled so far, in order: a roll's position here is its position in the entry. */
  readonly rolls: readonly Roll[];
}
