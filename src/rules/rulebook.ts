import { ADVANCEMENT_RULES } from './advancement';
import { AUDIT_RULES } from './audit';
import { CAMPAIGN_RULES } from './campaigns';
import { CHARACTER_RULES } from './characters';
import { COMBAT_RULES } from './combat';
import { RESOLUTION_RULES } from './resolution';
import type { Rule } from './rule';
import { STAT_BLOCK_RULES } from './stat-blocks';

/** Every rule by the kind of its entries, for telling and replaying the log. */
export const RULEBOOK: ReadonlyMap<string, Rule> = new Map(
  [
    CAMPAIGN_RULES,
    AUDIT_RULES,
    RESOLUTION_RULES,
    CHARACTER_RULES,
    ADVANCEMENT_RULES,
    COMBAT_RULES,
    STAT_BLOCK_RULES,
  ]
    .flat()
    .map((rule) => [rule.kind, rule]),
);
