import { gmOnly } from '../../campaigns/permission';
import { HELD, loseCondition, passRounds, PRONE } from '../../characters/health';
import { allOf } from '../../dice/request';
import { nameKey } from '../../names';
import { conflict, invalid, isRefusal, type Refusal } from '../../refusal';
import { PARTY } from '../encounter';
import type { Field } from '../field';
import { succumb } from '../steps/check';
import { openRound, rollOrder } from '../steps/round';
import { inParty, seating } from '../turn-order';
import { startTurn } from '../turns';
import { checkFree } from './arrivals';
import type { Order } from './order';

export interface StartBody {
  readonly order?: readonly string[];
  /** Sides or combatants. */
  readonly surprised?: readonly string[];
}

export const start: Order<StartBody, { named: string[]; surprised: string[]; party: string }> = {
  command: 'start',
  when: 'unfinished',

  check(field, actor, body) {
    const refusal = gmOnly(actor, 'start an encounter') ?? checkStartable(field);
    if (refusal) return refusal;
    const named = orderNamed(field, body.order ?? []);
    if (isRefusal(named)) return named;
    const party = partyOf(field);
    const surprised = allOf(
      (body.surprised ?? []).map((typed, at) => membersOf(field, party, typed, `/surprised/${at}`)),
    );
    return isRefusal(surprised) ? surprised : { named, surprised: surprised.flat(), party };
  },

  play(fight, { named, surprised, party }) {
    const { kind } = fight.rules.turnOrder;
    const everyone = fight.combatants.map(({ id }) => id);
    for (const id of surprised) fight.update(id, { surprised: true });
    fight.set({ status: 'running', party, order: seating(everyone, named) });
    fight.record?.({ type: 'encounter-started' });
    if (kind === 'initiative' && named.length === 0) rollOrder(fight);
    openRound(fight);
    if (everyone.every((id) => !inParty(fight, id) || surprised.includes(id)))
      fight.set({ partyNext: false });

    const [first] = named;
    if (kind === 'free' && first !== undefined && fight.isAble(first)) startTurn(fight, first);
    return [];
  },
};

function checkStartable(field: Field): Refusal | undefined {
  if (field.state.status !== 'preparing')
    return conflict('already-started', 'This encounter has already begun.');
  const { combatants } = field;
  if (combatants.length === 0)
    return conflict('no-combatants', 'Nobody is in this encounter. Send "join" first.');
  return combatants.map(({ id }) => checkFree(field, field.sheet(id))).find(isRefusal);
}

export function orderNamed(field: Field, names: readonly string[]): string[] | Refusal {
  const named = allOf(names.map((typed, at) => field.find(typed, `/order/${at}`)));
  if (isRefusal(named)) return named;
  const twice = named.findIndex((one, at) => named.indexOf(one) < at);
  return twice < 0
    ? named.map(({ id }) => id)
    : invalid('named-twice', `/order/${twice}`, 'Name each combatant once.');
}

/** Where the sides have names of their own, the party is the one with the first player character. */
export function partyOf(field: Field): string {
  const { combatants } = field;
  if (combatants.some(({ side }) => side === PARTY)) return PARTY;
  return (combatants.find(({ id }) => field.sheet(id).kind === 'pc') ?? combatants[0])?.side ?? PARTY;
}

export function membersOf(field: Field, party: string, typed: string, pointer: string): string[] | Refusal {
  const key = nameKey(nameKey(typed) === PARTY ? party : typed);
  const side = field.combatants.filter((one) => nameKey(one.side) === key);
  if (side.length > 0) return side.map(({ id }) => id);
  const one = field.find(typed, pointer);
  return isRefusal(one) ? one : [one.id];
}

/** Time passes: stuns wear off, everyone gets up, and the dying die. */
export const end: Order<object, object> = {
  command: 'end',
  when: 'unfinished',
  final: true,
  check: (_field, actor) => gmOnly(actor, 'end an encounter') ?? {},

  play(fight) {
    const fought = fight.state.status === 'running' ? fight.combatants : [];
    for (const { id } of fought) {
      succumb(fight, id);
      fight.apply(passRounds(fight.game, fight.sheet(id), Infinity));
      fight.apply(loseCondition(fight.sheet(id), HELD, PRONE));
    }
    fight.set({ status: 'ended', active: null, interrupted: null, pause: null, lastCommand: null });
    fight.record?.({ type: 'encounter-ended' });
    return [];
  },
};
