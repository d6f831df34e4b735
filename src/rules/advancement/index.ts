import type { Rule } from '../rule';

export const ADVANCEMENT_RULES: readonly Rule[] = [];
