import { nodeCrypto } from '../../src/platform/runtime/node-crypto';
import { canonical } from '../../src/proof/canonical';
import { Scribe } from '../../src/proof/testing/scribe';
import { bodiesOf } from './support';

export type Bodies = ReturnType<typeof bodiesOf>;

/** The export that a server would give if it had written other bodies, and hashed and signed those. */
export function forged(file: string, change: (bodies: Bodies) => unknown): string {
  const bodies = bodiesOf(file);
  change(bodies);
  const leaves = file
    .trim()
    .split('\n')
    .slice(1)
    .map((line) => JSON.parse(JSON.parse(line).leaf));
  const scribe = new Scribe(undefined, leaves[0].log);
  const lines = bodies.map((changed, at) => {
    const body = canonical(changed);
    const hidden = changed.visibility !== 'public';
    return { body, leaf: canonical({ ...leaves[at], hidden, bodyHash: nodeCrypto.sha256Hex(body) }) };
  });
  scribe.lines.splice(0, Infinity, ...lines);
  return scribe.export();
}
