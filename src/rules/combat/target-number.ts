import {
  type Adjustment,
  adjustments,
  asFlat,
  flatIn,
  printParts,
  type Situation,
} from '../dice/adjustments';
import type { PrintedModifier } from '../dice/roll';
import type { Effect } from '../rulesets/effect';
import type { Ruleset } from '../rulesets/ruleset';
import { checkNotForbidden } from '../sheets/active-effects';
import { statOf } from '../sheets/derived';
import { effectsOn } from '../sheets/effects';
import type { Sheet } from '../sheets/sheet';
import { scoreOf, type StaticScore, staticScores } from '../sheets/static-defenses';
import { isVehicle } from '../sheets/vehicles/vehicle';
import { attackEffects, coverEffect, rangeEffect } from './attack-effects';
import { standingDefenses } from './defenses';
import type { ReadonlyFight } from './readonly-fight';
import { SCALE } from './secret-scale';
import type { Against, Attack } from './state/attack';
import { checkControl } from './vehicles/motion';
import { pilotingOf } from './vehicles/piloting';
import { defenderOf } from './vehicles/seats';

/** What an attack must reach, and the parts that add up to it, starting with the base. */
export interface TargetNumber {
  readonly value: number;
  readonly parts: readonly Adjustment[];
}

/** What a target number starts from, and what the target's position does to it. */
interface Footing {
  readonly parts: readonly Adjustment[];
  readonly position: readonly Effect[];
  /** Whether it meets the blow rather than avoids it, so that being small is no help. */
  readonly meetsBlow?: boolean;
  /** Whether no dodge or parry, rolled or static, is part of it. */
  readonly isPassive?: boolean;
}

/** @param evasion the total of the dodge or parry that applies, if one does */
export function targetNumberOf(
  fight: ReadonlyFight,
  attack: Attack,
  against: Against,
  evasion?: number,
): TargetNumber {
  const { ruleset, combat } = fight;
  if (against.zone !== undefined) return placeNumber(fight, attack, against);
  const { floor } = combat.attack;
  const onSheet = effectsOn(ruleset, fight.sheet(against.target));
  const ofAttack = attackEffects(fight, attack, against);
  const numbers = footingsOf(fight, attack, against, evasion).map(
    ({ parts: first, position, meetsBlow, isPassive }) => {
      const others = meetsBlow ? ofAttack.filter(({ name }) => name !== SCALE) : ofAttack;
      const situation: Situation = {
        effects: [...position, ...onSheet, ...others],
        range: against.range,
        tags: isPassive ? ['passive'] : [],
        base: { flat: flatIn(first) },
      };
      const parts = [...first, ...adjustments('defense', situation).map((part) => asFlat(ruleset, part))];
      return { value: flatIn(parts), parts };
    },
  );
  const { value, parts } = numbers.reduce((best, other) => (other.value > best.value ? other : best));
  if (value >= floor) return { value, parts };
  return { value: floor, parts: [...parts, { flat: floor - value, reason: 'up to the minimum' }] };
}

/** What it takes to land an explosive where it is meant to go. Whoever stands there has no part in it. */
function placeNumber(fight: ReadonlyFight, attack: Attack, against: Against): TargetNumber {
  const range = against.range === 'melee' ? 'point-blank' : against.range;
  const base = { flat: fight.combat.options.blast?.difficulty[range] ?? 0, reason: `${range} range` };
  const added = adjustments('defense', { effects: attackEffects(fight, attack, against), range });
  const parts = [base, ...added.map((part) => asFlat(fight.ruleset, part))];
  return { value: Math.max(0, flatIn(parts)), parts };
}

/** The numbers that the target could stand on, of which it takes the best. There is always one. */
function footingsOf(
  fight: ReadonlyFight,
  attack: Attack,
  against: Against,
  evasion: number | undefined,
): Footing[] {
  const { ruleset, combat } = fight;
  const [range, cover] = [rangeEffect(combat, against), coverEffect(combat, against)];
  if (evasion !== undefined) {
    const position = combat.attack.defenseReplaces === 'difficulty' ? [range, ...cover] : [];
    return [{ parts: [{ flat: evasion, reason: 'defense' }], position }];
  }
  const target = fight.sheet(against.target);
  const scores = (combat.staticDefenses ? scoresOf(fight, target) : []).filter(
    (one) => one.isReady && (attack.use === 'melee' || !one.meleeOnly),
  );
  if (scores.length === 0) {
    const stat = target.vehicle ? undefined : statOf(ruleset, target, 'defense');
    const base =
      stat === undefined
        ? { flat: combat.attack.difficulty, reason: 'base' }
        : { flat: stat, reason: 'defense' };
    return [{ parts: [base], position: [range, ...cover], isPassive: true }];
  }
  const { stance } = standingDefenses(fight, attack, against);
  return scores.map(({ id, parts, meleeOnly }) => ({
    parts:
      stance && (stance.raises ?? id) === id
        ? [...parts, { flat: stance.bonus, reason: stance.name.toLowerCase() }]
        : parts,
    position: meleeOnly ? cover : [range, ...cover],
    meetsBlow: meleeOnly,
  }));
}

/** The static defenses of a target that can defend itself. A vehicle has its pilot's dodge, by piloting. */
function scoresOf(fight: ReadonlyFight, target: Sheet): readonly StaticScore[] {
  const { ruleset } = fight;
  const defender = fight.sheet(defenderOf(fight, target.id));
  if (defender.vehicle || !fight.isAble(defender.id) || checkNotForbidden(defender, 'defend')) return [];
  const scores = staticScores(ruleset, defender);
  if (!isVehicle(target)) return scores;
  if (checkControl(fight, target.id)) return [];
  const { trait, effects } = pilotingOf(fight, defender.id, target);
  return scores
    .filter(({ from }) => from === 'dodge')
    .map((score) => ({ ...score, ...scoreOf(ruleset, defender, score.name, trait, effects) }));
}

/** The total of the dodge or parry that a target keeps up, if one works against this attack. */
export function standingEvasion(fight: ReadonlyFight, attack: Attack, against: Against): number | undefined {
  const { guard } = standingDefenses(fight, attack, against);
  return guard ? fight.totalOf(guard) : undefined;
}

export const targetReasons = (ruleset: Ruleset, { parts }: TargetNumber): PrintedModifier[] =>
  printParts(ruleset, parts);
