import { sameBytes } from './bytes';
import type { Crypto } from './crypto';
import { HASH_BYTES, nodeHash, type NodeRef, subtreesOf } from './tree';

/** The hashes of a proof, each given as the stored nodes whose `rootOf` it is. A plan needs no node to be read. */
export type ProofPlan = readonly (readonly NodeRef[])[];

export interface TreeHead {
  readonly size: number;
  readonly root: Uint8Array;
}

/** The leaves from `from` up to but not including `to`. */
interface Span {
  readonly from: number;
  readonly to: number;
}

/**
 * Walks down from the root towards leaf `target`, until `arrived` says so. Gives the subtree where it stopped and
 * those that it passed by, lowest first. It uses no bit operations, which stop at 2^32.
 */
function descend(target: number, size: number, arrived: (span: Span) => boolean): [Span, Span[]] {
  const passed: Span[] = [];
  let span = { from: 0, to: size };
  while (!arrived(span)) {
    let half = 1;
    while (half * 2 < span.to - span.from) half *= 2;
    const left = { from: span.from, to: span.from + half };
    const right = { from: left.to, to: span.to };
    passed.unshift(target < left.to ? right : left);
    span = target < left.to ? left : right;
  }
  return [span, passed];
}

const inclusionSpans = (index: number, size: number): Span[] =>
  descend(index, size, ({ from, to }) => to - from <= 1)[1];

/** Stops at the largest subtree that ends where the older tree did. */
const consistencySpans = (older: number, size: number): [Span, Span[]] =>
  descend(older - 1, size, ({ to }) => to === older);

const planOf = (spans: readonly Span[]): ProofPlan => spans.map(({ from, to }) => subtreesOf(from, to));

const inOrder = (least: number, most: number): boolean =>
  Number.isSafeInteger(least) && Number.isSafeInteger(most) && least >= 0 && least <= most;

/** Plans the RFC 6962 path from a leaf upwards. */
export function inclusionPlan(index: number, size: number): ProofPlan {
  if (!inOrder(index, size - 1)) throw new RangeError(`A tree of ${size} has no leaf ${index}.`);
  return planOf(inclusionSpans(index, size));
}

/** Plans the RFC 6962 proof that a tree of `size` leaves begins with the tree of `older` leaves. */
export function consistencyPlan(older: number, size: number): ProofPlan {
  if (!inOrder(older - 1, size - 1)) throw new RangeError(`A tree of ${size} did not grow from ${older}.`);
  const [shared, passed] = consistencySpans(older, size);
  // Whoever asks already has the older root.
  return planOf(shared.from === 0 ? passed : [shared, ...passed]);
}

export function provesInclusion(
  crypto: Crypto,
  leaf: { readonly index: number; readonly hash: Uint8Array },
  path: readonly Uint8Array[],
  head: TreeHead,
): boolean {
  if (!inOrder(leaf.index, head.size - 1) || !areHashes([leaf.hash, ...path])) return false;
  const spans = inclusionSpans(leaf.index, head.size);
  return spans.length === path.length && sameBytes(climb(crypto, leaf, path, spans), head.root);
}

export function provesConsistency(
  crypto: Crypto,
  older: TreeHead,
  proof: readonly Uint8Array[],
  newer: TreeHead,
): boolean {
  if (!inOrder(older.size - 1, newer.size - 1) || !areHashes(proof)) return false;
  const [shared, spans] = consistencySpans(older.size, newer.size);
  const [hash, ...path] = shared.from === 0 ? [older.root, ...proof] : proof;
  if (!hash || path.length !== spans.length) return false;

  const start = { index: shared.from, hash };
  const before = path.filter((_, at) => isLeftOf(start.index, spans[at]));
  const olderRoot = before.reduce((right, left) => nodeHash(crypto, left, right), hash);
  return sameBytes(olderRoot, older.root) && sameBytes(climb(crypto, start, path, spans), newer.root);
}

const areHashes = (hashes: readonly Uint8Array[]): boolean =>
  hashes.every((hash) => hash.length === HASH_BYTES);

const isLeftOf = (index: number, span: Span | undefined): boolean => span !== undefined && span.to <= index;

function climb(
  crypto: Crypto,
  start: { readonly index: number; readonly hash: Uint8Array },
  path: readonly Uint8Array[],
  spans: readonly Span[],
): Uint8Array {
  return path.reduce(
    (hash, sibling, at) =>
      isLeftOf(start.index, spans[at]) ? nodeHash(crypto, sibling, hash) : nodeHash(crypto, hash, sibling),
    start.hash,
  );
}
