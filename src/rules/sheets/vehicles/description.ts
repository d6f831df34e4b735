import type { GearDescription, HealthDescription, SheetEdit } from '../creation/description';
import type { Health } from '../sheet';

export interface MountedWeaponDescription extends Pick<
  GearDescription,
  | 'name'
  | 'custom'
  | 'quantity'
  | 'notes'
  | 'damage'
  | 'skill'
  | 'range'
  | 'melee'
  | 'ammo'
  | 'energy'
  | 'scale'
  | 'blast'
> {
  /** Any of fore, aft, port and starboard, or `turret` for all of them. */
  readonly arcs?: readonly string[];
  readonly fireControl?: string;
  readonly difficulty?: number;
  readonly every?: number;
  readonly tractor?: boolean;
}

/** The shields of each quarter, as a rating or a count of pips. */
export type ArcsDescription = Readonly<Record<string, unknown>>;

export interface VehicleHealthDescription extends Pick<HealthDescription, 'wound' | 'conditions'> {
  /** Replaces what each of these parts has lost. */
  readonly damaged?: Health['damaged'];
}

/** What to change on a vehicle. A list replaces the old list. */
export interface VehicleEdit extends Pick<SheetEdit, 'name' | 'externalId' | 'open' | 'scale' | 'notes'> {
  readonly class?: string;
  readonly skill?: string | null;
  /** A distance, or a rating where Move is in dice. */
  readonly move?: number | string;
  readonly drawn?: number | null;
  readonly toughness?: string;
  readonly armor?: string;
  readonly maneuverability?: string;
  readonly shields?: string;
  readonly arcs?: ArcsDescription;
  readonly seats?: number | null;
  readonly crew?: number | null;
  readonly enclosed?: boolean;
  /** Turning it on or off changes the Maneuverability and the price, unless they are given too. */
  readonly hover?: boolean;
  readonly drive?: number | null;
  readonly bonuses?: GearDescription['bonuses'];
  readonly weapons?: readonly MountedWeaponDescription[];
  readonly price?: number | null;
  readonly cost?: number | null;
  readonly health?: VehicleHealthDescription;
}

/** A vehicle as people write one. With a `template`, the rest revises it. */
export interface VehicleDescription extends VehicleEdit {
  readonly name: string;
  readonly template?: string;
}
