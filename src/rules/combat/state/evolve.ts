import { type Encounter, newEncounter } from './encounter';
import type { EncounterEvent } from './events';

/** Gives back the same object for an event that does not change it. */
export function evolveEncounter(
  encounter: Encounter | undefined,
  event: EncounterEvent,
): Encounter | undefined {
  if (event.type === 'encounter-created') return newEncounter(event.encounter, event.name, event.prompts);
  if (!encounter || event.type === 'encounter-deleted') return undefined;
  const { combatants } = encounter;
  switch (event.type) {
    case 'encounter-changed':
      return { ...encounter, ...event.changes };
    case 'combatant-added':
      return { ...encounter, combatants: combatants.toSpliced(event.position, 0, event.state) };
    case 'combatant-removed':
      return { ...encounter, combatants: combatants.filter(({ id }) => id !== event.combatant) };
    case 'combatant-changed':
      return {
        ...encounter,
        combatants: combatants.map((one) =>
          one.id === event.combatant ? { ...one, ...event.changes } : one,
        ),
      };
    default:
      return encounter;
  }
}
