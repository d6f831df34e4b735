import { succeeds } from '../../dice/outcome';
import { isRefusal } from '../../kernel/refusal';
import { pay } from '../actions';
import { afterReacting, defenseNamed, planReaction, possibleReactions } from '../defenses';
import type { Fight } from '../fight';
import type { DefensePlan, Strike } from '../state/attack';
import { NONE } from '../state/prompt';
import type { Protection, Step } from '../state/step';
import type { RolledTotal } from '../state/totals';
import { boost, offerBoost } from './boost';
import type { StepHandler } from './handler';

const UNPROTECTED: Protection = { evasion: null, block: null, ward: 0 };

/** The target's chance to react, before the attack is rolled. */
export const defendStep: StepHandler<'defend'> = {
  ask(fight, { strike, given }) {
    if (given !== null || !fight.hasSay(strike.target)) return undefined;
    const options = possibleReactions(fight, strike).map(({ id }) => id);
    if (options.length === 0) return undefined;
    return {
      kind: 'defense',
      combatant: strike.target,
      options: [...options, NONE],
      against: strike.attacker,
    };
  },

  take(fight, { strike, given, casters }, choice) {
    const plan = given ?? (choice === NONE ? NONE : reactionNamed(fight, strike, choice, strike.target));
    const protection = plan === NONE ? UNPROTECTED : react(fight, strike, strike.target, plan);
    return [afterDefense({ strike, protection, casters })];
  },
};

/** Spells do not add up, so nobody else is asked once one holds. */
export const afterDefense = ({ strike, protection, casters }: Omit<Step<'ward'>, 'do'>): Step =>
  casters.length > 0 && protection.ward === 0
    ? { do: 'ward', strike, protection, casters }
    : { do: 'hit', strike, protection };

/** For a choice that was on offer. */
export function reactionNamed(fight: Fight, strike: Strike, choice: string, by: string): DefensePlan {
  const defense = defenseNamed(fight, choice);
  const plan = isRefusal(defense) ? defense : planReaction(fight, strike, defense, {}, by);
  if (isRefusal(plan)) throw new RangeError(plan.detail);
  return plan;
}

export function react(fight: Fight, { target }: Strike, who: string, plan: DefensePlan): Protection {
  const combatant = fight.combatant(who);
  const lasts = plan.full || fight.rules.reactions.lasts === 'until-next-turn';
  fight.update(who, { forfeit: combatant.forfeit || plan.full, ...afterReacting(fight, combatant) });
  const other = target !== who && fight.at(target);
  fight.record?.({ type: 'defense-taken', ...fight.by(who), ...other, defense: plan.id, reaction: true });

  if (plan.kind === 'block') {
    fight.update(who, { blocks: combatant.blocks + 1, ...(lasts && { blocking: plan.id }) });
    return { ...UNPROTECTED, block: plan.id };
  }
  if (plan.kind === 'spell')
    return { ...UNPROTECTED, ward: castWard(fight, who, plan, lasts ? target : null) };
  pay(fight, who, plan.spec.points);
  const evasion = fight.roll(who, plan.spec);
  if (lasts) raiseGuard(fight, who, plan.id, evasion);
  return { ...UNPROTECTED, evasion };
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
  fight.record?.({ type: 'check-made', ...fight.by(by), purpose: 'spell', total, difficulty, success });
  if (success && keeps !== null) fight.update(keeps, { ward: { by, amount: difficulty } });
  return success ? difficulty : 0;
}

export function raiseGuard(fight: Fight, who: string, defense: string, evasion: RolledTotal): void {
  fight.update(who, { guard: { defense, ...fight.note(who, evasion) } });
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
