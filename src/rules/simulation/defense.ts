import { type Defense, defensesOf, planReaction } from '../combat/defenses';
import type { DefensePlan, Strike } from '../combat/state/attack';
import { NONE } from '../combat/state/prompt';
import { targetNumber } from '../combat/strike';
import type { RollSpec } from '../dice/roll';
import { isRefusal } from '../kernel/refusal';
import { meanOf } from '../odds/distribution';
import { totalsOf } from '../odds/totals';
import type { Ruleset } from '../rulesets/ruleset';
import { HABITS } from './conduct';
import type { SimulatedFight } from './simulated-fight';

/** What is worked out once for a game. A code names one roll, and there are as many as the sheets can make. */
interface DefenseCache {
  readonly partial: readonly Defense[];
  readonly means: Map<string, number>;
}

const caches = new WeakMap<Ruleset, DefenseCache>();

/**
 * At most one defense between turns, and never a full one, so that the defender still fights back: the best dodge
 * or parry whose mean roll makes it harder to hit, or else a block.
 */
export function defenseAgainst(fight: SimulatedFight, strike: Strike): DefensePlan | typeof NONE {
  const { target, use } = strike;
  if (!HABITS[fight.conductOf(target).tactics].defends || fight.combatant(target).reactions > 0) return NONE;

  const { partial, means } = cacheFor(fight);
  let best: DefensePlan | undefined;
  let toBeat = targetNumber(fight, strike);
  for (const defense of partial) {
    if (defense.kind === 'block' ? best : defense.kind === 'parry' && use !== 'melee') continue;
    const plan = planReaction(fight, strike, defense);
    if (isRefusal(plan)) continue;
    if (plan.kind !== 'evade') return plan;
    const number = targetNumber(fight, strike, meanRoll(means, plan.spec));
    if (number > toBeat) [best, toBeat] = [plan, number];
  }
  return best ?? NONE;
}

function cacheFor(fight: SimulatedFight): DefenseCache {
  let cache = caches.get(fight.ruleset);
  if (!cache) {
    // Dodges and parries are listed before blocks.
    const partial = defensesOf(fight).filter(({ kind, full }) => !full && kind !== 'spell');
    caches.set(fight.ruleset, (cache = { partial, means: new Map() }));
  }
  return cache;
}

function meanRoll(means: DefenseCache['means'], spec: RollSpec): number {
  let mean = means.get(spec.code);
  if (mean === undefined) means.set(spec.code, (mean = meanOf(totalsOf(spec))));
  return mean;
}
