import { invalid, isRefusal } from '../../refusal';
import { burdenOf, checkOnlyAction, pay, readyToAct, spend } from '../actions';
import { type DefenseFields, defenseNamed, type DefensePlan, planDefense } from '../defenses';
import { castWard } from '../steps/defend';
import type { ForCombatant, Order } from './order';

export interface DefendBody extends ForCombatant, DefenseFields {
  readonly defense: string;
  /** Whom a spell protects, if not its caster. */
  readonly target?: string;
}

/** A defense on one's own turn, which lasts until the next. */
export const defend: Order<DefendBody, { who: string; target: string; plan: DefensePlan }> = {
  command: 'defend',

  check(field, actor, body) {
    const who = readyToAct(field, actor, body.combatant, 1);
    if (isRefusal(who)) return who;
    const defense = defenseNamed(field, body.defense);
    if (isRefusal(defense)) return defense;
    const target = body.target === undefined ? who : field.find(body.target, '/target');
    if (isRefusal(target)) return target;
    if (target.id !== who.id && defense.kind !== 'spell')
      return invalid('defends-itself-only', '/target', 'Only a spell can protect someone else.');

    const plan =
      (defense.full ? checkOnlyAction(field, who, 'A full defense') : undefined) ??
      planDefense(field, who, defense, burdenOf(field, who), body);
    return isRefusal(plan) ? plan : { who: who.id, target: target.id, plan };
  },

  play(fight, { who, target, plan }) {
    spend(fight, who);
    const other = target !== who && fight.at(target);
    fight.record?.({ type: 'defense-taken', ...fight.by(who), ...other, defense: plan.id, reaction: false });
    if (plan.kind === 'block') fight.update(who, { blocking: plan.id });
    if (plan.kind === 'spell') castWard(fight, who, plan, target);
    if (plan.kind !== 'evade') return [];
    pay(fight, who, plan.spec.points);
    return [{ do: 'guard', who, defense: plan.id, evasion: fight.roll(who, plan.spec) }];
  },
};
