import { gmOnly } from '../../campaigns/permission';
import { mayCommand } from '../../characters/ownership';
import { counted, listed } from '../../chat';
import { conflict, forbidden, invalid, isRefusal } from '../../refusal';
import { readyToAct, whoseTurn } from '../actions';
import { openers, upNext } from '../turn-order';
import { endTurn } from '../turns';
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
    fight.record?.({ type: 'actions-declared', ...fight.by(who), actions });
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
