import { isCorrected } from '../kernel/revisions';
import { minutesUnconscious } from '../sheets/health';
import { actionsLeft } from './actions';
import { expire } from './expire';
import type { Fight } from './fight';
import type { ReadonlyFight } from './readonly-fight';
import type { Attack } from './state/attack';
import type { Combatant } from './state/encounter';
import { attacksIn, type Step } from './state/step';
import { stepWithout } from './state/step-without';
import { anyoneActs, inParty } from './turn-order';

/** Gives a combatant the actions and the movement of a new turn. */
export function renewTurn(fight: Fight, id: string): void {
  fight.update(id, freshTurn(fight, fight.combatant(id)));
  expire(fight, { turnOf: id });
}

export const freshTurn = (
  { state, combat }: ReadonlyFight,
  { forfeit, reactions, extra }: Combatant,
): Partial<Combatant> => ({
  lastTurn: state.round,
  declared: forfeit ? 0 : 1,
  used: 0,
  extra: combat.reactions.cost === 'round-action' ? extra : reactions,
  reactions: 0,
  forfeit: false,
  moved: 0,
  hurried: false,
});

export function startTurn(fight: Fight, id: string): void {
  renewTurn(fight, id);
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
  for (;;) {
    const resumed = resume(fight);
    if (resumed.length > 0) return resumed;
    const { active } = fight.state;
    if (active === null) break;
    const spent = fight.state.interrupted !== null && actionsLeft(fight, fight.combatant(active)) === 0;
    if (!spent && fight.isAble(active)) return [];
    endTurn(fight);
  }
  return anyoneActs(fight) ? [{ do: 'pass', chosen: null }] : [];
}

/** The rest of an attack, once the held action that cut into it is over. An attacker who can no longer strike loses it. */
function resume(fight: Fight): Step[] {
  const { suspended, interrupted } = fight.state;
  if (!suspended || interrupted !== null) return [];
  fight.set({ suspended: null });
  const foiled = suspended.flatMap(attacksIn).find((attack) => isFoiled(fight, attack));
  if (!foiled) return [...suspended];
  fight.recordBy(foiled.attacker, { type: 'attack-dropped' });
  return suspended.flatMap((step) => stepWithout(step, foiled.attacker) ?? []);
}

function isFoiled(fight: ReadonlyFight, { attacker, from, weapon, use }: Attack): boolean {
  if (from !== undefined && !fight.isAble(from)) return true;
  const isDisarmed =
    use !== 'thrown' &&
    fight.sheet(attacker).gear.some(({ id, place }) => id === weapon && place === 'dropped');
  return isDisarmed || !fight.isAble(attacker);
}

/** Records that someone is out of the fight, if they now are. Whatever they kept up ends. */
export function recordIfOut(fight: Fight, id: string, wasAble: boolean): void {
  if (!wasAble || fight.isAble(id)) return;
  expire(fight, { hurt: id });
  expire(fight, { outOf: id });
  const sheet = fight.sheet(id);
  const minutes = isCorrected(fight.ruleset, 'knockouts-run-their-time')
    ? minutesUnconscious(fight.ruleset, sheet)
    : undefined;
  fight.recordBy(id, {
    type: 'combatant-out',
    wound: sheet.health.wound,
    ...(minutes !== undefined && { minutes }),
  });
}
