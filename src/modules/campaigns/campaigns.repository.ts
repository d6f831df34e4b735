import { Injectable } from '@nestjs/common';
import { And, Equal, MoreThan, Not } from 'typeorm';
import { Database } from '../../platform/database/database';
import { CampaignRow, MemberRow } from '../../platform/database/rows';
import { PublicLog } from '../../platform/ledger/public-log';
import type { Campaign, Member } from '../../rules/kernel/campaign';

@Injectable()
export class CampaignsRepository {
  constructor(
    private readonly database: Database,
    private readonly publicLog: PublicLog,
  ) {}

  async campaigns(take: number, afterId?: string, externalId?: string): Promise<Campaign[]> {
    const notPublic = Not(Equal(await this.publicLog.currentId()));
    const rows = await this.database.orm.manager.find(CampaignRow, {
      where: {
        id: afterId ? And(notPublic, MoreThan(afterId)) : notPublic,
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
