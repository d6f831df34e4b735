import { CAMPAIGN_RULES } from './campaign';
import { CHARACTER_RULES } from './character';
import { DOWNTIME_RULES } from './downtime';
import { COMBAT_RULES } from './encounter';
import { RESOLUTION_RULES } from './roll';
import type { Rule } from './rule';
import { VEHICLE_RULES } from './vehicle';

/** Every rule by the kind of its entries, for telling and replaying the log. */
export const RULEBOOK: ReadonlyMap<string, Rule> = new Map(
  [CAMPAIGN_RULES, RESOLUTION_RULES, CHARACTER_RULES, DOWNTIME_RULES, VEHICLE_RULES, COMBAT_RULES]
    .flat()
    .map((rule) => [rule.kind, rule]),
);
