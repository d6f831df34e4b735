import { gmOnly } from '../../campaigns/permission';
import { invalid, isRefusal, Refusal } from '../../refusal';
import type { Field } from '../field';
import type { Fight } from '../fight';
import { succumb } from '../steps/check';
import { concerns, type Step } from '../steps/step';
import { endTurn, letGo, release } from '../turns';
import { type Arrival, arrive, type EntrantBody, planArrivals } from './arrivals';
import { checkNoPause, entriesOf, type ForCombatant, type Order } from './order';

/** Undoing a change made during a pause would put the pause back in public, secret dice and all. */
export const checkMayIntervene = (field: Field): Refusal | undefined =>
  field.state.pause?.secrets.length ? checkNoPause(field) : undefined;

/** Who goes next is asked afresh once the line-up has changed. Any other decision goes on waiting. */
export function askAgain(fight: Fight): Step[] {
  const { pause } = fight.state;
  if (pause?.prompt.kind !== 'next') return [];
  fight.set({ pause: null });
  return [...pause.steps];
}

export const join: Order<EntrantBody, Arrival[]> = {
  command: 'join',
  when: 'unfinished',
  needs: ({ combatants }) => entriesOf(combatants.map(({ initiative }) => initiative)),
  check: (field, actor, body) =>
    gmOnly(actor, 'add a combatant') ?? checkMayIntervene(field) ?? planArrivals(field, [body], () => ''),

  play(fight, arrivals) {
    arrive(fight, arrivals);
    return askAgain(fight);
  },
};

export const leave: Order<ForCombatant, { who: string }> = {
  command: 'leave',
  when: 'unfinished',

  check(field, actor, body) {
    const who = gmOnly(actor, 'remove a combatant') ?? checkMayIntervene(field) ?? namedOrActive(field, body);
    return isRefusal(who) ? who : { who: who.id };
  },

  play(fight, { who }) {
    if (fight.state.active === who) endTurn(fight);
    if (fight.state.status === 'running') succumb(fight, who);
    letGo(fight, who);
    if (fight.combatant(who).heldBy !== null) release(fight, who);
    fight.record?.({ type: 'combatant-left', ...fight.by(who) });
    fight.remove(who);

    const { order, provoked, interrupted, pause } = fight.state;
    const others = (ids: readonly string[]): string[] => ids.filter((id) => id !== who);
    fight.set({
      order: others(order),
      provoked: others(provoked),
      interrupted: interrupted === who ? null : interrupted,
    });
    if (!pause) return [];
    const steps = pause.steps.filter((step) => !concerns(step, who));
    const stillAsked = steps[0] === pause.steps[0] && pause.prompt.combatant !== who;
    fight.set({ pause: stillAsked ? { ...pause, steps } : null });
    return stillAsked ? askAgain(fight) : steps;
  },
};

export function namedOrActive(field: Field, { combatant }: ForCombatant) {
  const typed = combatant ?? field.state.active;
  return typed === null
    ? invalid('unknown-combatant', '/combatant', 'Name the combatant.')
    : field.find(typed, '/combatant');
}
