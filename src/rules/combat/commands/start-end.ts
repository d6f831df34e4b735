import { nameKey } from '../../kernel/names';
import { gmOnly } from '../../kernel/permission';
import { conflict, invalid, isRefusal, type Refusal } from '../../kernel/refusal';
import { allOf } from '../../kernel/results';
import { forgetEnded } from '../../sheets/active-effects';
import { HELD, lettingSleep, loseCondition, passRounds, PRONE } from '../../sheets/health';
import { isGranted } from '../../sheets/options/held';
import { SHIELDS_DOWN } from '../../sheets/vehicles/handling';
import { endEffects, endsWithFight } from '../effects';
import type { ReadonlyFight } from '../readonly-fight';
import { PARTY } from '../state/encounter';
import { succumb } from '../steps/check';
import { openRound, rollOrder } from '../steps/round';
import { inParty, seating, turnTakers } from '../turn-order';
import { startTurn } from '../turns';
import { takesTurns, withLoad } from '../vehicles/seats';
import { checkFree } from './arrivals';
import type { CombatCommand } from './command';
import { offeredAs } from './offers';
import { removeCopies, type TidyBody } from './tidy';

export interface StartBody {
  readonly order?: readonly string[];
  /** Sides or combatants. */
  readonly surprised?: readonly string[];
}

export const startCommand: CombatCommand<StartBody, { named: string[]; surprised: string[]; party: string }> =
  {
    offers: offeredAs('Start the fight'),
    when: 'unfinished',

    check(fight, actor, body) {
      const refusal = gmOnly(actor, 'start an encounter') ?? checkStartable(fight);
      if (refusal) return refusal;
      const named = orderNamed(fight, body.order ?? []);
      if (isRefusal(named)) return named;
      const party = partyOf(fight);
      const surprised = allOf(
        (body.surprised ?? []).map((typed, at) => membersOf(fight, party, typed, `/surprised/${at}`)),
      );
      if (isRefusal(surprised)) return surprised;
      const isUnwary = (id: string): boolean => !isGranted(fight.ruleset, fight.sheet(id), 'no-surprise');
      return { named, surprised: surprised.flat().filter(isUnwary), party };
    },

    play(fight, { named, surprised, party }) {
      const { kind } = fight.combat.turnOrder;
      const everyone = turnTakers(fight).map(({ id }) => id);
      for (const id of surprised) fight.update(id, { surprised: true });
      fight.set({ status: 'running', draft: false, party, order: seating(everyone, named) });
      fight.record({ type: 'encounter-started' });
      if (kind === 'initiative' && named.length === 0) rollOrder(fight);
      openRound(fight);
      if (everyone.every((id) => !inParty(fight, id) || surprised.includes(id)))
        fight.set({ partyNext: false });

      const [first] = named;
      if (kind === 'free' && first !== undefined && takesTurns(fight, first)) startTurn(fight, first);
      return [];
    },
  };

function checkStartable(fight: ReadonlyFight): Refusal | undefined {
  if (fight.state.status !== 'preparing')
    return conflict('already-started', 'This encounter has already begun.');
  const { combatants } = fight;
  if (combatants.length === 0)
    return conflict('no-combatants', 'Nobody is in this encounter. Send "join" first.');
  return combatants.map(({ id }) => checkFree(fight, fight.sheet(id))).find(isRefusal);
}

export function orderNamed(fight: ReadonlyFight, names: readonly string[]): string[] | Refusal {
  const named = allOf(names.map((typed, at) => fight.find(typed, `/order/${at}`)));
  if (isRefusal(named)) return named;
  const twice = named.findIndex((one, at) => named.indexOf(one) < at);
  return twice < 0
    ? [...new Set(named.flatMap(({ id }) => withCrew(fight, id)))]
    : invalid('named-twice', `/order/${twice}`, 'Name each combatant once.');
}

/** Where turns are concerned, a vehicle stands for those aboard it. */
const withCrew = (fight: ReadonlyFight, id: string): string[] =>
  fight.sheet(id).vehicle ? withLoad(fight, id).filter((one) => !fight.sheet(one).vehicle) : [id];

/** Where the sides have names of their own, the party is the one with the first player character. */
export function partyOf(fight: ReadonlyFight): string {
  const { combatants } = fight;
  if (combatants.some(({ side }) => side === PARTY)) return PARTY;
  return (combatants.find(({ id }) => fight.sheet(id).kind === 'pc') ?? combatants[0])?.side ?? PARTY;
}

export function membersOf(
  fight: ReadonlyFight,
  party: string,
  typed: string,
  pointer: string,
): string[] | Refusal {
  const key = nameKey(nameKey(typed) === PARTY ? party : typed);
  const side = fight.combatants.filter((one) => nameKey(one.side) === key);
  if (side.length > 0) return side.map(({ id }) => id);
  const one = fight.find(typed, pointer);
  return isRefusal(one) ? one : withCrew(fight, one.id);
}

/** Stuns and the effects of some rounds wear off, everyone gets up, and the dying die. A knockout runs on. */
export const endCommand: CombatCommand<TidyBody, TidyBody> = {
  offers: offeredAs('End the encounter'),
  when: 'unfinished',
  final: true,
  check: (_fight, actor, body) => gmOnly(actor, 'end an encounter') ?? body,

  play(fight, body) {
    const fought = fight.state.status === 'running' ? fight.combatants : [];
    for (const { id } of fought) {
      succumb(fight, id);
      fight.apply(
        lettingSleep(fight.ruleset, fight.sheet(id), passRounds(fight.ruleset, fight.sheet(id), Infinity)),
      );
      fight.apply(
        loseCondition(fight.sheet(id), HELD, PRONE, ...(fight.sheet(id).vehicle ? [SHIELDS_DOWN] : [])),
      );
    }
    if (fought.length > 0) endEffects(fight, endsWithFight);
    for (const { id } of fought) fight.apply(forgetEnded(fight.sheet(id)));
    fight.set({
      status: 'ended',
      active: null,
      interrupted: null,
      pause: null,
      suspended: null,
      lastCommand: null,
    });
    fight.record({ type: 'encounter-ended' });
    if (body.removeCopies) removeCopies(fight);
    return [];
  },
};
