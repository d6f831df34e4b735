import { cutOf } from '../combat/blades';
import { type Defense, defensesOf } from '../combat/defenses';
import { planReaction } from '../combat/reactions';
import type { Against, Attack, Defender, DefensePlan } from '../combat/state/attack';
import { NONE } from '../combat/state/prompt';
import type { AttackQueue } from '../combat/state/step';
import { targetNumberOf } from '../combat/target-number';
import { defenderOf } from '../combat/vehicles/seats';
import { withChanges } from '../kernel/objects';
import { isRefusal } from '../kernel/refusal';
import type { Ruleset } from '../rulesets/ruleset';
import { meanRoll } from './chances';
import { HABITS } from './conduct';
import type { SimulatedFight } from './simulated-fight';

const partialDefenses = new WeakMap<Ruleset, readonly Defense[]>();

/**
 * Gives an attack's targets their defenses. Each makes at most one between turns, and never a full one, so that it
 * still fights back: the best dodge or parry whose mean roll makes it harder to hit, or else a block. A
 * vehicle's is its pilot's.
 */
export const defended = (fight: SimulatedFight, attack: Attack, defenders: readonly Defender[]): Defender[] =>
  defenders.map((defender) => withChanges(defender, { given: defenseAgainst(fight, attack, defender) }));

export const withDefenses = <Queue extends Pick<AttackQueue, 'attack' | 'waiting'>>(
  fight: SimulatedFight,
  queue: Queue,
): Queue => ({ ...queue, waiting: defended(fight, queue.attack, queue.waiting) });

function defenseAgainst(fight: SimulatedFight, attack: Attack, against: Against): DefensePlan | typeof NONE {
  const { target } = against;
  const by = fight.hasCarriers ? defenderOf(fight, target) : target;
  if (!HABITS[fight.conductOf(by).tactics].defends || fight.combatant(by).reactions > 0) return NONE;

  let best: DefensePlan | undefined;
  let toBeat: number | undefined;
  for (const defense of partialDefensesOf(fight)) {
    if (defense.kind === 'block' ? best : defense.kind === 'parry' && attack.use !== 'melee') continue;
    if (cutOf(fight, attack, target, defense.id)?.hurts === target) continue;
    const plan = planReaction(fight, attack, against, { defense });
    if (isRefusal(plan)) continue;
    if (plan.kind !== 'evade') return plan;
    const { value } = targetNumberOf(fight, attack, against, meanRoll(fight.ruleset, plan.spec));
    toBeat ??= targetNumberOf(fight, attack, against).value;
    if (value > toBeat) [best, toBeat] = [plan, value];
  }
  return best ?? NONE;
}

/** Dodges and parries are listed before blocks. */
function partialDefensesOf(fight: SimulatedFight): readonly Defense[] {
  let partial = partialDefenses.get(fight.ruleset);
  if (!partial) {
    partial = defensesOf(fight).filter(({ kind, full }) => !full && kind !== 'spell' && kind !== 'static');
    partialDefenses.set(fight.ruleset, partial);
  }
  return partial;
}
