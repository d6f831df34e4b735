import { nodeCrypto } from '../../platform/runtime/node-crypto';
import type { Available } from '../../rules/combat/available';
import type { Encounter } from '../../rules/combat/state/encounter';

/** Names a move by what it does, so that everyone who is offered it in one version of an encounter gets the same id. */
export function moveId({ id, version }: Encounter, { command, body }: Available): string {
  const digest = nodeCrypto.sha256Hex(`${id} ${command} ${JSON.stringify(body)}`);
  return `${version.toString(36)}-${digest.slice(0, 14)}`;
}
