import type { Expiry } from '../../sheets/expiry';
import { HELD } from '../../sheets/health';
import type { StoredTotal } from './totals';

/** Something that a combatant has for a while. */
export interface Lasting {
  readonly until: Expiry;
  /** The condition on the sheet that ends with it. */
  readonly condition?: string;
}

/** A dodge or parry that sets the target number. */
export interface Guard extends Lasting, StoredTotal {
  readonly defense: string;
}

export interface Aim extends Lasting {
  readonly target: string | null;
  /** The rounds in a row spent aiming, and the number of the latest. */
  readonly rounds: number;
  readonly latest: number;
}

export interface Hold extends Lasting {
  readonly by: string;
  /** Whether the held can do nothing but try to escape. */
  readonly pins?: boolean;
  /** What it takes to get free of something that holds by itself, such as a net. */
  readonly strength?: number;
  /** The id of the tractor beam that holds a vehicle. */
  readonly beam?: string;
}

/** All that a combatant can have for a while, at most one of each. `expire` ends them, whatever they are. */
export interface LastingSlots {
  readonly guard: Guard | null;
  /** The defense without a roll that it keeps up: a block, or one that raises a static defense. */
  readonly blocking: (Lasting & { readonly defense: string }) | null;
  /** A spell that softens blows. */
  readonly ward: (Lasting & { readonly by: string; readonly amount: number }) | null;
  readonly aim: Aim | null;
  /** The action that it holds. */
  readonly delayed: (Lasting & { readonly trigger: string }) | null;
  /** The grapple that it is held in. */
  readonly hold: Hold | null;
  /** The shock of massive damage, in which it can only defend or move. */
  readonly reeling: Lasting | null;
}

export const NOTHING_LASTING = {
  guard: null,
  blocking: null,
  ward: null,
  aim: null,
  delayed: null,
  hold: null,
  reeling: null,
} as const satisfies Record<keyof LastingSlots, null>;

export const LASTING_SLOTS = Object.keys(NOTHING_LASTING) as readonly (keyof LastingSlots)[];

export const hasLasting = ({ guard, blocking, ward, aim, delayed, hold, reeling }: LastingSlots): boolean =>
  Boolean(guard ?? blocking ?? ward ?? aim ?? delayed ?? hold ?? reeling);

/** An aim is spent by an attack, and is lost if a whole round goes by without aiming. */
export const aimOf = (by: string, aim: Omit<Aim, 'until'>): Aim => ({
  ...aim,
  until: [{ attackBy: by }, { round: aim.latest + 2 }, { outOf: by }],
});

export const holdBy = (by: string): Hold => ({ by, until: [{ outOf: by }], condition: HELD });
