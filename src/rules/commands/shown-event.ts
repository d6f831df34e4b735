import type { CharacterEvent, SheetChange, Subject } from '../sheets/events';
import type { Event } from './events';
import type { JumpMade, RepairTried } from './vehicle-events';

/** The types of the events that say what a command did to a character. */
export type HeadlineType = 'character-created' | Extract<CharacterEvent, { subject: Subject }>['type'];

/** What a summary keeps of an event, where that is less than the event's own type allows. */
export type AbridgedEvent =
  | { readonly type: HeadlineType; readonly character: string }
  | { readonly type: 'clock-advanced'; readonly seconds?: number }
  | Pick<RepairTried, 'type' | 'vehicle' | 'success' | 'minutes' | 'percent'>
  | Pick<JumpMade, 'type' | 'vehicle' | 'outcome' | 'minutes'>;

/** A fight puts its id on the changes that it makes to sheets. */
type ChangeInFight = SheetChange & { readonly encounter: string };

/** An event as any viewer may get it. `npm run openapi` derives the event types of both APIs from this. */
export type ShownEvent = Event | ChangeInFight | AbridgedEvent;
