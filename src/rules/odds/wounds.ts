import { inChat } from '../kernel/chat';
import type { Ruleset } from '../rulesets/ruleset';
import { loggedLevel, type WoundTrack } from '../rulesets/wound-track';
import { percent } from './percent';

export interface WoundChance {
  readonly wound: string;
  readonly probability: number;
}

export class WoundTally {
  private readonly byLevel = new Map<string, number>();

  constructor(private readonly track: WoundTrack) {}

  add(wound: string, chance: number): void {
    this.byLevel.set(wound, (this.byLevel.get(wound) ?? 0) + chance);
  }

  /** The chance of each level from the lightest to the worst, without those that cannot happen. */
  chances(outOf = 1): WoundChance[] {
    return this.track.levels
      .map(({ id }) => ({ wound: id, probability: Math.min(1, (this.byLevel.get(id) ?? 0) / outOf) }))
      .filter(({ probability }) => probability > 0);
  }
}

/** `stunned 8.2%, wounded 21.0%` */
export function tellWounds(ruleset: Ruleset, chances: readonly WoundChance[]): string {
  return chances
    .map(({ wound, probability }) => `${inChat(loggedLevel(ruleset, wound).name)} ${percent(probability)}`)
    .join(', ');
}
