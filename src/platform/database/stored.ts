import type { EntryBody } from '../../proof/entry';
import type { Encounter } from '../../rules/combat/state/encounter';
import { upcastEncounter, upcastEvents, upcastSheet } from '../../rules/commands/upcast';
import type { Sheet } from '../../rules/sheets/sheet';

// Any release may have written a row, so stored JSON is read through these functions, which upcast it.

export const readSheet = (text: string): Sheet => upcastSheet(JSON.parse(text) as Sheet);

export const readEncounter = (text: string): Encounter => upcastEncounter(JSON.parse(text) as Encounter);

export function readBody(text: string): EntryBody {
  const body = JSON.parse(text) as EntryBody;
  return { ...body, events: upcastEvents(body.events, body.engine) };
}
