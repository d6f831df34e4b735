import { counted, listed } from '../../kernel/chat';
import { gmOnly } from '../../kernel/permission';
import { conflict, forbidden, isRefusal, type Refusal } from '../../kernel/refusal';
import { mayCommand } from '../../sheets/ownership';
import { traitById } from '../../sheets/traits';
import { actionPenaltyOf, planActionRoll } from '../action-rolls';
import { checkActionCount, readyToAct, whoseTurn } from '../actions';
import type { ReadonlyFight } from '../readonly-fight';
import type { Combatant } from '../state/encounter';
import { openers, upNext } from '../turn-order';
import { endTurn } from '../turns';
import type { CombatCommand, ForCombatant } from './command';
import { onOwnTurn } from './offers';

export interface DeclareBody extends ForCombatant {
  readonly actions: number;
}

/** `available` lists only these numbers of actions, though more may be declared. */
const OFFERED_ACTIONS = [1, 2, 3, 4];

export const declareCommand: CombatCommand<DeclareBody, { who: string; actions: number }> = {
  offers: onOwnTurn((_fight, { id: combatant, declared }) =>
    OFFERED_ACTIONS.filter((actions) => actions > declared).map((actions) => ({
      body: { combatant, actions },
      actions: 0,
      text: `Declare ${counted(actions, 'action')}`,
    })),
  ),

  check(fight, actor, { combatant, actions }) {
    const who = readyToAct(fight, actor, combatant, 0);
    if (isRefusal(who)) return who;
    const tooMany = checkActionCount(fight, actions);
    if (tooMany) return tooMany;
    const name = fight.name(who.id);
    if (who.declared === 0) return conflict('no-actions-left', `A full defense has taken ${name}'s turn.`);
    if (who.used > 0)
      return conflict('already-acted', `${name} has begun to act, so it is too late to declare.`);
    return checkKeepsADie(fight, who, actions) ?? { who: who.id, actions };
  },

  play(fight, { who, actions }) {
    fight.update(who, { declared: actions });
    fight.recordBy(who, { type: 'actions-declared', actions });
    return [];
  },
};

/** Actions that need no roll are held to the same limit as the rest, by the combatant's best trait. */
function checkKeepsADie(fight: ReadonlyFight, who: Combatant, actions: number): Refusal | undefined {
  if (!fight.combat.keepsADie || actions === 1) return undefined;
  const { ruleset } = fight;
  const sheet = fight.sheet(who.id);
  const penalty = actionPenaltyOf(fight, { ...who, declared: actions });
  const traits = [...Object.keys(ruleset.attributes), ...sheet.skills.map(({ id }) => id)].flatMap(
    (id) => traitById(ruleset, sheet, id) ?? [],
  );
  if (
    traits.some(
      (trait) => !isRefusal(planActionRoll(fight, who.id, { purpose: 'check', trait, penalty }, {})),
    )
  )
    return undefined;
  return conflict(
    'no-dice',
    `Each action must keep a die, and ${actions} would leave ${sheet.name} none for anything. Declare fewer.`,
  );
}

export interface EndTurnBody extends ForCombatant {
  readonly next?: string;
}

export const endTurnCommand: CombatCommand<EndTurnBody, { chosen: string | null }> = {
  offers: ({ state }) => [
    { body: {}, actions: 0, text: state.active === null ? 'Let a round go by' : 'End the turn' },
  ],

  check(fight, actor, body) {
    const who =
      fight.state.active === null
        ? gmOnly(actor, 'let a round go by')
        : whoseTurn(fight, actor, body.combatant);
    if (isRefusal(who)) return who;
    if (body.next === undefined) return { chosen: null };
    const next = fight.find(body.next, '/next');
    if (isRefusal(next)) return next;

    const { interrupted } = fight.state;
    const waiting = interrupted === null ? upNext(fight) : [interrupted];
    const options = waiting.length > 0 ? waiting : openers(fight);
    if (!options.includes(next.id)) {
      const names = listed(
        options.filter((id) => fight.isKnown(id)).map((id) => fight.name(id)),
        'or',
      );
      return conflict(
        'not-next',
        `${fight.name(next.id)} cannot go next. That falls to ${names || (options.length > 0 ? 'the game master' : 'nobody')}.`,
      );
    }
    if (options.length === 1 || options.some((id) => mayCommand(actor, fight.sheet(id))))
      return { chosen: next.id };
    return forbidden('not-your-choice', 'The other side chooses who goes next. Leave "next" out.');
  },

  play(fight, { chosen }) {
    const resumes = fight.state.interrupted !== null;
    endTurn(fight);
    return resumes ? [] : [{ do: 'pass', chosen }];
  },
};
