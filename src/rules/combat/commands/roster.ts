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
import { type Arrival, arrive, type EntrantBody, planArrivals } from './arrivals';
import { checkNoPause, type CombatCommand, entriesOf, type ForCombatant } from './command';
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

export const joinCommand: CombatCommand<EntrantBody, Arrival[]> = {
  offers: NOT_OFFERED,
  when: 'unfinished',
  needs: ({ combatants }) => entriesOf(combatants.map(({ initiative }) => initiative)),
  check: (fight, actor, body) =>
    gmOnly(actor, 'add a combatant') ?? checkMayIntervene(fight) ?? planArrivals(fight, [body], () => ''),

  play(fight, arrivals) {
    arrive(fight, arrivals);
    return askAgain(fight);
  },
};

export const leaveCommand: CombatCommand<ForCombatant, { who: string }> = {
  offers: NOT_OFFERED,
  when: 'unfinished',

  check(fight, actor, body) {
    const who = gmOnly(actor, 'remove a combatant') ?? checkMayIntervene(fight) ?? namedOrActive(fight, body);
    return isRefusal(who) ? who : { who: who.id };
  },

  play(fight, { who }) {
    if (fight.state.active === who) endTurn(fight);
    if (fight.state.status === 'running') {
      succumb(fight, who);
      endEffects(fight, (effect, { id }) => id === who && endsWithFight(effect));
    }
    expire(fight, { outOf: who });
    endLasting(fight, who, 'hold');
    fight.recordBy(who, { type: 'combatant-left' });
    fight.remove(who);

    const { order, provoked, interrupted, pause, suspended } = fight.state;
    const without = (steps: readonly Step[]): Step[] => steps.flatMap((step) => stepWithout(step, who) ?? []);
    const others = (ids: readonly string[]): string[] => ids.filter((id) => id !== who);
    fight.set({
      order: others(order),
      provoked: others(provoked),
      interrupted: interrupted === who ? null : interrupted,
      suspended: suspended && without(suspended),
    });
    if (!pause) return [];
    const steps = without(pause.steps);
    const stillAsked = steps[0] === pause.steps[0] && pause.prompt.combatant !== who;
    fight.set({ pause: stillAsked ? { ...pause, steps } : null });
    return stillAsked ? askAgain(fight) : steps;
  },
};

export function namedOrActive(fight: ReadonlyFight, { combatant }: ForCombatant) {
  const typed = combatant ?? fight.state.active;
  return typed === null || (combatant === undefined && !fight.isKnown(typed))
    ? invalid('unknown-combatant', '/combatant', 'Name the combatant.')
    : fight.find(typed, '/combatant');
}
