import type { Versioned } from '../scene';

export interface Combatant {
  /** Its character's id. */
  readonly id: string;
  readonly side: string;
  readonly secret: boolean;
}

export interface Encounter extends Versioned {
  readonly id: string;
  readonly name: string;
  readonly status: 'preparing' | 'running' | 'ended';
  /** In the order of joining. */
  readonly combatants: readonly Combatant[];
}

export const isIn = (encounter: Encounter, character: string): boolean =>
  encounter.combatants.some(({ id }) => id === character);

/** The unfinished encounter that a character is in. It may be lined up for several, and then the running one counts. */
export function encounterWith(
  encounters: ReadonlyMap<string, Encounter>,
  character: string,
): Encounter | undefined {
  const unfinished = [...encounters.values()].filter((one) => one.status !== 'ended' && isIn(one, character));
  return unfinished.find(({ status }) => status === 'running') ?? unfinished[0];
}
