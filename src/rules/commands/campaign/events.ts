import type { Campaign, Member } from '../../kernel/campaign';
import type { Event } from '../events';

export type CampaignChanges = Partial<Omit<Campaign, 'id'>>;
export type MemberChanges = Partial<Pick<Member, 'name' | 'role' | 'externalId'>>;

export type CampaignEvent =
  | { readonly type: 'campaign-founded'; readonly campaign: Campaign }
  | { readonly type: 'campaign-changed'; readonly changes: CampaignChanges }
  | ({ readonly type: 'member-joined'; readonly member: string } & Omit<Member, 'id'>)
  | ({ readonly type: 'member-changed'; readonly changes: MemberChanges } & AboutMember)
  | ({ readonly type: 'member-left' } & AboutMember)
  | ({ readonly type: 'key-replaced' } & AboutMember);

/** With the name that they had, since the log outlives them. */
export interface AboutMember {
  readonly member: string;
  readonly memberName: string;
}

export function evolveCampaign(campaign: Campaign, event: Event): Campaign {
  if (event.type === 'campaign-founded') return event.campaign;
  return event.type === 'campaign-changed' ? { ...campaign, ...event.changes } : campaign;
}

export function memberOf(event: Event): string | undefined {
  return 'member' in event && typeof event.member === 'string' ? event.member : undefined;
}

export function evolveMember(member: Member | undefined, event: Event): Member | undefined {
  switch (event.type) {
    case 'member-joined': {
      const { member: id, name, role, externalId, joinedAt } = event;
      return { id, name, role, externalId, joinedAt };
    }
    case 'member-changed':
      return member && { ...member, ...event.changes };
    case 'member-left':
      return undefined;
    default:
      return member;
  }
}
