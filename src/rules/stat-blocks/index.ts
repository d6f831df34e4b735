import type { Rule } from '../rule';

export const STAT_BLOCK_RULES: readonly Rule[] = [];
