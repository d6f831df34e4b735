import type { Campaign, Member } from '../../kernel/campaign';
import type { Event } from '../events';

export function evolveCampaign(campaign: Campaign, event: Event): Campaign {
  switch (event.type) {
    case 'campaign-founded':
      return event.campaign;
    case 'campaign-changed':
      return { ...campaign, ...event.changes };
    case 'clock-advanced':
      return { ...campaign, clock: (campaign.clock ?? 0) + event.seconds };
    case 'adventure-started':
      return { ...campaign, adventures: { ended: campaign.adventures?.ended ?? 0, running: true } };
    case 'adventure-ended':
      return { ...campaign, adventures: { ended: (campaign.adventures?.ended ?? 0) + 1, running: false } };
    default:
      return campaign;
  }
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
