import { Injectable } from '@nestjs/common';
import { Database } from '../database/database';
import { KEY_RING_COLUMNS, type KeyRing, opens } from './key-ring';
import { UUID } from './keys';

/** A campaign that an app made, and the game master that the app is in it. */
export interface AppSeat {
  readonly campaignId: string;
  readonly member: string;
}

const SEAT_COLUMNS = 'campaign_id AS "campaignId", member_id AS member';

/** Checks apps' keys. They are never cached, so a replaced one stops working on every instance at once. */
@Injectable()
export class AppKeys {
  constructor(private readonly database: Database) {}

  /**
   * Gives `undefined` for a wrong key, and no seat if the app has no such campaign.
   * @param campaign an id, which wins, or an external id
   */
  async check(appId: string, keyHash: string, campaign = ''): Promise<{ seat?: AppSeat } | undefined> {
    const [row] = await this.database.query<KeyRing & Nullable<AppSeat>>(
      `SELECT ${KEY_RING_COLUMNS}, seat.* FROM apps LEFT JOIN (
         SELECT ${SEAT_COLUMNS} FROM app_campaigns link JOIN campaigns ON id = campaign_id
         WHERE app_id = $1 AND (campaign_id = $2 OR link.external_id = $3)
         ORDER BY campaign_id = $2 DESC LIMIT 1
       ) seat ON true WHERE apps.id = $1`,
      [appId, UUID.test(campaign) ? campaign : null, campaign.includes('\0') ? null : campaign],
      'app-key',
    );
    if (!row || !opens(row, keyHash)) return undefined;
    const { campaignId, member } = row;
    return campaignId === null || member === null ? {} : { seat: { campaignId, member } };
  }

  /** Gives the member that a key's app is in a campaign, if it is a working key of that campaign's app. */
  async memberFor(campaignId: string, keyHash: string): Promise<string | undefined> {
    const [row] = await this.database.query<KeyRing & AppSeat>(
      `SELECT ${KEY_RING_COLUMNS}, ${SEAT_COLUMNS} FROM app_campaigns JOIN apps ON id = app_id WHERE campaign_id = $1`,
      [campaignId],
    );
    return row && opens(row, keyHash) ? row.member : undefined;
  }
}

type Nullable<Row> = { readonly [Column in keyof Row]: Row[Column] | null };
