import { inChat } from '../../kernel/chat';
import { conflict, invalid, isRefusal } from '../../kernel/refusal';
import { untilTurnOf } from '../../sheets/expiry';
import { checkMayCommand, mayCommand } from '../../sheets/ownership';
import { checkAble, checkOwnTurn, readyToAct, spendActions } from '../actions';
import { attacksIn } from '../state/step';
import { takeHeldAction } from '../steps/wait';
import { checkNoPause, type CombatCommand, type ForCombatant, guardEntries } from './command';
import { onOwnTurn } from './offers';

export interface DelayBody extends ForCombatant {
  readonly trigger: string;
}

export const delayCommand: CombatCommand<DelayBody, { who: string; trigger: string }> = {
  offers: onOwnTurn((_fight, who) => [
    { body: { combatant: who.id, trigger: 'the right moment' }, actions: 1, text: 'Hold an action' },
  ]),

  check(fight, actor, { combatant, trigger }) {
    if (!fight.combat.options.delay)
      return invalid('not-in-this-game', '', `${fight.ruleset.name} has no delayed actions.`);
    const who = readyToAct(fight, actor, combatant, 1);
    if (isRefusal(who)) return who;
    if (who.delayed !== null)
      return conflict('already-delayed', `${fight.name(who.id)} already holds an action.`);
    return checkOwnTurn(fight, who) ?? { who: who.id, trigger };
  },

  play(fight, { who, trigger }) {
    spendActions(fight, who);
    fight.update(who, { delayed: { trigger, until: untilTurnOf(who) } });
    fight.recordBy(who, { type: 'action-delayed', trigger });
    return [];
  },
};

/** A held action may also cut into an attack that waits for a decision, which is asked again afterwards. */
export const triggerCommand: CombatCommand<ForCombatant, { who: string }> = {
  when: 'running',
  needs: guardEntries,
  offers: (fight) =>
    fight.combatants
      .filter(({ delayed }) => delayed)
      .map(({ id }) => ({
        body: { combatant: id },
        actions: 0,
        text: `${inChat(fight.name(id))} takes the held action`,
      })),

  check(fight, actor, { combatant }) {
    const { pause } = fight.state;
    const isOpenAttack =
      pause?.steps.some((step) => attacksIn(step).length > 0) && pause.secrets.length === 0;
    const waits = isOpenAttack ? undefined : checkNoPause(fight);
    if (waits) return waits;
    const holders = fight.combatants.filter(
      ({ id, delayed }) => delayed !== null && mayCommand(actor, fight.sheet(id)),
    );
    if (combatant === undefined && holders.length > 1)
      return invalid('unknown-combatant', '/combatant', 'Several hold an action. Name one.');
    const who = combatant === undefined ? holders[0] : fight.find(combatant, '/combatant');
    if (!who) return conflict('nothing-delayed', 'Nobody that you command holds an action.');
    if (isRefusal(who)) return who;
    const refusal = checkMayCommand(actor, fight.sheet(who.id)) ?? checkAble(fight, who.id);
    if (refusal) return refusal;

    const { active, interrupted } = fight.state;
    if (who.delayed === null) return conflict('nothing-delayed', `${fight.name(who.id)} holds no action.`);
    if (active === who.id || interrupted !== null)
      return conflict('not-your-turn', "A held action is taken during someone else's turn, one at a time.");
    return { who: who.id };
  },

  play(fight, { who }) {
    takeHeldAction(fight, who, fight.state.pause?.steps ?? null);
    return [];
  },
};
