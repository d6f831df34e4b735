import type { Caller, Credentials } from '../../platform/auth/caller';
import { wrongKey } from '../../platform/auth/identity';

/**
 * A member who is acted as stays the same one for as long as a stream lasts, whoever takes their name. An app's key is
 * checked afresh each time, so the member that it was found to be is left out.
 */
export function lastingCredentials({ credentials, via, actor }: Caller): Credentials {
  if (!credentials) throw wrongKey();
  return { keyHash: credentials.keyHash, actAs: via && actor.id };
}
