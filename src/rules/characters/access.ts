import type { Actor } from '../campaigns/campaign';
import { checkVersion, isGm } from '../campaigns/permission';
import { encounterWith } from '../combat/encounter';
import { LIMITS } from '../limits';
import { nameKey } from '../names';
import { conflict, forbidden, isRefusal, notFound, Refusal } from '../refusal';
import type { Visibility } from '../rule';
import type { Scene, State } from '../scene';
import type { Sheet } from './sheet';

type Owned = Pick<Sheet, 'owner' | 'open'>;

/** The game master commands everyone, and a player their own. */
export const mayCommand = (actor: Actor, { owner }: Owned): boolean =>
  isGm(actor) || (actor.role === 'player' && owner === actor.id);

export const maySee = (viewer: Actor, { owner, open }: Owned): boolean =>
  open || isGm(viewer) || owner === viewer.id;

/** Who may read an entry that shows the numbers of this sheet. */
export const sheetVisibility = ({ open }: Owned): Visibility => (open ? 'public' : 'private');

/** By id, by name, or by external id. A namesake that the sender may not see does not make a name ambiguous. */
export function findCharacter(
  { characters, actor }: Pick<State, 'characters'> & { readonly actor?: Actor },
  typed: string,
): Sheet | Refusal {
  const byId = characters.get(typed);
  if (byId) return byId;
  const key = nameKey(typed);
  const sheets = [...characters.values()];
  const namesakes = sheets.filter(({ name }) => nameKey(name) === key);
  const seen = namesakes.filter((sheet) => !actor || maySee(actor, sheet));
  const named = seen.length > 0 ? seen : namesakes;
  if (named.length > 1)
    return new Refusal('invalid', 'ambiguous-name', `Several characters are called "${typed}". Use an id.`);
  return named[0] ?? sheets.find(({ externalId }) => externalId === typed) ?? noSuchCharacter(typed);
}

const noSuchCharacter = (typed: string): Refusal =>
  notFound(
    'no-such-character',
    `This campaign has no character "${typed.slice(0, LIMITS.labelLength).toWellFormed()}". GET /v1/characters lists them.`,
  );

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
