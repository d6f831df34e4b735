import type { Rule } from '../rule';

export const CAMPAIGN_RULES: readonly Rule[] = [];
