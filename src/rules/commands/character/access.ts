import { isFighting } from '../../combat/state/encounter';
import type { Visibility } from '../../kernel/log';
import { checkVersion, isGm } from '../../kernel/permission';
import { conflict, forbidden, invalid, isRefusal, type Refusal } from '../../kernel/refusal';
import { findCharacter } from '../../sheets/find-character';
import { checkMayCommand, sheetVisibility } from '../../sheets/ownership';
import type { Sheet } from '../../sheets/sheet';
import { findMember } from '../campaign/members';
import type { CampaignState, Scene } from '../scene';

/** Names the character that a command is about, and the version of it that the sender saw. */
export interface ForCharacter {
  readonly character: string;
  readonly ifVersion?: number;
}

/** The sheet that a command names, if the sender may act for it. */
export function commanded(scene: Scene, { character, ifVersion }: ForCharacter): Sheet | Refusal {
  const sheet = findCharacter(scene, character);
  if (isRefusal(sheet)) return sheet;
  return checkMayCommand(scene.actor, sheet) ?? checkVersion(sheet, ifVersion) ?? sheet;
}

/** @param instead what to do about it, as a sentence */
export function checkNotFighting(scene: CampaignState, sheet: Sheet, instead: string): Refusal | undefined {
  if (!isFighting(scene.encounters, sheet.id)) return undefined;
  return conflict('in-encounter', `${sheet.name} is in a running encounter. ${instead}`);
}

/** The sheet that the sender commands. It is refused while in a running fight, whose own commands must be used. */
export function commandedAtPeace(scene: Scene, command: ForCharacter, instead: string): Sheet | Refusal {
  const sheet = commanded(scene, command);
  return isRefusal(sheet) ? sheet : (checkNotFighting(scene, sheet, instead) ?? sheet);
}

/** Points won and spent are said aloud at the table, and show nothing of the sheet. */
export const spokenVisibility = (sheet: Sheet): Visibility =>
  sheet.kind === 'pc' ? 'public' : sheetVisibility(sheet);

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
