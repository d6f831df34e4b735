import { z } from 'zod';
import type { Fault } from '../kernel/refusal';
import type { Revised } from '../kernel/revisions';
import { charactersShape } from './schema/characters';
import { charactersFaults } from './schema/characters-faults';
import { combatShape } from './schema/combat';
import { combatFaults } from './schema/combat-faults';
import { coreShape } from './schema/core';
import { coreFaults } from './schema/core-faults';
import { effectsShape } from './schema/effects';
import { hazardsShape } from './schema/hazards';
import { labelsShape } from './schema/labels';
import { moneyShape } from './schema/money';
import { optionsShape } from './schema/options';
import { powersShape } from './schema/powers';
import { referenceFaults } from './schema/reference-faults';
import { situationsShape } from './schema/situations';
import { vehiclesShape } from './schema/vehicles';
import { vehiclesFaults } from './schema/vehicles-faults';

export const rulesetSchema = z
  .strictObject({
    ...coreShape,
    ...charactersShape,
    ...combatShape,
    ...effectsShape,
    ...hazardsShape,
    ...labelsShape,
    ...optionsShape,
    ...powersShape,
    ...situationsShape,
    ...moneyShape,
    ...vehiclesShape,
  })
  .meta({
    title: 'Wild Die ruleset',
    description: 'The rules of one game. House rules are a merge patch on it.',
  });

export type Ruleset = z.output<typeof rulesetSchema> & Revised;

/** References that lead nowhere, and numbers that contradict each other. */
export function rulesetFaults(ruleset: Ruleset): Fault[] {
  return [
    ...coreFaults(ruleset),
    ...charactersFaults(ruleset),
    ...combatFaults(ruleset),
    ...referenceFaults(ruleset),
    ...vehiclesFaults(ruleset),
  ];
}
