import type { PrintedModifier, RollSpec } from '../../dice/roll';
import type { Range } from '../../rulesets/range';
import type { Attempt } from '../../sheets/attempt';
import type { Cast } from '../../sheets/powers/power';
import type { WeaponItem, WeaponUse } from '../../sheets/weapons';
import { NONE } from './prompt';
import type { RolledTotal, Total } from './totals';

/** The part of an attack that is the same for all its targets. It is settled before any die is thrown. */
export interface Attack {
  readonly attacker: string;
  /** The id of the attacker's gear, or `unarmed`. Only in revision 1 is it a copy of the weapon as it strikes. */
  readonly weapon: string | WeaponItem;
  readonly use: WeaponUse;
  readonly allOut: boolean;
  readonly calledShot: string | null;
  /** The one roll to hit. */
  readonly attempt: Attempt;
  /** The power that stands in for a weapon, if one does. */
  readonly cast?: Cast;
}

/** Where one target of an attack stands. */
export interface Against {
  readonly target: string;
  readonly range: Range;
  /** A percentage. */
  readonly cover: number;
}

/** A defense that has passed its checks. A block rolls nothing until there is a blow to block. */
export type DefensePlan = { readonly id: string; readonly full: boolean } & (
  | { readonly kind: 'evade'; readonly spec: RollSpec }
  | { readonly kind: 'block' | 'static' }
  | { readonly kind: 'spell'; readonly spec: RollSpec; readonly difficulty: number }
);

/** What stands between an attack and one target. */
export interface Protection {
  /** A dodge or parry made against this very attack, which points can still raise. */
  readonly evasion: RolledTotal | null;
  readonly block: string | null;
  readonly ward: number;
}

export const UNPROTECTED: Protection = { evasion: null, block: null, ward: 0 };

/** Someone who may protect another with a spell, and the spell if it has been chosen. */
export interface Caster {
  readonly who: string;
  readonly given: DefensePlan | null;
}

/** A target until the attack has hit or missed it. */
export interface Defender extends Against {
  /** The defense that it is about to make. Null until it has chosen, and `none` once it has nothing more to make. */
  readonly given: DefensePlan | typeof NONE | null;
  /** The allies who have yet to protect it. */
  readonly casters: readonly Caster[];
  readonly protection: Protection;
}

/** A target that the attack has hit. */
export interface Victim extends Against {
  /** What a block and a spell take off the damage. */
  readonly stopped: number;
  readonly resistance: Total;
  /** What a resistance that was not rolled is made of, if of more than one thing. */
  readonly reasons?: readonly PrintedModifier[];
}
