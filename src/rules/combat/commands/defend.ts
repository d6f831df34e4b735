import { inChat } from '../../kernel/chat';
import { invalid, isRefusal } from '../../kernel/refusal';
import { untilTurnOf } from '../../sheets/expiry';
import { actionPenaltyOf, pay } from '../action-rolls';
import { checkAble, checkActions, checkOnlyAction, spendAction, whoseTurn } from '../actions';
import { type DefenseFields, defenseNamed, defensesOf, isCaster, planDefense } from '../defenses';
import { meet } from '../secrecy';
import type { DefensePlan } from '../state/attack';
import { castWard } from '../steps/guard';
import type { CombatCommand, ForCombatant } from './command';
import { onOwnTurn } from './offers';
import { unusedByDefense } from './unused';

export interface DefendBody extends ForCombatant, DefenseFields {
  readonly defense: string;
  /** Whom a spell protects, if not its caster. */
  readonly target?: string;
}

/** A defense on one's own turn, which lasts until the next. */
export const defendCommand: CombatCommand<DefendBody, { who: string; target: string; plan: DefensePlan }> = {
  offers: onOwnTurn((fight, { id: combatant }) =>
    defensesOf(fight)
      .filter(({ kind }) => kind !== 'spell' || isCaster(fight, combatant))
      .map(({ id, name }) => ({ body: { combatant, defense: id }, actions: 1, text: inChat(name) })),
  ),

  check(fight, actor, body) {
    const who = whoseTurn(fight, actor, body.combatant);
    if (isRefusal(who)) return who;
    const unready = checkAble(fight, who.id) ?? checkActions(fight, who, 1);
    if (unready) return unready;
    const defense = defenseNamed(fight, body.defense);
    if (isRefusal(defense)) return defense;
    const target = body.target === undefined ? who : fight.find(body.target, '/target');
    if (isRefusal(target)) return target;
    if (target.id !== who.id && defense.kind !== 'spell')
      return invalid('defends-itself-only', '/target', 'Only a spell can protect someone else.');

    const plan =
      (defense.full ? checkOnlyAction(fight, who, 'A full defense') : undefined) ??
      planDefense(fight, who, defense, actionPenaltyOf(fight, who), body);
    return isRefusal(plan) ? plan : { who: who.id, target: target.id, plan };
  },

  unused: (_fight, body, { plan }) => unusedByDefense(body, plan),

  play(fight, { who, target, plan }) {
    meet(fight, [who, target]);
    spendAction(fight, who, plan.full);
    const other = target !== who && fight.at(target);
    fight.recordBy(who, { type: 'defense-taken', ...other, defense: plan.id, reaction: false });
    if (plan.kind === 'block' || plan.kind === 'static')
      fight.update(who, { blocking: { defense: plan.id, until: untilTurnOf(who) } });
    if (plan.kind === 'spell') castWard(fight, who, plan, target);
    if (plan.kind !== 'evade') return [];
    pay(fight, who, plan.spec.points);
    return [{ do: 'guard', who, defense: plan.id, evasion: fight.roll(who, plan.spec) }];
  },
};
