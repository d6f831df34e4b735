import type { Range } from '../rulesets/range';

export const TACTICS = ['plain', 'cautious', 'aggressive', 'heroic'] as const;
export type Tactics = (typeof TACTICS)[number];

export const TARGETS = ['random', 'weakest', 'first'] as const;
export type Targets = (typeof TARGETS)[number];

export const FLEES = ['never', 'hurt', 'losing', 'hurt-or-losing'] as const;
export type Flees = (typeof FLEES)[number];

/** How one combatant fights. */
export interface Conduct {
  readonly tactics: Tactics;
  readonly targets: Targets;
  /** The range at which the combatant shoots, where no distance says otherwise. */
  readonly range: Range;
  /** How far from its foes it begins. With null for everyone, nobody has a position and every weapon reaches. */
  readonly distance: number | null;
  /** The percentage that it has against shots and throws. */
  readonly cover: number;
  readonly flees: Flees;
  /** Whether it casts, and switches options on. */
  readonly usesPowers: boolean;
}

export const USUAL_CONDUCT: Conduct = {
  tactics: 'cautious',
  targets: 'random',
  range: 'short',
  distance: null,
  cover: 0,
  flees: 'never',
  usesPowers: true,
};

export const NERVES: Readonly<Record<Flees, { whenHurt: boolean; whenLosing: boolean }>> = {
  never: { whenHurt: false, whenLosing: false },
  hurt: { whenHurt: true, whenLosing: false },
  losing: { whenHurt: false, whenLosing: true },
  'hurt-or-losing': { whenHurt: true, whenLosing: true },
};

export const HABITS: Readonly<Record<Tactics, { defends: boolean; attacksTwice: boolean; spends: boolean }>> =
  {
    plain: { defends: false, attacksTwice: false, spends: false },
    cautious: { defends: true, attacksTwice: false, spends: false },
    aggressive: { defends: false, attacksTwice: true, spends: false },
    heroic: { defends: true, attacksTwice: false, spends: true },
  };
