import type { Rule } from '../rule';
import { advanceTrait } from './advance';
import { awardPoints } from './award';

export const ADVANCEMENT_RULES: readonly Rule[] = [awardPoints, advanceTrait];
