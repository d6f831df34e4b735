import { checkCommands } from '../../characters/access';
import { mayCommand } from '../../characters/ownership';
import { conflict, invalid, isRefusal } from '../../refusal';
import { checkAble, checkOwnTurn, readyToAct, spend } from '../actions';
import type { ForCombatant, Order } from './order';

export interface DelayBody extends ForCombatant {
  readonly trigger: string;
}

export const delay: Order<DelayBody, { who: string; trigger: string }> = {
  command: 'delay',

  check(field, actor, { combatant, trigger }) {
    if (!field.rules.options.delay)
      return invalid('not-in-this-game', '', `${field.game.name} has no delayed actions.`);
    const who = readyToAct(field, actor, combatant, 1);
    if (isRefusal(who)) return who;
    if (who.delayed !== null)
      return conflict('already-delayed', `${field.name(who.id)} already holds an action.`);
    return checkOwnTurn(field, who) ?? { who: who.id, trigger };
  },

  play(fight, { who, trigger }) {
    spend(fight, who);
    fight.update(who, { delayed: trigger });
    fight.record?.({ type: 'action-delayed', ...fight.by(who), trigger });
    return [];
  },
};

/** The held action cuts into the turn, and keeps the penalty of the turn that it came from. */
export const trigger: Order<ForCombatant, { who: string; trigger: string }> = {
  command: 'trigger',

  check(field, actor, { combatant }) {
    const holders = field.combatants.filter(
      ({ id, delayed }) => delayed !== null && mayCommand(actor, field.sheet(id)),
    );
    if (combatant === undefined && holders.length > 1)
      return invalid('unknown-combatant', '/combatant', 'Several hold an action. Name one.');
    const who = combatant === undefined ? holders[0] : field.find(combatant, '/combatant');
    if (!who) return conflict('nothing-delayed', 'Nobody that you command holds an action.');
    if (isRefusal(who)) return who;
    const refusal = checkCommands(actor, field.sheet(who.id)) ?? checkAble(field, who.id);
    if (refusal) return refusal;

    const { active, interrupted } = field.state;
    if (who.delayed === null) return conflict('nothing-delayed', `${field.name(who.id)} holds no action.`);
    if (active === who.id || interrupted !== null)
      return conflict('not-your-turn', "A held action is taken during someone else's turn, one at a time.");
    return { who: who.id, trigger: who.delayed };
  },

  play(fight, { who, trigger }) {
    const declared = Math.max(1, fight.combatant(who).declared);
    fight.update(who, { delayed: null, declared, used: declared - 1 });
    fight.set({ active: who, interrupted: fight.state.active });
    fight.record?.({ type: 'action-triggered', ...fight.by(who), trigger });
    return [];
  },
};
