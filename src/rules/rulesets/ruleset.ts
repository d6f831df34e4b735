import { z } from 'zod';
import type { Fault } from '../refusal';
import type { Revised } from '../revisions';
import { charactersFaults, charactersShape } from './schema/characters';
import { combatFaults, combatShape } from './schema/combat';
import { playShape } from './schema/play';
import { playFaults } from './schema/play-faults';

export const rulesetSchema = z.strictObject({ ...playShape, ...charactersShape, ...combatShape }).meta({
  title: 'Wild Die ruleset',
  description: 'The rules of one game. House rules are a merge patch on it.',
});

export type Ruleset = z.output<typeof rulesetSchema> & Revised;

/** References that lead nowhere, and numbers that contradict each other. */
export function rulesetFaults(ruleset: Ruleset): Fault[] {
  return [...playFaults(ruleset), ...charactersFaults(ruleset), ...combatFaults(ruleset)];
}
