import type { ModifierFields } from '../../dice/request';
import type { PrintedModifier, RollSpec } from '../../dice/roll';
import type { Range } from '../../rulesets/range';
import type { Arc } from '../../rulesets/schema/vehicle-stats';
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
  /** The vehicle that the weapon is mounted on. */
  readonly from?: string;
  /** How many of its guns fire, and how many doublings of them count for the damage. */
  readonly guns?: number;
  readonly doublings?: number;
  readonly use: WeaponUse;
  readonly allOut: boolean;
  readonly calledShot: string | null;
  /** The one roll to hit. */
  readonly attempt: Attempt;
  /** The power that stands in for a weapon, if one does. */
  readonly cast?: Cast;
  /** The ids of its attack options, each as often as it is taken. */
  readonly options?: readonly string[];
  /** Whether its weapon is set to stun. */
  readonly stun?: boolean;
  readonly damageModifiers?: readonly ModifierFields[];
  /** The combined attack that it is part of, as that stands before it. */
  readonly combined?: Combined;
}

/** An attack, and the target that it is aimed at. */
export interface PlannedAttack {
  readonly attack: Attack;
  readonly against: Against;
}

/** Attacks on one target, which resists the sum of their damage once. */
export interface Combined {
  readonly damage: number;
  /** The latest of them to hit, which says what kind of damage the sum is. */
  readonly hit: PlannedAttack | null;
  readonly rest: readonly PlannedAttack[];
}

/** Where one target of an attack stands. */
export interface Against {
  readonly target: string;
  readonly range: Range;
  /** A percentage. */
  readonly cover: number;
  /** The zone of a blast that it stands in, from 1. The very centre is 0. */
  readonly zone?: number;
  /** What the damage of a power loses on the way from its centre. */
  readonly faded?: number;
  /** The quarter of a ship that the attack comes at; the fore by default. */
  readonly arc?: Arc;
  /** Whether it spends a fate point on its resistance. */
  readonly fate?: boolean;
  /** How far the attack went over its target number, once that is known. */
  readonly margin?: number;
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
  /** The id of that defense. */
  readonly defense?: string;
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
  /** The part of the damage that reaches it, if not all. */
  readonly share?: number;
  /** What a block and a spell take off the damage. */
  readonly stopped: number;
  /** The part of the damage that is owed to a difference in size, which those aboard a vehicle are spared. */
  readonly oversize?: number;
  /** The damage past a ship's shields that would drop them, if any met the blow. */
  readonly overload?: number;
  readonly resistance: Total;
  /** What a resistance that was not rolled is made of, if of more than one thing. */
  readonly reasons?: readonly PrintedModifier[];
}

export const undefended = (against: Against): Defender => ({
  given: null,
  casters: [],
  protection: UNPROTECTED,
  ...against,
});
