import type { Campaign, Member } from '../../kernel/campaign';
import type { Event } from '../events';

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
