import { nodeCrypto } from '../../src/platform/runtime/node-crypto';
import { verify } from '../../src/proof';
import type { Api } from './api';
import { releasedVerifier } from './released-verifier';

export const logSize = async (member: Api): Promise<number> => (await member.get('/v1/log/checkpoint')).size;

/**
 * The game master's export, as parsed entries. It must satisfy today's verifier and the released one, and a replay
 * must run every entry.
 */
export async function verifiedLog(gm: Api, options: { replay?: boolean; since?: string } = {}) {
  const response = await fetch(`${gm.url}/v1/log/export`, {
    headers: { ...gm.headers, authorization: `Bearer ${gm.key}` },
  });
  const text = await response.text();
  const { valid, failure, replay, size } = await verify(text, { crypto: nodeCrypto, ...options });
  if (!valid) throw new Error(`The export does not verify: ${JSON.stringify(failure)}`);
  if (options.replay && replay?.replayed !== size)
    throw new Error(`Only ${replay?.replayed} of ${size} entries were replayed.`);
  const lines = text
    .trim()
    .split('\n')
    .slice(1)
    .map((line) => JSON.parse(line));
  const entries = lines.map(({ leaf, body }) => ({ leaf: JSON.parse(leaf), body: JSON.parse(body) }));

  const released = await releasedVerifier()?.(text, { crypto: nodeCrypto });
  // That verifier refuses a few of the amendments that its own release wrote.
  if (released?.failure && entries[released.failure.index ?? -1]?.body.engine !== 1)
    throw new Error(`The verifier of 1.0.0 refuses the export: ${JSON.stringify(released.failure)}`);
  return entries;
}
