import type { Rule } from '../rule';

export const RESOLUTION_RULES: readonly Rule[] = [];
