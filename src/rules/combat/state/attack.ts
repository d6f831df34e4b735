import type { RollSpec } from '../../dice/roll';
import type { Range } from '../../rulesets/range';
import type { WeaponItem, WeaponUse } from '../../sheets/weapons';

/** An attack as it was declared. Everything here is settled before any die, and nothing in this file throws one. */
export interface Strike {
  readonly attacker: string;
  readonly target: string;
  /** The id of the attacker's gear, or `unarmed`. Only in revision 1 is it a copy of the weapon as it strikes. */
  readonly weapon: string | WeaponItem;
  readonly use: WeaponUse;
  readonly range: Range;
  /** A percentage. */
  readonly cover: number;
  readonly allOut: boolean;
  readonly calledShot: string | null;
  readonly attempt: Attempt;
}

/** A defense that has passed its checks. A block rolls nothing until there is a blow to block. */
export type DefensePlan = { readonly id: string; readonly full: boolean } & (
  | { readonly kind: 'evade'; readonly spec: RollSpec }
  | { readonly kind: 'block' }
  | { readonly kind: 'spell'; readonly spec: RollSpec; readonly difficulty: number }
);

/** A roll, or null where luck buys the success without one. */
export type Attempt = RollSpec | null;
