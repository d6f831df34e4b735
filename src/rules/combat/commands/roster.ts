import { gmOnly } from '../../kernel/permission';
import { invalid, isRefusal, Refusal } from '../../kernel/refusal';
import { endEffects, endsWithFight } from '../effects';
import { endLasting, expire } from '../expire';
import type { Fight } from '../fight';
import type { ReadonlyFight } from '../readonly-fight';
import type { Step } from '../state/step';
import { stepWithout } from '../state/step-without';
import { succumb } from '../steps/check';
import { endTurn } from '../turns';
import { endChases } from '../vehicles/motion';
import { leaveSeat } from '../vehicles/seating';
import { occupantsOf, withLoad } from '../vehicles/seats';
import { arrive, type LineUp, planArrivals } from './arrivals';
import { checkNoPause, type CombatCommand, entriesOf, type ForCombatant } from './command';
import type { EntrantBody } from './entrant-body';
import { NOT_OFFERED } from './offers';

/** Undoing a change made during a pause would put the pause back in public, secret dice and all. */
export const checkMayIntervene = (fight: ReadonlyFight): Refusal | undefined =>
  fight.state.pause?.secrets.length ? checkNoPause(fight) : undefined;

/** Who goes next is asked afresh once the line-up has changed. Any other decision goes on waiting. */
export function askAgain(fight: Fight): Step[] {
  const { pause } = fight.state;
  if (pause?.prompt.kind !== 'next') return [];
  fight.set({ pause: null });
  return [...pause.steps];
}

export const joinCommand: CombatCommand<EntrantBody, LineUp> = {
  offers: NOT_OFFERED,
  when: 'unfinished',
  needs: ({ combatants }) => entriesOf(combatants.map(({ initiative }) => initiative)),
  check: (fight, actor, body) =>
    gmOnly(actor, 'add a combatant') ?? checkMayIntervene(fight) ?? planArrivals(fight, [body], () => ''),

  play(fight, lineUp) {
    arrive(fight, lineUp);
    return askAgain(fight);
  },
};

/** A vehicle takes all aboard with it. A mount or a wreck leaves them behind. */
export const leaveCommand: CombatCommand<ForCombatant, { who: string }> = {
  offers: NOT_OFFERED,
  when: 'unfinished',

  check(fight, actor, body) {
    const who = gmOnly(actor, 'remove a combatant') ?? checkMayIntervene(fight) ?? namedOrActive(fight, body);
    return isRefusal(who) ? who : { who: who.id };
  },

  play(fight, { who }) {
    const takesLoad = fight.sheet(who).vehicle && fight.isAble(who);
    if (!takesLoad) for (const { id } of occupantsOf(fight, who)) leaveSeat(fight, id, 'steps');
    const gone = withLoad(fight, who);
    for (const id of gone.toReversed()) depart(fight, id);

    const { order, provoked, pause, suspended } = fight.state;
    const without = (steps: readonly Step[]): Step[] =>
      gone.reduce((left, id) => left.flatMap((step) => stepWithout(step, id) ?? []), [...steps]);
    const others = (ids: readonly string[]): string[] => ids.filter((id) => !gone.includes(id));
    fight.set({
      order: others(order),
      provoked: others(provoked),

      suspended: suspended && without(suspended),
    });
    if (!pause) return [];
    const steps = without(pause.steps);
    const stillAsked = steps[0] === pause.steps[0] && !gone.includes(pause.prompt.combatant);
    fight.set({ pause: stillAsked ? { ...pause, steps } : null });
    return stillAsked ? askAgain(fight) : steps;
  },
};

function depart(fight: Fight, who: string): void {
  if (fight.state.interrupted === who) fight.set({ interrupted: null });
  if (fight.state.active === who) endTurn(fight);
  if (fight.state.status === 'running') {
    succumb(fight, who);
    endEffects(fight, (effect, { id }) => id === who && endsWithFight(effect));
  }
  expire(fight, { outOf: who });
  endLasting(fight, who, 'hold');
  endChases(fight, who);
  fight.recordBy(who, { type: 'combatant-left' });
  fight.remove(who);
}

export function namedOrActive(fight: ReadonlyFight, { combatant }: ForCombatant) {
  const typed = combatant ?? fight.state.active;
  return typed === null || (combatant === undefined && !fight.isKnown(typed))
    ? invalid('unknown-combatant', '/combatant', 'Name the combatant.')
    : fight.find(typed, '/combatant');
}
