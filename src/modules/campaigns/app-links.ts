import { Injectable } from '@nestjs/common';
import { wrongKey } from '../../platform/auth/identity';
import { idFor } from '../../platform/auth/keys';
import { Database } from '../../platform/database/database';

/** A campaign's first member has an id that follows from the campaign's. */
export const founderOf = (campaignId: string): string => idFor(`gm:${campaignId}`);

/** Which app made which campaign. A link never changes, and goes with its campaign or its app. */
@Injectable()
export class AppLinks {
  constructor(private readonly database: Database) {}

  /**
   * Gives the id of an app's campaign: the one offered, unless its external id already has one. Requests that race get
   * the same id, and the ledger lets only one of them found it.
   */
  async reserve(appId: string, externalId: string | null, offered: string): Promise<string> {
    await this.database.query(
      `INSERT INTO app_campaigns (campaign_id, app_id, member_id, external_id)
       SELECT $1, id, $3, $4 FROM apps WHERE id = $2 ON CONFLICT DO NOTHING`,
      [offered, appId, founderOf(offered), externalId],
    );
    const [link] = await this.database.query<{ id: string }>(
      `SELECT campaign_id AS id FROM app_campaigns WHERE app_id = $2 AND (campaign_id = $1 OR external_id = $3)
       ORDER BY campaign_id = $1 DESC LIMIT 1`,
      [offered, appId, externalId],
    );
    if (!link) throw wrongKey();
    return link.id;
  }

  /** Gives the member that an app is in this campaign, if an app made it. */
  async memberIn(campaignId: string): Promise<string | undefined> {
    const [link] = await this.database.query<{ member: string }>(
      'SELECT member_id AS member FROM app_campaigns WHERE campaign_id = $1',
      [campaignId],
    );
    return link?.member;
  }
}
