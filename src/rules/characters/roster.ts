import { findMember } from '../campaigns/members';
import { isGm } from '../campaigns/permission';
import { LIMITS } from '../limits';
import { nameKey } from '../names';
import { conflict, forbidden, invalid, isRefusal, type Refusal } from '../refusal';
import type { Scene, State } from '../scene';
import { isPlayers } from './find-character';
import type { NewSheet } from './sheet';

/**
 * The id of the member who is to play a character. A player's own characters are theirs, and a game master's nobody's.
 * @param typed a member's id, name or external id
 */
export function ownerFor(
  { actor, members }: Scene,
  typed: string | null | undefined,
): string | null | Refusal {
  if (typed === undefined) return isGm(actor) ? null : actor.id;
  const member = typed === null ? null : findMember(members, typed);
  if (!isGm(actor) && (isRefusal(member) || member?.id !== actor.id))
    return forbidden('gm-only', 'Only the game master may give a character to someone else.');
  if (isRefusal(member)) return invalid('unknown-owner', '/owner', member.detail);
  if (member?.role === 'spectator')
    return invalid('unknown-owner', '/owner', `${member.name} is a spectator, and cannot play a character.`);
  return member?.id ?? null;
}

/** Whether the campaign has room for these sheets. Names may repeat, but an external id may not. */
export function checkRoom(
  { characters }: Pick<State, 'characters'>,
  sheets: readonly NewSheet[],
): Refusal | undefined {
  const ids = new Set(sheets.map(({ id }) => id));
  const others = [...characters.values()].filter(({ id }) => !ids.has(id));
  if (others.length + sheets.length > LIMITS.characters)
    return conflict(
      'too-many-characters',
      `A campaign may have ${LIMITS.characters} characters. Delete some first.`,
    );

  const taken = new Set(others.map(({ externalId }) => externalId));
  for (const { externalId } of sheets) {
    if (externalId !== null && taken.has(externalId))
      return conflict('external-id-taken', `Another character already has the externalId "${externalId}".`);
    taken.add(externalId);
  }
  return undefined;
}

/** An external id wins over a name that a player chose, so a player may not take such a name as one. */
export function checkExternalId(
  { characters }: Pick<State, 'characters'>,
  sheet: NewSheet,
): Refusal | undefined {
  if (sheet.externalId === null || !isPlayers(sheet, 'externalId')) return undefined;
  const key = nameKey(sheet.externalId);
  const isTaken = [...characters.values()].some(
    (other) => other.owner !== sheet.owner && isPlayers(other, 'name') && nameKey(other.name) === key,
  );
  return isTaken
    ? conflict('external-id-taken', `"${sheet.externalId}" is the name of another player’s character.`)
    : undefined;
}
