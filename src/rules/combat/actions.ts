import { freeActions } from '../dice/extra-actions';
import type { Actor } from '../kernel/campaign';
import { counted } from '../kernel/chat';
import { conflict, invalid, isRefusal, type Refusal } from '../kernel/refusal';
import { checkNotForbidden } from '../sheets/active-effects';
import { effectsOn } from '../sheets/effects';
import { disability } from '../sheets/health';
import { checkMayCommand, mayCommand } from '../sheets/ownership';
import { stillLasting } from './expire';
import type { Fight } from './fight';
import type { ReadonlyFight } from './readonly-fight';
import type { Combatant } from './state/encounter';

/** On its own turn a combatant need not declare the actions that cost it nothing. */
export function actionsLeft(fight: ReadonlyFight, { id, declared, used }: Combatant): number {
  const { ruleset, state } = fight;
  if (state.active !== id || state.interrupted !== null || declared === 0) return declared - used;
  return Math.max(declared, 1 + freeActions(ruleset, effectsOn(ruleset, fight.sheet(id)))) - used;
}

/** The combatant that a command is for, if the sender may act for it and it is its turn. */
export function whoseTurn(
  fight: ReadonlyFight,
  actor: Actor,
  typed: string | undefined,
  pointer = '/combatant',
): Combatant | Refusal {
  const { active } = fight.state;
  const named = typed ?? active;
  if (named === null) return conflict('not-your-turn', 'Nobody is able to act.');
  if (typed === undefined && !fight.isKnown(named)) return conflict('not-your-turn', 'Wait for your turn.');
  const found = fight.find(named, pointer);
  if (isRefusal(found)) return found;
  // A vehicle's name stands for the one aboard it whose turn it is.
  const isAboard =
    active !== null && fight.sheet(found.id).vehicle && fight.combatant(active).aboard?.carrier === found.id;
  const who = isAboard ? fight.combatant(active) : found;

  const forbidden = checkMayCommand(actor, fight.sheet(who.id));
  if (forbidden) {
    const waits =
      typed === undefined && fight.combatants.some(({ id }) => mayCommand(actor, fight.sheet(id)));
    return waits ? conflict('not-your-turn', 'Wait for your turn.') : forbidden;
  }
  if (who.id === active) return who;
  return checkAble(fight, who.id) ?? conflict('not-your-turn', `${fight.name(who.id)} must wait.`);
}

/** The combatant whose turn it is, if it is also able to act and has this many actions left. */
export function readyToAct(
  fight: ReadonlyFight,
  actor: Actor,
  typed: string | undefined,
  actions: number,
  pointer?: string,
): Combatant | Refusal {
  const who = whoseTurn(fight, actor, typed, pointer);
  if (isRefusal(who)) return who;
  return (
    checkAble(fight, who.id) ??
    (actions > 0 ? (checkUnpinned(fight, who) ?? checkSteady(fight, who)) : undefined) ??
    checkActions(fight, who, actions) ??
    who
  );
}

export function checkUnpinned(fight: ReadonlyFight, { id, hold }: Combatant): Refusal | undefined {
  return hold?.pins
    ? conflict('cannot-act', `${fight.name(id)} is pinned, and can only send "act" with "escape".`)
    : undefined;
}

export function checkSteady(fight: ReadonlyFight, { id, reeling }: Combatant): Refusal | undefined {
  if (!stillLasting(fight, reeling)) return undefined;
  return conflict(
    'cannot-act',
    `${fight.name(id)} is reeling, and can only defend, move, or send "act" with "rally".`,
  );
}

const mayDeclare = ({ state }: ReadonlyFight, { used, declared }: Combatant): boolean =>
  used === 0 && declared > 0 && state.interrupted === null;

/** A combatant who has not yet acted is taken to declare all the actions that its first command needs. */
export const declaring = (fight: ReadonlyFight, who: Combatant, actions: number): Combatant =>
  actions > who.declared && mayDeclare(fight, who) ? { ...who, declared: actions } : who;

export function checkAble(fight: ReadonlyFight, id: string): Refusal | undefined {
  if (fight.sheet(id).vehicle)
    return conflict('cannot-act', `${fight.name(id)} acts only through its crew, on their turns.`);
  if (fight.isAble(id)) return checkNotForbidden(fight.sheet(id), 'act');
  return conflict('cannot-act', `${fight.name(id)} is ${disability(fight.ruleset, fight.sheet(id))}.`);
}

export function checkActions(fight: ReadonlyFight, who: Combatant, needed: number): Refusal | undefined {
  if (needed === 0 && fight.state.interrupted !== null) return checkOwnTurn(fight, who);
  const left = actionsLeft(fight, who);
  if (needed <= left) return undefined;
  const fix =
    mayDeclare(fight, who) && !checkActionCount(fight, needed) ? 'Declare more first.' : 'End the turn.';
  const has = `${fight.name(who.id)} has ${left === 0 ? 'none' : left} left`;
  return conflict('no-actions-left', `That takes ${counted(needed, 'action')}, and ${has}. ${fix}`);
}

/** Refuses what cannot be done as a held action. */
export function checkOwnTurn(fight: ReadonlyFight, who: Combatant): Refusal | undefined {
  if (fight.state.interrupted === null) return undefined;
  return conflict('delayed-action-only', `${fight.name(who.id)} may only take the one action that was held.`);
}

/**
 * Refuses something that takes a whole turn, unless the turn is still whole.
 * @param what such as `A full defense`
 */
export function checkOnlyAction(fight: ReadonlyFight, who: Combatant, what: string): Refusal | undefined {
  const reacted = who.extra > 0 && fight.combat.reactions.cost !== 'coming-penalty';
  if (who.declared === 1 && who.used === 0 && !reacted) return checkOwnTurn(fight, who);
  return conflict('not-the-only-action', `${what} must be the only action of ${fight.name(who.id)}'s turn.`);
}

export function spendActions(fight: Fight, id: string, actions = 1): void {
  const { declared, used } = fight.combatant(id);
  fight.update(id, { declared: Math.max(declared, used + actions), used: used + actions });
}

/** Spends one action, or with `isWholeTurn` the free ones too. */
export function spendAction(fight: Fight, id: string, isWholeTurn: boolean): void {
  spendActions(fight, id, isWholeTurn ? actionsLeft(fight, fight.combatant(id)) : 1);
}

export function checkActionCount({ combat }: ReadonlyFight, actions: number): Refusal | undefined {
  const most = combat.actionsPerTurn ?? Infinity;
  if (actions <= most) return undefined;
  return invalid('too-many-actions', '/actions', `A turn in this game has ${counted(most, 'action')}.`);
}
