import type { Rule } from '../rule';
import { REVEAL } from './reveal';

export const AUDIT_RULES: readonly Rule[] = [REVEAL];
