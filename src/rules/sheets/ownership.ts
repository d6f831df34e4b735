import type { Actor } from '../kernel/campaign';
import type { Visibility } from '../kernel/log';
import { isGm } from '../kernel/permission';
import { forbidden, type Refusal } from '../kernel/refusal';
import type { Sheet } from './sheet';

type Owned = Pick<Sheet, 'owner' | 'open'>;

/** The game master commands everyone, and a player their own. */
export const mayCommand = (actor: Actor, { owner }: Owned): boolean =>
  isGm(actor) || (actor.role === 'player' && owner === actor.id);

export const maySee = (viewer: Actor, { owner, open }: Owned): boolean =>
  open || isGm(viewer) || owner === viewer.id;

/** A player may heal, bless or give to any player character, and to anyone whose sheet they can read. */
export const mayHelp = (actor: Actor, sheet: Sheet): boolean => sheet.kind === 'pc' || maySee(actor, sheet);

/** Who may read an entry that shows the numbers of this sheet. */
export const sheetVisibility = ({ open }: Owned): Visibility => (open ? 'public' : 'private');

export function checkMayCommand(actor: Actor, sheet: Sheet): Refusal | undefined {
  if (mayCommand(actor, sheet)) return undefined;
  const who = maySee(actor, sheet) ? sheet.name : `This ${sheet.vehicle ? 'vehicle' : 'character'}`;
  return sheet.fallen
    ? forbidden('character-fallen', `${who} has fallen to evil, and is the game master's now.`)
    : forbidden('not-your-character', `${who} acts only for its player and the game master.`);
}

export const checkSees = (viewer: Actor, sheet: Sheet): Refusal | undefined =>
  maySee(viewer, sheet)
    ? undefined
    : forbidden('sheet-hidden', 'Only its player and the game master may read a sheet that is not "open".');
