import type { Actor } from '../../rules/kernel/campaign';
import type { Settings } from '../config/settings';
import type { Access } from '../http/operation';
import { Problem } from '../problems/problem';

/** Tells whether an operation is about the whole service, and not about one campaign. */
export const isServiceWide = (access: Access): boolean =>
  ['signup', 'founder', 'operator', 'app', 'admin'].includes(access);

/** Whether an operation is only for the admin key, or for that and apps' keys. */
const isReserved = (access: Access, { adminKey }: Settings): boolean =>
  access === 'admin' || (adminKey !== undefined && isServiceWide(access));

export function memberDenial(actor: Actor, access: Access, settings: Settings): Problem | undefined {
  if (isReserved(access, settings))
    return new Problem(403, 'admin-only', 'This needs the admin key, not a member’s key.');
  if (access === 'gm' && actor.role !== 'gm')
    return new Problem(403, 'gm-only', 'Only the game master may do this.');
  if (actor.role === 'spectator' && (access === 'player' || access === 'roller'))
    return new Problem(403, 'spectator', 'A spectator may only watch.');
  return undefined;
}
