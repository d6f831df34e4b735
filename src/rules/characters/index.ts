import type { Rule } from '../rule';

export const CHARACTER_RULES: readonly Rule[] = [];
