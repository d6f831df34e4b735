import type { EncounterEvent, Happening } from '../combat/state/events';
import type { LogEvent } from '../kernel/log';
import type { CharacterEvent } from '../sheets/events';
import type { CampaignEvent } from './campaign/events';
import type { ResolutionEvent } from './roll/events';
import type { VehicleEvent } from './vehicle-events';

/**
 * Something that happened, in the past tense. An event with a `character` id goes to that sheet, and one with an
 * `encounter` id to that encounter; the log can be searched by both. A happening without an `encounter` is
 * of a power or an effect outside a fight. There, an event of a vehicle's sheet has its id as `vehicle`.
 */
export type Event =
  CampaignEvent | CharacterEvent | EncounterEvent | Happening | ResolutionEvent | LogEvent | VehicleEvent;

/** The entries that these events open to every member. */
export const revealedBy = (events: readonly Event[]): number[] => [
  ...new Set(events.flatMap((event) => (event.type === 'entries-revealed' ? event.indexes : []))),
];

export function characterOf(event: Event): string | undefined {
  return 'character' in event && typeof event.character === 'string' ? event.character : undefined;
}

export function encounterOf(event: Event): string | undefined {
  return 'encounter' in event && typeof event.encounter === 'string' ? event.encounter : undefined;
}

export function eventOf<Type extends Event['type']>(
  events: readonly Event[],
  type: Type,
): Extract<Event, { type: Type }> | undefined {
  return events.find((event): event is Extract<Event, { type: Type }> => event.type === type);
}
