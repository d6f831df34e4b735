import { createHash } from 'node:crypto';
import type { Available } from '../../rules/combat/available';
import type { Encounter } from '../../rules/combat/state/encounter';

/** Names a move by what it does, so that everyone who is offered it in one version of an encounter gets the same id. */
export function moveId({ id, version }: Encounter, { command, body }: Available): string {
  const digest = createHash('sha256')
    .update(`${id} ${command} ${JSON.stringify(body)}`)
    .digest('hex');
  return `${version.toString(36)}-${digest.slice(0, 14)}`;
}
