import { actionsLeft } from './actions';
import { expire } from './expire';
import type { Fight } from './fight';
import type { Step } from './state/step';
import { inParty } from './turn-order';

export function startTurn(fight: Fight, id: string): void {
  const { forfeit, reactions, extra } = fight.combatant(id);
  fight.update(id, {
    lastTurn: fight.state.round,
    declared: forfeit ? 0 : 1,
    used: 0,
    extra: fight.combat.reactions.cost === 'round-action' ? extra : reactions,
    reactions: 0,
    forfeit: false,
    moved: 0,
    hurried: false,
  });
  expire(fight, { turnOf: id });
  const { provoked } = fight.state;
  fight.set({ active: id, partyNext: !inParty(fight, id), provoked: provoked.length > 0 ? [] : provoked });
  fight.recordBy(id, { type: 'turn-started' });
}

/** Gives the turn back to whoever a delayed action cut into, if anyone. */
export function endTurn(fight: Fight): void {
  const { active, interrupted } = fight.state;
  if (active === null) return;
  if (interrupted === null) fight.recordBy(active, { type: 'turn-ended' });
  else fight.update(active, { used: fight.combatant(active).declared });
  fight.set({ active: interrupted, interrupted: null });
}

/** Gives the steps that follow a command's own, so that the turn is never with someone who cannot take it. */
export function settleTurn(fight: Fight): Step[] {
  if (fight.state.status !== 'running') return [];
  for (let { active } = fight.state; active !== null; active = fight.state.active) {
    const spent = fight.state.interrupted !== null && actionsLeft(fight, fight.combatant(active)) === 0;
    if (!spent && fight.isAble(active)) return [];
    endTurn(fight);
  }
  return fight.state.order.some((id) => fight.isAble(id)) ? [{ do: 'pass', chosen: null }] : [];
}

/** Records that someone is out of the fight, if they now are. Whatever they kept up ends. */
export function recordIfOut(fight: Fight, id: string, wasAble: boolean): void {
  if (!wasAble || fight.isAble(id)) return;
  expire(fight, { hurt: id });
  expire(fight, { outOf: id });
  fight.recordBy(id, { type: 'combatant-out', wound: fight.sheet(id).health.wound });
}
