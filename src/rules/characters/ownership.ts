import type { Actor } from '../campaigns/campaign';
import { isGm } from '../campaigns/permission';
import type { Visibility } from '../rule';
import type { Sheet } from './sheet';

type Owned = Pick<Sheet, 'owner' | 'open'>;

/** The game master commands everyone, and a player their own. */
export const mayCommand = (actor: Actor, { owner }: Owned): boolean =>
  isGm(actor) || (actor.role === 'player' && owner === actor.id);

export const maySee = (viewer: Actor, { owner, open }: Owned): boolean =>
  open || isGm(viewer) || owner === viewer.id;

/** Who may read an entry that shows the numbers of this sheet. */
export const sheetVisibility = ({ open }: Owned): Visibility => (open ? 'public' : 'private');
