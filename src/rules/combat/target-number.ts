import { type Adjustment, adjustments, flatIn, printAdjustment } from '../dice/adjustments';
import type { PrintedModifier } from '../dice/roll';
import type { Ruleset } from '../rulesets/ruleset';
import { statOf } from '../sheets/derived';
import { effectsOn } from '../sheets/effects';
import { attackEffects, positionEffects } from './attack-effects';
import { standingDefenses } from './defenses';
import type { ReadonlyFight } from './readonly-fight';
import type { Against, Attack } from './state/attack';

/** What an attack must reach, and the parts that add up to it, starting with the base. */
export interface TargetNumber {
  readonly value: number;
  readonly parts: readonly Adjustment[];
}

/** @param evasion the total of the dodge or parry that applies, if one does */
export function targetNumberOf(
  fight: ReadonlyFight,
  attack: Attack,
  against: Against,
  evasion?: number,
): TargetNumber {
  const { ruleset, combat } = fight;
  const { difficulty, floor, defenseReplaces } = combat.attack;
  const target = fight.sheet(against.target);
  const defense = evasion ?? statOf(ruleset, target, 'defense');
  const position =
    evasion === undefined || defenseReplaces === 'difficulty' ? positionEffects(combat, against) : [];
  const effects = [...position, ...effectsOn(ruleset, target), ...attackEffects(fight, attack, against)];
  const base =
    defense === undefined ? { flat: difficulty, reason: 'base' } : { flat: defense, reason: 'defense' };
  const parts = [base, ...adjustments('target-number', { effects, range: against.range })];
  const sum = flatIn(parts);
  if (sum >= floor) return { value: sum, parts };
  return { value: floor, parts: [...parts, { flat: floor - sum, reason: 'up to the minimum' }] };
}

/** The total of the dodge or parry that a target keeps up, if one works against this attack. */
export function standingEvasion(fight: ReadonlyFight, attack: Attack, against: Against): number | undefined {
  const { guard } = standingDefenses(fight, attack, against);
  return guard ? fight.totalOf(guard) : undefined;
}

/** The parts of a target number as the log keeps them: `19` for the base, then `-5`, `+3`. */
export const targetReasons = (ruleset: Ruleset, { parts }: TargetNumber): PrintedModifier[] =>
  parts.map((part, at) =>
    at === 0 ? { value: `${part.flat ?? 0}`, reason: part.reason } : printAdjustment(ruleset, part),
  );
