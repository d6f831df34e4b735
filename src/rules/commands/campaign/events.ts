import type { Campaign, Member } from '../../kernel/campaign';

export type CampaignChanges = Partial<Omit<Campaign, 'id' | 'clock' | 'adventures'>>;
export type MemberChanges = Partial<Pick<Member, 'name' | 'role' | 'externalId'>>;

export type CampaignEvent =
  | { readonly type: 'campaign-founded'; readonly campaign: Campaign }
  | { readonly type: 'campaign-changed'; readonly changes: CampaignChanges }
  | { readonly type: 'clock-advanced'; readonly seconds: number }
  /** So many characters have rolls due, for which the entry had no room. */
  | { readonly type: 'rolls-deferred'; readonly characters: number }
  | { readonly type: 'adventure-started' | 'adventure-ended' }
  | ({ readonly type: 'member-joined'; readonly member: string } & Omit<Member, 'id'>)
  | ({ readonly type: 'member-changed'; readonly changes: MemberChanges } & AboutMember)
  | ({ readonly type: 'member-left' } & AboutMember)
  | ({ readonly type: 'key-replaced' } & AboutMember);

/** A member with the name that they had, since the log outlives them. */
export interface AboutMember {
  readonly member: string;
  readonly memberName: string;
}
