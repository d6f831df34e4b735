import { DEFAULT_RULESET } from '../../rules/rulesets';

export const NEW_CAMPAIGNS = { Classic: { name: 'The Sunken Road', ruleset: DEFAULT_RULESET } };
