import type { Actor } from '../campaigns/campaign';
import { checkVersion } from '../campaigns/permission';
import { encounterWith } from '../combat/encounter';
import { conflict, forbidden, isRefusal, type Refusal } from '../refusal';
import type { Visibility } from '../rule';
import type { Scene, State } from '../scene';
import { findCharacter } from './find-character';
import { mayCommand, maySee, sheetVisibility } from './ownership';
import type { Sheet } from './sheet';

export function checkCommands(actor: Actor, sheet: Sheet): Refusal | undefined {
  if (mayCommand(actor, sheet)) return undefined;
  const who = maySee(actor, sheet) ? sheet.name : 'This character';
  return sheet.fallen
    ? forbidden('character-fallen', `${who} has fallen to evil, and is the game master's now.`)
    : forbidden('not-your-character', `${who} acts only for its player and the game master.`);
}

export const checkSees = (viewer: Actor, sheet: Sheet): Refusal | undefined =>
  maySee(viewer, sheet)
    ? undefined
    : forbidden('sheet-hidden', 'Only its player and the game master may read a sheet that is not "open".');

/** Names the character that a command is about, and the version of it that the sender saw. */
export interface ForCharacter {
  readonly character: string;
  readonly ifVersion?: number;
}

/** The sheet that a command names, if the sender may act for it. */
export function commanded(scene: Scene, { character, ifVersion }: ForCharacter): Sheet | Refusal {
  const sheet = findCharacter(scene, character);
  if (isRefusal(sheet)) return sheet;
  return checkCommands(scene.actor, sheet) ?? checkVersion(sheet, ifVersion) ?? sheet;
}

/** @param instead what to do about it, as a sentence */
export function checkNotFighting(scene: State, sheet: Sheet, instead: string): Refusal | undefined {
  if (encounterWith(scene.encounters, sheet.id)?.status !== 'running') return undefined;
  return conflict('in-encounter', `${sheet.name} is in a running encounter. ${instead}`);
}

/** As `commanded`, for what must not go around a running fight. */
export function commandedAtPeace(scene: Scene, command: ForCharacter, instead: string): Sheet | Refusal {
  const sheet = commanded(scene, command);
  return isRefusal(sheet) ? sheet : (checkNotFighting(scene, sheet, instead) ?? sheet);
}

/** Points won and spent are said aloud at the table, and show nothing of the sheet. */
export const spokenVisibility = (sheet: Sheet): Visibility =>
  sheet.kind === 'pc' ? 'public' : sheetVisibility(sheet);
