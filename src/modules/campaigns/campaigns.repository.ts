import { Injectable } from '@nestjs/common';
import { And, Equal, type FindOperator, MoreThan, Not, Raw } from 'typeorm';
import { Database } from '../../platform/database/database';
import { CampaignRow, MemberRow } from '../../platform/database/rows';
import { PublicLog } from '../../platform/ledger/public-log';
import type { Campaign, Member } from '../../rules/kernel/campaign';

interface CampaignFilter {
  readonly afterId?: string;
  readonly externalId?: string;
  readonly appId?: string;
}

@Injectable()
export class CampaignsRepository {
  constructor(
    private readonly database: Database,
    private readonly publicLog: PublicLog,
  ) {}

  /** Reads the campaigns of one app, or all of them. */
  async campaigns(take: number, { afterId, externalId, appId }: CampaignFilter): Promise<Campaign[]> {
    const ofApp = (id: string): string =>
      `${id} IN (SELECT campaign_id FROM app_campaigns WHERE app_id = :appId)`;
    const wanted = appId
      ? (Raw(ofApp, { appId }) as FindOperator<string>)
      : Not(Equal(await this.publicLog.currentId()));
    const rows = await this.database.orm.manager.find(CampaignRow, {
      where: {
        id: afterId ? And<string>(wanted, MoreThan(afterId)) : wanted,
        ...(externalId !== undefined && { externalId }),
      },
      order: { id: 'ASC' },
      take,
    });
    return rows.map((row) => row.state);
  }

  /** Reads the members by id, in the order that they joined. */
  async members(campaignId: string): Promise<Map<string, Member>> {
    const rows = await this.database.orm.manager.findBy(MemberRow, { campaignId });
    const members = rows.map((row) => row.state).sort((a, b) => a.joinedAt - b.joinedAt);
    return new Map(members.map((member) => [member.id, member]));
  }
}
