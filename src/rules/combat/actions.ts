import type { Actor } from '../campaigns/campaign';
import { checkCommands } from '../characters/access';
import { disability } from '../characters/health';
import { mayCommand } from '../characters/ownership';
import { payFor } from '../characters/points';
import { traitRoll } from '../characters/rolls';
import type { Trait } from '../characters/traits';
import { counted } from '../chat';
import type { Adjustment } from '../dice/describe';
import { pointWith } from '../dice/points';
import { DIE } from '../dice/rating';
import { type ModifierFields, readModifiers } from '../dice/request';
import type { RollSpec } from '../dice/roll';
import { conflict, invalid, isRefusal, type Refusal } from '../refusal';
import type { Combatant } from './encounter';
import type { Field } from './field';
import type { Fight } from './fight';

export const actionsLeft = ({ declared, used }: Combatant): number => declared - used;

/** The combatant that a command is for, if the sender may act for it and it is its turn. */
export function whoseTurn(
  field: Field,
  actor: Actor,
  typed: string | undefined,
  pointer = '/combatant',
): Combatant | Refusal {
  const { active } = field.state;
  const named = typed ?? active;
  if (named === null) return conflict('not-your-turn', 'Nobody is able to act.');
  const who = field.find(named, pointer);
  if (isRefusal(who)) return who;

  const forbidden = checkCommands(actor, field.sheet(who.id));
  if (forbidden) {
    const waits =
      typed === undefined && field.combatants.some(({ id }) => mayCommand(actor, field.sheet(id)));
    return waits ? conflict('not-your-turn', 'Wait for your turn.') : forbidden;
  }
  if (who.id === active) return who;
  return checkAble(field, who.id) ?? conflict('not-your-turn', `${field.name(who.id)} must wait.`);
}

/** As `whoseTurn`, for someone who must also be on their feet and have this many actions left. */
export function readyToAct(
  field: Field,
  actor: Actor,
  typed: string | undefined,
  actions: number,
  pointer?: string,
): Combatant | Refusal {
  const who = whoseTurn(field, actor, typed, pointer);
  return isRefusal(who) ? who : (checkAble(field, who.id) ?? checkActions(field, who, actions) ?? who);
}

export function checkAble(field: Field, id: string): Refusal | undefined {
  if (field.isAble(id)) return undefined;
  return conflict('cannot-act', `${field.name(id)} is ${disability(field.game, field.sheet(id))}.`);
}

export function checkActions(field: Field, who: Combatant, needed: number): Refusal | undefined {
  if (needed === 0 && field.state.interrupted !== null) return checkOwnTurn(field, who);
  const left = actionsLeft(who);
  if (needed <= left) return undefined;
  const fix = who.used === 0 && left > 0 ? 'Declare more first.' : 'End the turn.';
  const has = `${field.name(who.id)} has ${left === 0 ? 'none' : left} left`;
  return conflict('no-actions-left', `That takes ${counted(needed, 'action')}, and ${has}. ${fix}`);
}

/** For what a delayed action cannot be. */
export function checkOwnTurn(field: Field, who: Combatant): Refusal | undefined {
  if (field.state.interrupted === null) return undefined;
  return conflict('delayed-action-only', `${field.name(who.id)} may only take the one action that was held.`);
}

/** For what must be all that someone does in a turn. */
export function checkOnlyAction(field: Field, who: Combatant, deed: string): Refusal | undefined {
  const reacted = who.extra > 0 && field.rules.reactions.cost !== 'coming-penalty';
  if (who.declared === 1 && who.used === 0 && !reacted) return checkOwnTurn(field, who);
  return conflict('not-the-only-action', `${deed} must be the only action of ${field.name(who.id)}'s turn.`);
}

export function spend(fight: Fight, id: string, actions = 1): void {
  fight.update(id, { used: fight.combatant(id).used + actions });
}

/** What doing several things takes off a roll. */
export interface Burden {
  readonly actions: number;
  readonly modifiers: readonly Adjustment[];
}

export function burdenOf({ rules }: Field, { declared, extra }: Combatant): Burden {
  if (rules.reactions.cost !== 'coming-penalty') return { actions: declared + extra, modifiers: [] };
  const modifiers = extra > 0 ? [{ rating: -extra * DIE, reason: 'defended out of turn' }] : [];
  return { actions: declared, modifiers };
}

/** What a request may put behind a roll. */
export interface Stakes {
  readonly characterPoints?: number;
  readonly fatePoint?: boolean;
  readonly modifiers?: readonly ModifierFields[];
}

export interface Effort {
  readonly purpose: string;
  readonly trait: Trait;
  readonly burden: Burden;
  readonly modifiers?: readonly Adjustment[];
}

/** A combatant's roll, if it has a die left for it and the points that it stakes. */
export function effortRoll(field: Field, id: string, effort: Effort, stakes: Stakes): RollSpec | Refusal {
  const asked = readModifiers(field.game, stakes.modifiers);
  if (isRefusal(asked)) return asked;
  const spec = traitRoll(field.game, field.sheet(id), effort.trait, {
    purpose: effort.purpose,
    actions: effort.burden.actions,
    modifiers: [...effort.burden.modifiers, ...(effort.modifiers ?? []), ...asked],
    characterPoints: stakes.characterPoints,
    fatePoint: stakes.fatePoint,
    encounter: field.id,
  });
  if (isRefusal(spec)) return spec.code === 'no-dice' ? conflict('no-dice', spec.detail) : spec;
  return checkCost(field, id, spec.points) ?? spec;
}

export type Cost = Readonly<Record<string, number>> | undefined;

export function checkCost(field: Field, id: string, cost: Cost): Refusal | undefined {
  const paid = cost && payFor(field.game, field.sheet(id), cost);
  return isRefusal(paid) ? paid : undefined;
}

/** Pays a cost that has been checked. */
export function pay(fight: Fight, id: string, cost: Cost): void {
  const paid = cost && payFor(fight.game, fight.sheet(id), cost);
  if (isRefusal(paid)) throw new RangeError(paid.detail);
  if (paid) fight.apply(paid);
}

export function luckCost({ game }: Field): Cost {
  const luck = pointWith(game, 'luck');
  return luck && { [luck.id]: 1 };
}

/** A roll, or null where luck buys the success without one. */
export type Attempt = RollSpec | null;

export function attemptOf(
  field: Field,
  id: string,
  effort: Effort,
  stakes: Stakes & { readonly luck?: boolean },
): Attempt | Refusal {
  if (!stakes.luck) return effortRoll(field, id, effort, stakes);
  const cost = luckCost(field);
  if (!cost) return invalid('unknown-point', '/luck', `${field.game.name} has no point that buys a success.`);
  return checkCost(field, id, cost) ?? null;
}

export function payForAttempt(fight: Fight, id: string, attempt: Attempt): void {
  pay(fight, id, attempt ? attempt.points : luckCost(fight));
  if (!attempt) fight.record?.({ type: 'luck-spent', ...fight.by(id), use: 'success' });
}
