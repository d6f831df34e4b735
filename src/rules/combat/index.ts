import type { Rule } from '../rule';

export const COMBAT_RULES: readonly Rule[] = [];
