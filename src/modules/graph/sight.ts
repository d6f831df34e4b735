import type { StoredEntry } from '../../platform/ledger/log-entry';
import { tags } from '../../platform/ledger/tags';
import { editCharacter } from '../../rules/commands/character/edit';
import { characterOf, type Event, eventOf } from '../../rules/commands/events';
import { asSheetEvent } from '../../rules/commands/vehicle-events';
import { editVehicle } from '../../rules/commands/vehicle/life';
import type { Actor } from '../../rules/kernel/campaign';
import { maySee } from '../../rules/sheets/ownership';
import type { NewSheet } from '../../rules/sheets/sheet';
import type { NodeLoader } from './node-loader';

// A viewer is told that a thing is gone only if they could see it before, because its id may be a secret itself.

const EDITS_PER_SEARCH = 100;

/** Tells whether an event makes a sheet that the viewer may see, or opens one to them. */
export function grantsSight(viewer: Actor, event: Event): boolean {
  if (event.type === 'character-created') return maySee(viewer, event.sheet);
  return event.type === 'character-edited' && maySee(viewer, { open: false, owner: null, ...event.changes });
}

/** Tells whether an event may take a sheet or an encounter out of someone's sight. */
export function mayEndSight(event: Event): boolean {
  if (event.type === 'character-edited') return 'open' in event.changes || 'owner' in event.changes;
  if (event.type === 'encounter-edited') return event.fields.includes('draft');
  return ['character-deleted', 'character-fell', 'encounter-deleted'].includes(event.type);
}

/** Every entry of a draft says that it is one, so the encounter's entry before this one tells. */
export async function sawEncounterBefore(load: NodeLoader, id: string, before: number): Promise<boolean> {
  const { entries } = await load.search({ tags: [tags.encounter(id)], before, newestFirst: true, limit: 1 });
  return entries.some(({ body }) => !eventOf(body.events, 'secrets-kept')?.draft);
}

/** Works out from a sheet's creation and its edits whether the viewer could see it before an entry. */
export async function sawSheetBefore(
  load: NodeLoader,
  viewer: Actor,
  id: string,
  before: number,
): Promise<{ type: 'Character' | 'Vehicle'; wasSeen: boolean }> {
  const filter = { tags: [tags.character(id)], before };
  const eventsIn = (entries: readonly StoredEntry[]): Event[] =>
    entries.flatMap(({ body }) => body.events.map(asSheetEvent)).filter((event) => characterOf(event) === id);

  const first = await load.search({ ...filter, limit: 1 });
  const created = eventOf(eventsIn(first.entries), 'character-created')?.sheet;
  if (!created) return { type: 'Character', wasSeen: false };

  const { kind } = created.vehicle ? editVehicle : editCharacter;
  let sheet: NewSheet = created;
  for (let after = -1, more = true; more;) {
    const edits = await load.search({ ...filter, kind, after, limit: EDITS_PER_SEARCH });
    for (const event of eventsIn(edits.entries))
      if (event.type === 'character-edited') sheet = { ...sheet, ...event.changes };
    after = edits.entries.at(-1)?.index ?? before;
    ({ more } = edits);
  }
  return { type: created.vehicle ? 'Vehicle' : 'Character', wasSeen: maySee(viewer, sheet) };
}
