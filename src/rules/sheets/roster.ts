import { LIMITS } from '../kernel/limits';
import { nameKey } from '../kernel/names';
import { conflict, type Refusal } from '../kernel/refusal';
import { isPlayers } from './find-character';
import type { NewSheet, Sheet } from './sheet';

interface Roster {
  readonly characters: ReadonlyMap<string, Sheet>;
}

/** Refuses sheets that the campaign has no room for. Names may repeat, but an external id may not. */
export function checkRoom({ characters }: Roster, sheets: readonly NewSheet[]): Refusal | undefined {
  const ids = new Set(sheets.map(({ id }) => id));
  const others = [...characters.values()].filter(({ id }) => !ids.has(id));
  if (others.length + sheets.length > LIMITS.characters)
    return conflict(
      'too-many-characters',
      `A campaign may have ${LIMITS.characters} characters and vehicles. Delete some first.`,
    );

  // A vehicle and a character may have the same one.
  const handleOf = ({ vehicle, externalId }: NewSheet): string =>
    `${vehicle ? 'vehicle' : 'character'} already has the externalId "${externalId ?? ''}"`;
  const taken = new Set(others.filter(({ externalId }) => externalId !== null).map(handleOf));
  for (const handle of sheets.filter(({ externalId }) => externalId !== null).map(handleOf)) {
    if (taken.has(handle)) return conflict('external-id-taken', `Another ${handle}.`);
    taken.add(handle);
  }
  return undefined;
}

/** An external id wins over a name that a player chose, so a player may not take such a name as one. */
export function checkExternalId({ characters }: Roster, sheet: NewSheet): Refusal | undefined {
  if (sheet.externalId === null || !isPlayers(sheet, 'externalId')) return undefined;
  const key = nameKey(sheet.externalId);
  const isTaken = [...characters.values()].some(
    (other) => other.owner !== sheet.owner && isPlayers(other, 'name') && nameKey(other.name) === key,
  );
  return isTaken
    ? conflict('external-id-taken', `"${sheet.externalId}" is the name of another player’s character.`)
    : undefined;
}
