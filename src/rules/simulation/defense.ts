import { type Defense, defensesOf } from '../combat/defenses';
import { planReaction } from '../combat/reactions';
import type { Against, Attack, DefensePlan } from '../combat/state/attack';
import { NONE } from '../combat/state/prompt';
import type { Step } from '../combat/state/step';
import { targetNumberOf } from '../combat/target-number';
import type { RollSpec } from '../dice/roll';
import { withChanges } from '../kernel/objects';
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
 * Gives an attack's targets their defenses. Each makes at most one between turns, and never a full one, so that it
 * still fights back: the best dodge or parry whose mean roll makes it harder to hit, or else a block.
 */
export const withDefenses = (fight: SimulatedFight, step: Step<'defend'>): Step<'defend'> => ({
  ...step,
  waiting: step.waiting.map((defender) =>
    withChanges(defender, { given: defenseAgainst(fight, step.attack, defender) }),
  ),
});

function defenseAgainst(fight: SimulatedFight, attack: Attack, against: Against): DefensePlan | typeof NONE {
  const { target } = against;
  if (!HABITS[fight.conductOf(target).tactics].defends || fight.combatant(target).reactions > 0) return NONE;
  const { partial, means } = cacheFor(fight);

  let best: DefensePlan | undefined;
  let toBeat = targetNumberOf(fight, attack, against).value;
  for (const defense of partial) {
    if (defense.kind === 'block' ? best : defense.kind === 'parry' && attack.use !== 'melee') continue;
    const plan = planReaction(fight, attack, against, { defense });
    if (isRefusal(plan)) continue;
    if (plan.kind !== 'evade') return plan;
    const { value } = targetNumberOf(fight, attack, against, meanRoll(means, plan.spec));
    if (value > toBeat) [best, toBeat] = [plan, value];
  }
  return best ?? NONE;
}

function cacheFor(fight: SimulatedFight): DefenseCache {
  let cache = caches.get(fight.ruleset);
  if (!cache) {
    // Dodges and parries are listed before blocks.
    const partial = defensesOf(fight).filter(
      ({ kind, full }) => !full && kind !== 'spell' && kind !== 'static',
    );
    caches.set(fight.ruleset, (cache = { partial, means: new Map() }));
  }
  return cache;
}

function meanRoll(means: DefenseCache['means'], spec: RollSpec): number {
  const key = spec.least ? `${spec.code} ${spec.least.total}` : spec.code;
  let mean = means.get(key);
  if (mean === undefined) means.set(key, (mean = meanOf(totalsOf(spec))));
  return mean;
}
