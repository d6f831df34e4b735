/** The hash of a key, and of the one that it replaced if that was left working for a while. */
export interface KeyRing {
  readonly keyHash: string;
  readonly formerKeyHash: string | null;
  /** In milliseconds since 1970. */
  readonly formerKeyUntil: number | null;
}

/** Selects a `KeyRing` from "members" or "apps". */
export const KEY_RING_COLUMNS =
  'key_hash AS "keyHash", former_key_hash AS "formerKeyHash", former_key_until::float8 AS "formerKeyUntil"';

export const opens = (ring: KeyRing, keyHash: string): boolean =>
  ring.keyHash === keyHash || (ring.formerKeyHash === keyHash && Date.now() < (ring.formerKeyUntil ?? 0));

export interface NewKey {
  readonly keyHash: string;
  /** How long the old key goes on working. */
  readonly overlapMinutes?: number;
}

/**
 * Replaces a key. The one that is left working is the one that asked, because a holder who asks again after a lost
 * answer has never seen the newer one.
 */
export function withNewKey(
  ring: KeyRing | undefined,
  { keyHash, overlapMinutes }: NewKey,
  askedWith: string | undefined,
): KeyRing {
  if (!ring || !overlapMinutes) return { keyHash, formerKeyHash: null, formerKeyUntil: null };
  return {
    keyHash,
    formerKeyHash: askedWith !== undefined && opens(ring, askedWith) ? askedWith : ring.keyHash,
    formerKeyUntil: Date.now() + overlapMinutes * 60_000,
  };
}
