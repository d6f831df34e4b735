import { Injectable } from '@nestjs/common';
import { UUID } from '../../platform/auth/keys';
import { Database } from '../../platform/database/database';
import { CampaignCache } from '../../platform/ledger/campaign-cache';
import { finishErasure } from '../../platform/ledger/erasure';
import { Ledger } from '../../platform/ledger/ledger';
import { LogFeed } from '../../platform/ledger/log-feed';
import { noSuchCampaign } from '../campaigns/no-such-campaign';

@Injectable()
export class DeletionService {
  constructor(
    private readonly database: Database,
    private readonly cache: CampaignCache,
    private readonly feed: LogFeed,
    private readonly ledger: Ledger,
  ) {}

  /** Deletes any campaign with its whole log. A command that was decided meanwhile finds no head to commit to. */
  async delete(campaign: string): Promise<void> {
    const id = campaign.toLowerCase();
    // The public log has no members, and is not a campaign.
    const deleted = UUID.test(id)
      ? await this.database.query(
          'DELETE FROM campaigns WHERE id = $1 AND EXISTS (SELECT FROM members WHERE campaign_id = $1) RETURNING id',
          [id],
        )
      : [];
    if (deleted.length === 0) throw noSuchCampaign();
    this.cache.drop(id);
    this.feed.announce(id);
    await finishErasure(this.database, id, () => !this.ledger.closing);
  }
}
