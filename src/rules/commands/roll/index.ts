import type { Rule } from '../rule';
import { amendRule } from './amend';
import { checkRule } from './check';
import { damageRule } from './damage';
import { batchRule, rollRule } from './roll';

export const RESOLUTION_RULES: readonly Rule[] = [rollRule, batchRule, checkRule, damageRule, amendRule];
