import type { Versioned } from '../scene';

export interface Sheet extends Versioned {
  readonly id: string;
  readonly name: string;
  readonly externalId: string | null;
  readonly kind: 'pc' | 'npc';
  /** The member who plays it. */
  readonly owner: string | null;
  /** Whether every member may read the sheet. */
  readonly open: boolean;
}
