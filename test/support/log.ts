import { verify } from '../../src/proof';
import { nodeCrypto } from '../../src/platform/node-crypto';
import type { Api } from './api';

export const logSize = async (member: Api): Promise<number> => (await member.get('/v1/log/checkpoint')).size;

/** The game master's export, which must verify, as parsed entries. */
export async function verifiedLog(gm: Api, options: { replay?: boolean; since?: string } = {}) {
  const response = await fetch(`${gm.url}/v1/log/export`, { headers: { authorization: `Bearer ${gm.key}` } });
  const text = await response.text();
  const report = await verify(text, { crypto: nodeCrypto, ...options });
  if (!report.valid) throw new Error(`The export does not verify: ${JSON.stringify(report.failure)}`);
  const lines = text
    .trim()
    .split('\n')
    .slice(1)
    .map((line) => JSON.parse(line));
  return lines.map(({ leaf, body }) => ({ leaf: JSON.parse(leaf), body: JSON.parse(body) }));
}
