import type { Versioned } from '../scene';

export interface Encounter extends Versioned {
  readonly id: string;
  readonly status: 'preparing' | 'running' | 'ended';
}
