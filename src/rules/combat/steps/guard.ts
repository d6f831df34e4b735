import { succeeds } from '../../dice/outcome';
import { untilTurnOf } from '../../sheets/expiry';
import { pay } from '../action-rolls';
import type { Fight } from '../fight';
import { afterReacting } from '../reactions';
import { type DefensePlan, type Protection, UNPROTECTED } from '../state/attack';
import { NONE } from '../state/prompt';
import type { RolledTotal } from '../state/totals';
import { boost, offerBoost } from './boost';
import type { StepHandler } from './handler';

/** Makes a defense out of turn, and gives what it puts in the way of this attack. */
export function react(fight: Fight, who: string, target: string, plan: DefensePlan): Protection {
  const combatant = fight.combatant(who);
  const lasts = plan.full || fight.combat.reactions.lasts === 'until-next-turn';
  fight.update(who, { forfeit: combatant.forfeit || plan.full, ...afterReacting(fight, combatant) });
  const other = target !== who && fight.at(target);
  fight.recordBy(who, { type: 'defense-taken', ...other, defense: plan.id, reaction: true });

  if (plan.kind !== 'spell' && plan.kind !== 'evade') {
    fight.update(who, {
      blocks: combatant.blocks + 1,
      ...(lasts && { blocking: { defense: plan.id, until: untilTurnOf(who) } }),
    });
    return { ...UNPROTECTED, block: plan.id };
  }
  if (plan.kind === 'spell')
    return { ...UNPROTECTED, ward: castWard(fight, who, plan, lasts ? target : null) };
  pay(fight, who, plan.spec.points);
  const evasion = fight.roll(who, plan.spec);
  if (lasts) raiseGuard(fight, who, plan.id, evasion);
  return { evasion, defense: plan.id, block: null, ward: 0 };
}

/**
 * What the spell takes off a blow: its difficulty, or nothing if it fails.
 * @param keeps whom it goes on protecting, if anyone
 */
export function castWard(
  fight: Fight,
  by: string,
  plan: DefensePlan & { kind: 'spell' },
  keeps: string | null,
): number {
  const { spec, difficulty } = plan;
  pay(fight, by, spec.points);
  const { total } = fight.roll(by, spec);
  const success = succeeds(fight.ruleset, total, difficulty);
  fight.recordBy(by, { type: 'check-made', purpose: 'spell', total, difficulty, success });
  if (success && keeps !== null)
    fight.update(keeps, { ward: { by, amount: difficulty, until: untilTurnOf(by) } });
  return success ? difficulty : 0;
}

function raiseGuard(fight: Fight, who: string, defense: string, evasion: RolledTotal): void {
  fight.update(who, { guard: { defense, until: untilTurnOf(who), ...fight.storedTotal(who, evasion) } });
}

/** A dodge or parry on one's own turn. No attack has come yet, so any higher total could matter. */
export const guardStep: StepHandler<'guard'> = {
  ask: (fight, { who, evasion }) => offerBoost(fight, who, evasion, () => true),

  take(fight, step, choice) {
    if (choice !== NONE) return [{ ...step, evasion: boost(fight, step.who, step.evasion, choice) }];
    if (fight.isAble(step.who)) raiseGuard(fight, step.who, step.defense, step.evasion);
    return [];
  },
};
