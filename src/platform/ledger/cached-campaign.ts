import { Frontier, subtreesOf } from '../../proof/tree';
import type { Encounter } from '../../rules/combat/state/encounter';
import { emptyCampaign } from '../../rules/commands/campaign/founding';
import type { CampaignState } from '../../rules/commands/scene';
import type { Campaign, Member } from '../../rules/kernel/campaign';
import { ENGINE } from '../../rules/kernel/revisions';
import type { Sheet } from '../../rules/sheets/sheet';
import type { Credentials } from '../auth/caller';
import { identify, type Identity } from '../auth/identify';
import type { Sql } from '../database/database';
import { readBody, readEncounter, readSheet } from '../database/stored';
import type { Problem } from '../problems/problem';
import { nodeCrypto } from '../runtime/node-crypto';
import { LogReader } from './log-reader';
import { type HashedRuleset, loadRuleset } from './rulesets';

/** Roughly how many bytes of heap one character of JSON takes once parsed. */
const BYTES_PER_CHARACTER = 3;

export interface WaitingSeed {
  /** The seed stays secret until it is used. */
  readonly seed: string;
  readonly commitment: string;
  /** The entry that published the commitment. */
  readonly committedIn: number;
}

interface CampaignHeadRow {
  readonly size: string;
  readonly last_leaf: Buffer;
  readonly state: string;
  readonly last_body: string;
  readonly members: [keyHash: string, state: string][] | null;
  readonly streams: [stream: string, seed: string, committedIn: number][] | null;
  readonly rulesets: string[];
}

/** One campaign as this instance last knew it. It may be stale: each commit's compare-and-swap confirms it. */
export class CachedCampaign implements CampaignState {
  readonly members = new Map<string, Member>();
  readonly characters = new Map<string, Sheet>();
  readonly encounters = new Map<string, Encounter>();
  /** Key hashes by member id. */
  readonly keyHashes = new Map<string, string>();
  /** Member ids by key hash. */
  readonly memberIdsByKeyHash = new Map<string, string>();
  readonly streams = new Map<string, WaitingSeed>();
  /** The hashes of rulesets whose documents are in the log. */
  readonly loggedRulesets = new Set<string>();
  /** The revision of the rules that the last entry follows. */
  revision = ENGINE;
  /** Sheets and unfinished encounters are loaded together, when a command first needs one. */
  hasSheets = false;
  private readonly jsonLengths = new Map<string, number>();
  /** The length of the JSON of all cached sheets and encounters. */
  length = 0;

  constructor(
    public campaign: Campaign,
    public hashedRuleset: HashedRuleset,
    readonly frontier: Frontier,
    public lastLeaf: Uint8Array,
  ) {}

  static blank(campaignId: string, hashedRuleset: HashedRuleset): CachedCampaign {
    const cached = new CachedCampaign(
      emptyCampaign(campaignId),
      hashedRuleset,
      new Frontier(nodeCrypto),
      new Uint8Array(),
    );
    cached.hasSheets = true;
    return cached;
  }

  static async load(sql: Sql, campaignId: string): Promise<CachedCampaign | undefined> {
    // A ruleset too old to be among the latest is simply logged again.
    const [row] = await sql.query<CampaignHeadRow>(
      `SELECT size, last_leaf, state,
         (SELECT body FROM entries WHERE campaign_id = $1 AND index = size - 1) AS last_body,
         (SELECT json_agg(json_build_array(key_hash, state)) FROM members WHERE campaign_id = $1) AS members,
         (SELECT json_agg(json_build_array(stream, seed, committed_in)) FROM streams WHERE campaign_id = $1) AS streams,
         ARRAY(SELECT hash FROM rulesets WHERE campaign_id = $1 ORDER BY index DESC LIMIT 32) AS rulesets
       FROM campaigns WHERE id = $1`,
      [campaignId],
      'load-campaign',
    );
    if (!row) return undefined;
    const campaign = JSON.parse(row.state) as Campaign;
    const size = Number(row.size);
    const edge = await new LogReader(sql).nodes(campaignId, subtreesOf(0, size));
    const hashedRuleset = await loadRuleset(sql, campaignId, campaign.rulesetHash);
    // The hashes are copied, because a small Buffer keeps alive the whole pool that it was cut from.
    const frontier = new Frontier(
      nodeCrypto,
      size,
      edge.map((hash) => Uint8Array.from(hash)),
    );
    const cached = new CachedCampaign(campaign, hashedRuleset, frontier, Uint8Array.from(row.last_leaf));
    cached.revision = readBody(row.last_body).engine;

    for (const [keyHash, state] of row.members ?? []) {
      const member = JSON.parse(state) as Member;
      cached.members.set(member.id, member);
      cached.setKey(member.id, keyHash);
    }
    for (const [stream, seed, committedIn] of row.streams ?? []) {
      cached.streams.set(stream, { seed, commitment: nodeCrypto.sha256Hex(seed), committedIn });
    }
    for (const hash of [...row.rulesets, hashedRuleset.hash]) cached.loggedRulesets.add(hash);
    return cached;
  }

  async loadSheets(sql: Sql): Promise<void> {
    const rows = await sql.query<{ is_sheet: boolean; state: string }>(
      `SELECT true AS is_sheet, ordinal, state FROM characters WHERE campaign_id = $1
       UNION ALL SELECT false, ordinal, state FROM encounters WHERE campaign_id = $1 AND status <> 'ended'
       ORDER BY ordinal`,
      [this.campaign.id],
    );
    for (const row of rows) {
      const thing = row.is_sheet ? readSheet(row.state) : readEncounter(row.state);
      if (row.is_sheet) this.characters.set(thing.id, thing as Sheet);
      else this.encounters.set(thing.id, thing as Encounter);
      this.trackLength(thing.id, row.state.length);
    }
    this.hasSheets = true;
  }

  identify(credentials: Credentials): Identity | Problem {
    return identify(
      this.members.get(this.memberIdsByKeyHash.get(credentials.keyHash) ?? ''),
      this.members,
      credentials,
    );
  }

  setKey(memberId: string, keyHash: string | undefined): void {
    this.memberIdsByKeyHash.delete(this.keyHashes.get(memberId) ?? '');
    this.keyHashes.delete(memberId);
    if (keyHash === undefined) return;
    this.keyHashes.set(memberId, keyHash);
    this.memberIdsByKeyHash.set(keyHash, memberId);
  }

  /** Records the length of a sheet's or an encounter's JSON, or 0 if it has left the cache. Returns the growth. */
  trackLength(id: string, length: number): number {
    const growth = length - (this.jsonLengths.get(id) ?? 0);
    this.length += growth;
    if (length > 0) this.jsonLengths.set(id, length);
    else this.jsonLengths.delete(id);
    return growth;
  }

  /** Estimates this campaign's memory. A ruleset without house rules is shared with others, and is not counted. */
  get bytes(): number {
    const ownRules = Object.keys(this.campaign.houseRules).length > 0 ? this.hashedRuleset.size : 0;
    return 6000 + 1000 * this.members.size + BYTES_PER_CHARACTER * (this.length + ownRules);
  }
}
