import { LRUCache } from 'lru-cache';
import { canonical } from '../../proof/canonical';
import type { EntryBody } from '../../proof/entry';
import type { Ruleset } from '../../rules/rulesets/ruleset';
import type { Sql } from '../database/database';
import { nodeCrypto } from '../runtime/node-crypto';

export interface HashedRuleset {
  readonly hash: string;
  readonly ruleset: Ruleset;
  /** The length of the ruleset's canonical text. */
  readonly size: number;
}

// A hash names one document for ever, so all campaigns share these and nothing here goes stale.
const byHash = new LRUCache<string, HashedRuleset>({
  maxSize: 8_000_000,
  sizeCalculation: ({ size }) => size,
});
const byObject = new WeakMap<Ruleset, HashedRuleset>();

export function hashRuleset(ruleset: Ruleset): HashedRuleset {
  let hashed = byObject.get(ruleset);
  if (!hashed) {
    const text = canonical(ruleset);
    const hash = nodeCrypto.sha256Hex(text);
    // The ruleset is parsed from its text, so its maps have the same order now as after a restart or in a replay.
    hashed = byHash.get(hash) ?? { hash, ruleset: JSON.parse(text) as Ruleset, size: text.length };
    byObject.set(ruleset, hashed);
    byHash.set(hash, hashed);
  }
  return hashed;
}

/** Loads a ruleset by its hash, exactly as the campaign's log holds it. */
export async function loadRuleset(sql: Sql, campaignId: string, hash: string): Promise<HashedRuleset> {
  const cached = byHash.get(hash);
  if (cached) return cached;
  const [row] = await sql.query<{ body: string }>(
    'SELECT body FROM rulesets JOIN entries USING (campaign_id, index) WHERE campaign_id = $1 AND hash = $2',
    [campaignId, hash],
  );
  const document = row && (JSON.parse(row.body) as EntryBody).documents?.[hash];
  if (!document) throw new Error(`The log has no ruleset ${hash}.`);
  return hashRuleset(document);
}
