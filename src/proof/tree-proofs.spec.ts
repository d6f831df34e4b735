import { nodeCrypto as crypto } from '../platform/runtime/node-crypto';
import { toHex } from './bytes';
import { Frontier, leafHash, nodeHash, rootOf } from './tree';
import {
  consistencyPlan,
  inclusionPlan,
  type ProofPlan,
  provesConsistency,
  provesInclusion,
} from './tree-proofs';

const SIZES = Array.from({ length: 35 }, (_, at) => at + 1);
const leaves = SIZES.map((number) => leafHash(crypto, `leaf ${number}`));
const frontier = new Frontier(crypto);
const stored = leaves.map((leaf) => frontier.append(leaf));

/** The definition in RFC 6962, with nothing stored. */
function slowRoot(hashes: Uint8Array[]): Uint8Array {
  if (hashes.length === 1) return hashes[0]!;
  const half = 2 ** Math.ceil(Math.log2(hashes.length) - 1);
  return nodeHash(crypto, slowRoot(hashes.slice(0, half)), slowRoot(hashes.slice(half)));
}

const heads = SIZES.map((size) => ({ size, root: slowRoot(leaves.slice(0, size)) }));
const read = (plan: ProofPlan) =>
  plan.map((refs) =>
    rootOf(
      crypto,
      refs.map(({ last, level }) => stored[last]![level]!),
    ),
  );
const spoiled = (proof: Uint8Array[]) => [
  [...proof, leaves[0]!],
  ...proof.map((hash, at) => proof.with(at, crypto.sha256(hash))),
  ...proof.map((_, at) => proof.toSpliced(at, 1)),
];

describe('the tree', () => {
  it('has the same root when grown leaf by leaf as by its definition', () => {
    expect(toHex(frontier.root())).toBe(toHex(slowRoot(leaves)));
  });

  it('proves every leaf of every size, and accepts no spoiled proof', () => {
    for (const head of heads) {
      leaves.slice(0, head.size).forEach((hash, index) => {
        const path = read(inclusionPlan(index, head.size));
        const proves = (proof: Uint8Array[]) => provesInclusion(crypto, { index, hash }, proof, head);

        expect(proves(path)).toBe(true);
        expect(spoiled(path).filter(proves)).toEqual([]);
        expect(provesInclusion(crypto, { index: index + 1, hash }, path, head)).toBe(false);
      });
    }
  });

  it('proves that every size grew from every smaller one, and accepts no spoiled proof', () => {
    for (const newer of heads) {
      for (const older of heads.slice(0, newer.size)) {
        const proof = read(consistencyPlan(older.size, newer.size));
        const proves = (hashes: Uint8Array[]) => provesConsistency(crypto, older, hashes, newer);

        expect(proves(proof)).toBe(true);
        expect(spoiled(proof).filter(proves)).toEqual([]);
        expect(provesConsistency(crypto, { ...older, root: crypto.sha256('fork') }, proof, newer)).toBe(
          false,
        );
      }
    }
  });

  it('reads a logarithmic number of nodes, even past 2^32 leaves', () => {
    const size = 2 ** 40 - 1;

    expect(inclusionPlan(12_345, size).flat().length).toBeLessThanOrEqual(80);
    expect(consistencyPlan(2 ** 33 + 5, size).flat().length).toBeLessThanOrEqual(80);
  });

  it('has no proof for what is outside it', () => {
    expect(() => inclusionPlan(3, 3)).toThrow(RangeError);
    expect(() => consistencyPlan(0, 3)).toThrow(RangeError);
    expect(() => consistencyPlan(4, 3)).toThrow(RangeError);
  });
});
