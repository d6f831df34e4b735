import type { Rule } from '../rule';
import { importCharacters } from './import';

export const STAT_BLOCK_RULES: readonly Rule[] = [importCharacters];
