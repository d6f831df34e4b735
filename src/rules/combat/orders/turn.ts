import { gmOnly } from '../../campaigns/permission';
import { checkCommands, mayCommand } from '../../characters/access';
import type { Armed } from '../../characters/weapons';
import { counted, listed } from '../../chat';
import { conflict, forbidden, invalid, isRefusal } from '../../refusal';
import { checkAble, checkOwnTurn, readyToAct, spend, whoseTurn } from '../actions';
import { openers, upNext } from '../turn-order';
import { endTurn } from '../turns';
import { draw, setWeaponState, weaponAtHand, weaponState } from '../weapons';
import type { ForCombatant, Order } from './order';

export interface DeclareBody extends ForCombatant {
  readonly actions: number;
}

export const declare: Order<DeclareBody, { who: string; actions: number }> = {
  command: 'declare',

  check(field, actor, { combatant, actions }) {
    const who = readyToAct(field, actor, combatant, 0);
    if (isRefusal(who)) return who;
    const most = field.rules.actionsPerTurn;
    if (most !== undefined && actions > most)
      return invalid('too-many-actions', '/actions', `A turn in this game has ${counted(most, 'action')}.`);
    const name = field.name(who.id);
    if (who.declared === 0) return conflict('no-actions-left', `A full defense has taken ${name}'s turn.`);
    if (who.used > 0)
      return conflict('already-acted', `${name} has begun to act, so it is too late to declare.`);
    return { who: who.id, actions };
  },

  play(fight, { who, actions }) {
    fight.update(who, { declared: actions });
    fight.record({ type: 'actions-declared', ...fight.by(who), actions });
    return [];
  },
};

export interface ReloadBody extends ForCombatant {
  readonly weapon?: string;
}

export const reload: Order<ReloadBody, { who: string; item: Armed; toLoad: number }> = {
  command: 'reload',

  check(field, actor, body) {
    const who = readyToAct(field, actor, body.combatant, 1);
    if (isRefusal(who)) return who;
    const item = weaponAtHand(field, who.id, body.weapon);
    if (isRefusal(item)) return item;
    const { toLoad } = weaponState(who, item);
    if (toLoad === 0) return conflict('nothing-to-load', `"${item.name}" needs no loading.`);
    return { who: who.id, item, toLoad: toLoad - 1 };
  },

  play(fight, { who, item, toLoad }) {
    spend(fight, who);
    draw(fight, who, item);
    setWeaponState(fight, who, item, { toLoad });
    fight.record({ type: 'weapon-loaded', ...fight.by(who), weapon: item.name, actionsLeft: toLoad });
    return [];
  },
};

export interface DelayBody extends ForCombatant {
  readonly trigger: string;
}

export const delay: Order<DelayBody, { who: string; trigger: string }> = {
  command: 'delay',

  check(field, actor, { combatant, trigger }) {
    if (!field.rules.options.delay)
      return conflict('not-in-this-game', `${field.game.name} has no delayed actions.`);
    const who = readyToAct(field, actor, combatant, 1);
    if (isRefusal(who)) return who;
    if (who.delayed !== null)
      return conflict('already-delayed', `${field.name(who.id)} already holds an action.`);
    return checkOwnTurn(field, who) ?? { who: who.id, trigger };
  },

  play(fight, { who, trigger }) {
    spend(fight, who);
    fight.update(who, { delayed: trigger });
    fight.record({ type: 'action-delayed', ...fight.by(who), trigger });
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
    fight.record({ type: 'action-triggered', ...fight.by(who), trigger });
    return [];
  },
};

export interface EndTurnBody extends ForCombatant {
  readonly next?: string;
}

export const endTurnOrder: Order<EndTurnBody, { chosen: string | null }> = {
  command: 'end-turn',

  check(field, actor, body) {
    const who =
      field.state.active === null
        ? gmOnly(actor, 'let a round go by')
        : whoseTurn(field, actor, body.combatant);
    if (isRefusal(who)) return who;
    if (body.next === undefined) return { chosen: null };
    const next = field.find(body.next, '/next');
    if (isRefusal(next)) return next;

    const { interrupted } = field.state;
    const waiting = interrupted === null ? upNext(field) : [interrupted];
    const options = waiting.length > 0 ? waiting : openers(field);
    if (!options.includes(next.id)) {
      const names = listed(
        options.map((id) => field.name(id)),
        'or',
      );
      return conflict(
        'not-next',
        `${field.name(next.id)} cannot go next. That falls to ${names || 'nobody'}.`,
      );
    }
    if (options.length === 1 || options.some((id) => mayCommand(actor, field.sheet(id))))
      return { chosen: next.id };
    return forbidden('not-your-choice', 'The other side chooses who goes next. Leave "next" out.');
  },

  play(fight, { chosen }) {
    const resumes = fight.state.interrupted !== null;
    endTurn(fight);
    return resumes ? [] : [{ do: 'pass', chosen }];
  },
};
