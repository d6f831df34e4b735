import type { Actor } from '../../rules/kernel/campaign';
import type { Settings } from '../config/settings';
import { type Access, isServiceWide } from '../http/operation';
import { Problem, unauthorized } from '../problems/problem';

/** Whether an operation is only for the admin key, or for that and apps' keys. */
const isReserved = (access: Access, { adminKey }: Settings): boolean =>
  access === 'admin' || access === 'app' || (adminKey !== undefined && isServiceWide(access));

export function memberDenial(actor: Actor, access: Access, settings: Settings): Problem | undefined {
  if (isReserved(access, settings))
    return new Problem(403, 'admin-only', 'This needs the admin key, not a member’s key.');
  if (access === 'gm' && actor.role !== 'gm')
    return new Problem(403, 'gm-only', 'Only the game master may do this.');
  if (actor.role === 'spectator' && (access === 'player' || access === 'roller'))
    return new Problem(403, 'spectator', 'A spectator may only watch.');
  return undefined;
}

/** Judges an app's key that names no campaign. Its rolls never fall into the public log. */
export function appDenial(access: Access, actsAs: boolean, settings: Settings): Problem | undefined {
  if (access === 'founder' || access === 'app' || (access === 'anyone' && !actsAs)) return undefined;
  if (!isServiceWide(access))
    return unauthorized(
      'campaign-required',
      'With an app’s key, name the campaign: send "Campaign: <its id or externalId>".',
    );
  return isReserved(access, settings)
    ? new Problem(403, 'admin-only', 'This needs the admin key, not an app’s key.')
    : undefined;
}

/** Judges a request with the admin key, or with none. */
export function outsiderDenial(
  access: Access,
  { isAdmin, namesMember }: { readonly isAdmin: boolean; readonly namesMember: boolean },
  settings: Settings,
): Problem | undefined {
  if (!namesMember && isServiceWide(access))
    return isAdmin || !isReserved(access, settings)
      ? undefined
      : unauthorized(
          'admin-key-required',
          'This needs the key that the operator sets as ADMIN_KEY, sent as "Authorization: Bearer <key>".',
        );
  if (!namesMember && (access === 'anyone' || (access === 'roller' && settings.publicRolls)))
    return undefined;
  return unauthorized(
    'key-required',
    'This needs a member’s key, sent as "Authorization: Bearer <key>". POST /v1/campaigns gives the first one.',
  );
}
