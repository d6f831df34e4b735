import type { Campaign, Member } from '../../kernel/campaign';
import { inChat } from '../../kernel/chat';
import { conflict, type Refusal } from '../../kernel/refusal';
import type { Rule } from '../rule';
import type { CampaignEvent } from './events';

/** The state before a log's first entry. */
export function emptyCampaign(id: string): Campaign {
  return {
    id,
    name: '',
    externalId: null,
    ruleset: '',
    houseRules: {},
    rulesetHash: '',
    allowSeeds: false,
    allowRealDice: false,
  };
}

const alreadyFounded = (): Refusal =>
  conflict('already-founded', 'This Idempotency-Key has already made a campaign. Use a new one.');

export interface FoundCommand {
  readonly campaign: Campaign;
  readonly gm: Pick<Member, 'id' | 'name' | 'externalId'>;
}

export const FOUND_CAMPAIGN: Rule<FoundCommand, FoundCommand> = {
  kind: 'campaign-create',
  needs: () => [],
  check: (scene, command) => (scene.index === 0 ? command : alreadyFounded()),
  play: (_scene, { campaign, gm }) => [
    { type: 'campaign-founded', campaign },
    {
      type: 'member-joined',
      member: gm.id,
      name: gm.name,
      role: 'gm',
      externalId: gm.externalId,
      joinedAt: 0,
    },
  ],
  tell: ({ command, ruleset }) =>
    `${inChat(command.gm.name)} founds ${inChat(command.campaign.name)}, under the rules of ${inChat(ruleset.name)}.`,
};

export const OPEN_PUBLIC_LOG: Rule<Pick<Campaign, 'ruleset' | 'rulesetHash'>, CampaignEvent> = {
  kind: 'public-log-open',
  needs: () => [],
  check({ index, campaign }, rules) {
    if (campaign.rulesetHash === rules.rulesetHash) return alreadyFounded();
    if (index > 0) return { type: 'campaign-changed', changes: rules };
    return {
      type: 'campaign-founded',
      campaign: { ...campaign, ...rules, name: 'Public log', allowSeeds: true, allowRealDice: true },
    };
  },
  play: (_scene, event) => [event],
  tell: ({ ruleset }) => `The public log rolls under the rules of ${inChat(ruleset.name)}.`,
};
