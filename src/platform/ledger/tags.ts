import type { EntryBody } from '../../proof/entry';
import { characterOf, encounterOf } from '../../rules/commands/events';
import { vehicleOf } from '../../rules/commands/vehicle-events';
import { nameKey } from '../../rules/kernel/names';

/** The words that the log can be searched by. */
export const tags = {
  character: (id: string): string => `c:${id}`,
  /** Marks an entry in which the character rolled, and was not only affected. */
  roller: (id: string): string => `r:${id}`,
  encounter: (id: string): string => `e:${id}`,
  /** A label is truncated, because normalizing can lengthen text past what an index takes. */
  label: (label: string): string => `l:${nameKey(label).slice(0, 400).toWellFormed()}`,
};

export function tagsOf({ rolls, events }: EntryBody): Set<string> {
  const found = new Set<string>();
  for (const { character, encounter, label } of rolls) {
    if (character) found.add(tags.character(character.id)).add(tags.roller(character.id));
    if (encounter) found.add(tags.encounter(encounter));
    if (label) found.add(tags.label(label));
  }
  for (const event of events) {
    const [character, encounter] = [characterOf(event) ?? vehicleOf(event), encounterOf(event)];
    if (character) found.add(tags.character(character));
    if (encounter) found.add(tags.encounter(encounter));
  }
  return found;
}
