import { checkAble } from '../actions';
import type { Fight } from '../fight';
import type { ReadonlyFight } from '../readonly-fight';
import { NONE } from '../state/prompt';
import type { Step } from '../state/step';
import type { StepHandler } from './handler';

export const TRIGGER = 'trigger';

/** A step for each who holds an action, in a game that asks them between a roll to hit and its result. */
export function chancesToInterrupt(fight: ReadonlyFight, attacker: string): Step[] {
  if (!fight.combat.options.interrupts) return [];
  return fight.combatants
    .filter(({ delayed, unseen }) => delayed && !unseen)
    .map(({ id }) => ({ do: 'wait', who: id, attacker }));
}

export const waitStep: StepHandler<'wait'> = {
  ask(fight, { who, attacker }) {
    const { active, interrupted } = fight.state;
    const mayCutIn = fight.combatant(who).delayed !== null && who !== active && interrupted === null;
    if (!mayCutIn || !fight.hasSay(who) || checkAble(fight, who)) return undefined;
    return { kind: 'interrupt', combatant: who, options: [TRIGGER, NONE], against: attacker };
  },
  // To take the action is a matter for `respond`, which holds the rest of the agenda.
  take: () => [],
};

/** The held action cuts into the turn, and keeps the penalty of the turn that it came from. */
export function takeHeldAction(fight: Fight, who: string, suspended: readonly Step[] | null): void {
  const { delayed } = fight.combatant(who);
  const declared = Math.max(1, fight.combatant(who).declared);
  fight.update(who, { delayed: null, declared, used: declared - 1 });
  fight.set({ active: who, interrupted: fight.state.active, pause: null, suspended });
  fight.recordBy(who, { type: 'action-triggered', trigger: delayed?.trigger ?? '' });
}
