import { Frontier, subtreesOf } from '../../proof/tree';
import type { Encounter } from '../../rules/combat/state/encounter';
import { emptyCampaign } from '../../rules/commands/campaign/founding';
import type { CampaignState } from '../../rules/commands/scene';
import type { Campaign, Member } from '../../rules/kernel/campaign';
import { ENGINE } from '../../rules/kernel/revisions';
import type { Sheet } from '../../rules/sheets/sheet';
import { KEY_RING_COLUMNS } from '../auth/key-ring';
import { Roster, type KeyedMemberRow } from '../auth/roster';
import type { Sql } from '../database/database';
import { readBody, readEncounter, readSheet } from '../database/stored';
import { Pacer } from '../fairness/pacer';
import { nodeCrypto } from '../runtime/node-crypto';
import { JsonSizes } from './json-sizes';
import { LogReader } from './log-reader';
import { type HashedRuleset, loadRuleset } from './rulesets';
import { STEP_BYTES } from './steps';

/** Roughly how many bytes of heap one character of JSON takes once parsed. */
export const BYTES_PER_CHARACTER = 3;
const ROWS_PER_STEP = 250;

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
  readonly members: KeyedMemberRow[] | null;
  readonly streams: [stream: string, seed: string, committedIn: number][] | null;
  readonly rulesets: string[];
}

/** One campaign as this instance last knew it. It may be stale: each commit's compare-and-swap confirms it. */
export class CachedCampaign implements CampaignState {
  readonly characters = new Map<string, Sheet>();
  readonly encounters = new Map<string, Encounter>();
  readonly streams = new Map<string, WaitingSeed>();
  /** The hashes of rulesets whose documents are in the log. */
  readonly loggedRulesets = new Set<string>();
  /** The revision of the rules that the last entry follows. */
  revision = ENGINE;
  /** Sheets and unfinished encounters are loaded together, when a command first needs one. */
  hasSheets = false;
  readonly sheetSizes = new JsonSizes();
  readonly encounterSizes = new JsonSizes();
  private measured?: { readonly houseRules: object; readonly length: number };

  constructor(
    public campaign: Campaign,
    public hashedRuleset: HashedRuleset,
    readonly frontier: Frontier,
    public lastLeaf: Uint8Array,
    readonly roster = new Roster(),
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
         (SELECT json_agg(m) FROM (SELECT ${KEY_RING_COLUMNS}, state FROM members WHERE campaign_id = $1) m) AS members,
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
    const roster = new Roster(row.members ?? []);
    const cached = new CachedCampaign(
      campaign,
      hashedRuleset,
      frontier,
      Uint8Array.from(row.last_leaf),
      roster,
    );
    cached.revision = readBody(row.last_body).engine;

    for (const [stream, seed, committedIn] of row.streams ?? []) {
      cached.streams.set(stream, { seed, commitment: nodeCrypto.sha256Hex(seed), committedIn });
    }
    for (const hash of [...row.rulesets, hashedRuleset.hash]) cached.loggedRulesets.add(hash);
    return cached;
  }

  /** Reads in steps, and gives way between them. A commit by another instance meanwhile makes the next swap fail. */
  async loadSheets(sql: Sql): Promise<void> {
    const pacer = new Pacer();
    for (let after = '-1', more = true; more;) {
      const rows = await sql.query<{ is_sheet: boolean; ordinal: string; state: string; found: string }>(
        `SELECT is_sheet, ordinal, state, found FROM (
           SELECT *, count(*) OVER () AS found,
             sum(octet_length(state)) OVER (ORDER BY ordinal) - octet_length(state) AS before
           FROM (
             SELECT true AS is_sheet, ordinal, state FROM characters WHERE campaign_id = $1 AND ordinal > $2
             UNION ALL SELECT false, ordinal, state FROM encounters
             WHERE campaign_id = $1 AND ordinal > $2 AND status <> 'ended'
             ORDER BY ordinal LIMIT ${ROWS_PER_STEP}
           ) next
         ) sized WHERE before < ${STEP_BYTES} ORDER BY ordinal`,
        [this.campaign.id, after],
      );
      for (const { is_sheet: isSheet, ordinal, state } of rows) {
        const thing = isSheet ? readSheet(state) : readEncounter(state);
        if (isSheet) this.characters.set(thing.id, thing as Sheet);
        else this.encounters.set(thing.id, thing as Encounter);
        (isSheet ? this.sheetSizes : this.encounterSizes).track(thing.id, state);
        after = ordinal;
      }
      more = rows.length === ROWS_PER_STEP || rows.length < Number(rows[0]?.found ?? 0);
      if (pacer.isDue) await pacer.giveWay();
    }
    this.hasSheets = true;
  }

  get members(): Map<string, Member> {
    return this.roster.members;
  }

  /** Estimates this campaign's memory, without its ruleset, which others may share. */
  get bytes(): number {
    const { houseRules } = this.campaign;
    // House rules can be long, so they are measured only when they change.
    if (this.measured?.houseRules !== houseRules)
      this.measured = { houseRules, length: JSON.stringify(houseRules).length };
    const length = this.sheetSizes.length + this.encounterSizes.length + this.measured.length;
    return 6000 + 1000 * this.members.size + BYTES_PER_CHARACTER * length;
  }
}
