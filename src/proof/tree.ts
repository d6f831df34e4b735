import type { Crypto } from './crypto';

export const HASH_BYTES = 32;

/** The complete subtree of 2^level leaves that ends at leaf `last`. */
export interface NodeRef {
  readonly level: number;
  readonly last: number;
}

export const leafHash = (crypto: Crypto, leafText: string): Uint8Array => crypto.sha256(`\0${leafText}`);

export function nodeHash(crypto: Crypto, left: Uint8Array, right: Uint8Array): Uint8Array {
  const joined = new Uint8Array(1 + left.length + right.length);
  joined[0] = 1;
  joined.set(left, 1);
  joined.set(right, 1 + left.length);
  return crypto.sha256(joined);
}

/** Lists the complete subtrees that cover leaves `from` up to but not including `to`, left to right. */
export function subtreesOf(from: number, to: number): NodeRef[] {
  const nodes: NodeRef[] = [];
  for (let start = from; start < to;) {
    let level = 0;
    while (2 ** (level + 1) <= to - start) level++;
    start += 2 ** level;
    nodes.push({ level, last: start - 1 });
  }
  return nodes;
}

/** Hashes a run of complete subtrees, given left to right. */
export function rootOf(crypto: Crypto, subtrees: readonly Uint8Array[]): Uint8Array {
  if (subtrees.length === 0) return crypto.sha256('');
  return subtrees.reduceRight((right, left) => nodeHash(crypto, left, right));
}

/** The right edge of an RFC 6962 tree: all that is needed to append to it and to know its root. */
export class Frontier {
  /** @param edge the hashes of `subtreesOf(0, size)` */
  constructor(
    private readonly crypto: Crypto,
    public size = 0,
    private readonly edge: Uint8Array[] = [],
  ) {}

  /** Appends a leaf's hash, and gives the subtrees that end at it by level: the leaf itself, its parent, and so on. */
  append(leaf: Uint8Array): Uint8Array[] {
    const completed = [leaf];
    let hash = leaf;
    for (let count = this.size++; count % 2 === 1; count = (count - 1) / 2) {
      const left = this.edge.pop();
      if (!left) throw new RangeError('The frontier does not match its size.');
      hash = nodeHash(this.crypto, left, hash);
      completed.push(hash);
    }
    this.edge.push(hash);
    return completed;
  }

  root(): Uint8Array {
    return rootOf(this.crypto, this.edge);
  }
}
