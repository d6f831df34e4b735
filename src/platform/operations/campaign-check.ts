import { sameBytes, toHex } from '../../proof/bytes';
import { logName } from '../../proof/entry';
import { Flaw } from '../../proof/flaw';
import { ReportBuilder } from '../../proof/report';
import { EXPORT_FORMAT } from '../../proof/shapes';
import { Frontier, leafHash } from '../../proof/tree';
import { ExportCheck } from '../../proof/verify-export';
import { isGm } from '../../rules/kernel/permission';
import { ENGINE } from '../../rules/kernel/revisions';
import type { Sql } from '../database/database';
import { stateOf } from '../database/failures';
import { CachedCampaign } from '../ledger/cached-campaign';
import { nodeCrypto } from '../runtime/node-crypto';
import { damaged, tooNew } from './backup-file';
import type { BackedUpRow } from './campaign-tables';

/**
 * Verifies the log in a campaign's backup as an export is verified, and holds the rows that the service trusts to it.
 * Whoever edits a file can sign it with a key of their own, so its seal is no reason to skip any of this.
 */
export class CampaignCheck {
  private readonly log: ExportCheck;
  private readonly tree = new Frontier(nodeCrypto);
  private readonly waiting = new Map<string, { commitment: string | null; index: number }>();
  private lastLeaf: Uint8Array = new Uint8Array();

  constructor(
    private readonly campaignId: string,
    signed: { readonly verifierKey: string; readonly checkpoint: string },
  ) {
    const builder = new ReportBuilder({ history: false, replay: false });
    this.log = verified(() => new ExportCheck(nodeCrypto, { format: EXPORT_FORMAT, ...signed }, {}, builder));
    if (this.log.head.log !== logName(campaignId))
      throw damaged('damaged: it has the log of another campaign');
  }

  get size(): number {
    return this.log.head.size;
  }

  get done(): number {
    return this.log.next;
  }

  add(row: BackedUpRow): void {
    const { leaf, body } = verified(() => this.log.add({ leaf: row.leaf, body: row.body }));
    const { index, stream, nextCommitment } = leaf;
    this.lastLeaf = leafHash(nodeCrypto, String(row.leaf));
    const columns = body && {
      index,
      committed_in: stream === null || leaf.commitment === null ? null : this.waiting.get(stream)?.index,
      roll_count: body.rolls.length,
      kind: body.kind,
      actor: body.actor,
      visibility: body.visibility,
      nodes: `\\x${this.tree.append(this.lastLeaf).map(toHex).join('')}`,
    };
    if (!columns || Object.entries(columns).some(([column, value]) => row[column] !== value))
      throw damaged(`damaged: the row of entry ${index} does not match the entry`);
    if (stream !== null) this.waiting.set(stream, { commitment: nextCommitment, index });
  }

  /** Loads the campaign as the ledger will, once all its rows are in. */
  async finish(sql: Sql): Promise<CachedCampaign> {
    verified(() => this.log.finish());
    const cached = await this.load(sql).catch((error: unknown) => {
      if (stateOf(error)) throw error;
      return undefined;
    });
    if (!cached) throw damaged('damaged: its campaign cannot be read');
    if (cached.revision > ENGINE) throw tooNew();
    const fault = this.faultOf(cached);
    if (fault) throw damaged(`damaged: ${fault}`);
    return cached;
  }

  private async load(sql: Sql): Promise<CachedCampaign | undefined> {
    const cached = await CachedCampaign.load(sql, this.campaignId);
    await cached?.loadSheets(sql);
    return cached;
  }

  private faultOf({ campaign, frontier, lastLeaf, members, streams }: CachedCampaign): string | undefined {
    // The ledger writes under the id in the state.
    if (campaign.id !== this.campaignId) return 'its state names another campaign';
    if (frontier.size !== this.size || !sameBytes(lastLeaf, this.lastLeaf))
      return 'its head is not the end of its log';
    if (![...members.values()].some(isGm)) return 'it has no game master';
    const hasSeed = (member: string): boolean => {
      const [held, logged] = [streams.get(member), this.waiting.get(member)];
      return (
        held !== undefined && held.commitment === logged?.commitment && held.committedIn === logged.index
      );
    };
    if (streams.size !== members.size || ![...members.keys()].every(hasSeed))
      return 'its members’ seeds are not those that its log commits to';
    return undefined;
  }
}

function verified<Result>(check: () => Result): Result {
  try {
    return check();
  } catch (error) {
    if (!(error instanceof Flaw)) throw error;
    const where = error.index === null ? 'its log' : `entry ${error.index}`;
    throw damaged(`damaged: ${where} does not verify (${error.message.replace(/\.$/, '')})`);
  }
}
