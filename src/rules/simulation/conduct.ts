import type { Range } from '../rulesets/range';

export const TACTICS = ['plain', 'cautious', 'aggressive', 'heroic'] as const;
export type Tactics = (typeof TACTICS)[number];

export const TARGETS = ['random', 'weakest', 'first'] as const;
export type Targets = (typeof TARGETS)[number];

/** How one combatant fights. */
export interface Conduct {
  readonly tactics: Tactics;
  readonly targets: Targets;
  /** The range at which the combatant shoots and throws. A hand weapon always reaches. */
  readonly range: Range;
  /** The percentage that it has against shots and throws. */
  readonly cover: number;
}

export const USUAL_CONDUCT: Conduct = { tactics: 'cautious', targets: 'random', range: 'short', cover: 0 };

export const HABITS: Readonly<Record<Tactics, { defends: boolean; attacksTwice: boolean; spends: boolean }>> =
  {
    plain: { defends: false, attacksTwice: false, spends: false },
    cautious: { defends: true, attacksTwice: false, spends: false },
    aggressive: { defends: false, attacksTwice: true, spends: false },
    heroic: { defends: true, attacksTwice: false, spends: true },
  };
