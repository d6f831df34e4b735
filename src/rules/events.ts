import type { CampaignEvent } from './campaigns/events';
import type { CharacterEvent } from './characters/events';
import type { EncounterEvent } from './combat/events';
import type { ResolutionEvent } from './resolution/events';

/** Events about the log itself. */
export type LogEvent =
  | { readonly type: 'entries-revealed'; readonly indexes: readonly number[] }
  | { readonly type: 'entries-undone'; readonly indexes: readonly number[] };

/**
 * Something that happened, in the past tense. An event with a `character` id goes to that sheet, and one with an
 * `encounter` id to that encounter; the log can be searched by both.
 */
export type Event = CampaignEvent | CharacterEvent | EncounterEvent | ResolutionEvent | LogEvent;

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
