import type { Rule } from '../rule';

export const AUDIT_RULES: readonly Rule[] = [];
