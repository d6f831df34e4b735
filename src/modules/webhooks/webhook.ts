import type { Actor, Member } from '../../rules/kernel/campaign';
import { isGm } from '../../rules/kernel/permission';

export const WEBHOOK_FORMATS = ['standard', 'discord'] as const;
export type WebhookFormat = (typeof WEBHOOK_FORMATS)[number];

export const DISABLED_REASONS = ['failing', 'gone', 'member-left', 'owner-lost-access', 'restored'] as const;
export type DisabledReason = (typeof DISABLED_REASONS)[number];

/** What a webhook was made with. */
export interface Webhook {
  readonly campaignId: string;
  readonly id: string;
  readonly url: string;
  readonly secret: string;
  readonly format: WebhookFormat;
  readonly types: readonly string[] | null;
  /** The member whose view it gets. */
  readonly member: string | null;
  /** The game master who made it, or resumed it last. */
  readonly owner: string;
}

/** Sees what a spectator sees, and has sent nothing. */
export const PUBLIC_VIEWER: Actor = { id: '', name: null, role: 'spectator' };

/**
 * Decides whose view a webhook gets now, or why it gets none. The receiver is its owner's, so it never gets more than
 * they could read for themselves.
 * @param members the campaign's members, or at least the two that the webhook names
 */
export function viewerOf(webhook: Webhook, members: readonly Member[]): Actor | DisabledReason {
  const find = (id: string): Member | undefined => members.find((member) => member.id === id);
  const viewer = webhook.member === null ? PUBLIC_VIEWER : find(webhook.member);
  if (!viewer) return 'member-left';
  const owner = find(webhook.owner);
  if (!owner || !(isGm(owner) || viewer === owner || viewer === PUBLIC_VIEWER)) return 'owner-lost-access';
  // Even the choice of what is posted to a channel must not rest on a secret.
  return webhook.format === 'discord' ? PUBLIC_VIEWER : viewer;
}
