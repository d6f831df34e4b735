import { HELD, loseCondition } from '../sheets/health';
import { actionsLeft } from './actions';
import type { Fight } from './fight';
import type { Step } from './state/step';
import { inParty } from './turn-order';

export function startTurn(fight: Fight, id: string): void {
  const { forfeit, reactions, extra } = fight.combatant(id);
  fight.update(id, {
    lastTurn: fight.state.round,
    declared: forfeit ? 0 : 1,
    used: 0,
    extra: fight.rules.reactions.cost === 'round-action' ? extra : reactions,
    reactions: 0,
    forfeit: false,
    moved: 0,
    hurried: false,
    delayed: null,
    guard: null,
    blocking: null,
  });
  dropWards(fight, id);
  const { provoked } = fight.state;
  fight.set({ active: id, partyNext: !inParty(fight, id), provoked: provoked.length > 0 ? [] : provoked });
  fight.record?.({ type: 'turn-started', ...fight.by(id) });
}

/** Gives the turn back to whoever a delayed action cut into, if anyone. */
export function endTurn(fight: Fight): void {
  const { active, interrupted } = fight.state;
  if (active === null) return;
  if (interrupted === null) fight.record?.({ type: 'turn-ended', ...fight.by(active) });
  else fight.update(active, { used: fight.combatant(active).declared });
  fight.set({ active: interrupted, interrupted: null });
}

/** What must follow once a command's own steps are done, so that the turn is never with someone who cannot take it. */
export function settleTurn(fight: Fight): Step[] {
  if (fight.state.status !== 'running') return [];
  for (let { active } = fight.state; active !== null; active = fight.state.active) {
    const spent = fight.state.interrupted !== null && actionsLeft(fight.combatant(active)) === 0;
    if (!spent && fight.isAble(active)) return [];
    endTurn(fight);
  }
  return fight.state.order.some((id) => fight.isAble(id)) ? [{ do: 'pass', chosen: null }] : [];
}

/** Someone who is out, or gone, keeps nothing up and holds nobody. */
export function dropEffectsOf(fight: Fight, id: string): void {
  fight.update(id, { guard: null, blocking: null, delayed: null, aim: null });
  dropWards(fight, id);
  for (const other of fight.combatants) if (other.heldBy === id) release(fight, other.id);
}

export function release(fight: Fight, id: string): void {
  fight.update(id, { heldBy: null });
  fight.apply(loseCondition(fight.sheet(id), HELD));
}

/** Call after anything that may have put someone out of the fight. */
export function noteIfOut(fight: Fight, id: string, wasAble: boolean): void {
  if (!wasAble || fight.isAble(id)) return;
  dropEffectsOf(fight, id);
  fight.record?.({ type: 'combatant-out', ...fight.by(id), wound: fight.sheet(id).health.wound });
}

function dropWards(fight: Fight, caster: string): void {
  for (const { id, ward } of fight.combatants) if (ward?.by === caster) fight.update(id, { ward: null });
}
