import { inChat, listed } from '../../kernel/chat';
import { SHEETS } from '../../kernel/log';
import { gmOnly } from '../../kernel/permission';
import type { Rule } from '../rule';
import type { CampaignChanges } from './events';
import { checkRulesChange } from './rules-change';

const CALLED: Record<keyof CampaignChanges, string> = {
  name: 'name',
  externalId: 'external id',
  ruleset: 'rules',
  houseRules: 'rules',
  edition: 'rules',
  rulesetHash: 'rules',
  allowSeeds: 'dice settings',
  allowRealDice: 'dice settings',
  allowAnyGear: 'limits on gear',
  strict: 'strictness',
};

export const CHANGE_CAMPAIGN: Rule<CampaignChanges, CampaignChanges> = {
  kind: 'campaign-edit',
  needs: ({ rulesetHash }) =>
    rulesetHash === undefined ? [] : [SHEETS, { kind: 'ruleset', name: rulesetHash }],
  check(scene, changes) {
    const { rulesetHash = scene.campaign.rulesetHash } = changes;
    const next = rulesetHash === scene.campaign.rulesetHash ? undefined : scene.rulesets.get(rulesetHash);
    return gmOnly(scene.actor, 'change the campaign') ?? (next && checkRulesChange(scene, next)) ?? changes;
  },
  play: (_scene, changes) => [{ type: 'campaign-changed', changes }],
  tell({ command, actorName }) {
    const changed = new Set(
      Object.entries(CALLED).flatMap(([field, called]) => (field in command ? [called] : [])),
    );
    const what = changed.size > 0 ? `the campaign’s ${listed([...changed], 'and')}` : 'nothing';
    return `${inChat(actorName ?? 'The operator')} changes ${what}.`;
  },
};
