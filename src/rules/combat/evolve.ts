import type { Event } from '../events';
import type { Encounter } from './encounter';

/** Gives back the same object for an event that does not change it. */
export function evolveEncounter(encounter: Encounter | undefined, _event: Event): Encounter | undefined {
  return encounter;
}
