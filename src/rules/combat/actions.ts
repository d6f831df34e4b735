import type { Adjustment } from '../dice/describe';
import { type ModifierFields, readModifiers } from '../dice/request';
import type { RollSpec } from '../dice/roll';
import type { Actor } from '../kernel/campaign';
import { counted } from '../kernel/chat';
import { conflict, invalid, isRefusal, type Refusal } from '../kernel/refusal';
import { pointWith } from '../rulesets/points';
import { DIE } from '../rulesets/rating';
import { disability } from '../sheets/health';
import { checkMayCommand, mayCommand } from '../sheets/ownership';
import { payFor } from '../sheets/points';
import { traitRoll } from '../sheets/rolls';
import type { Trait } from '../sheets/traits';
import type { Fight } from './fight';
import type { ReadonlyFight } from './readonly-fight';
import type { Attempt } from './state/attack';
import type { Combatant } from './state/encounter';

export const actionsLeft = ({ declared, used }: Combatant): number => declared - used;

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
  const who = fight.find(named, pointer);
  if (isRefusal(who)) return who;

  const forbidden = checkMayCommand(actor, fight.sheet(who.id));
  if (forbidden) {
    const waits =
      typed === undefined && fight.combatants.some(({ id }) => mayCommand(actor, fight.sheet(id)));
    return waits ? conflict('not-your-turn', 'Wait for your turn.') : forbidden;
  }
  if (who.id === active) return who;
  return checkAble(fight, who.id) ?? conflict('not-your-turn', `${fight.name(who.id)} must wait.`);
}

/** As `whoseTurn`, for someone who must also be on their feet and have this many actions left. */
export function readyToAct(
  fight: ReadonlyFight,
  actor: Actor,
  typed: string | undefined,
  actions: number,
  pointer?: string,
): Combatant | Refusal {
  const who = whoseTurn(fight, actor, typed, pointer);
  return isRefusal(who) ? who : (checkAble(fight, who.id) ?? checkActions(fight, who, actions) ?? who);
}

export function checkAble(fight: ReadonlyFight, id: string): Refusal | undefined {
  if (fight.isAble(id)) return undefined;
  return conflict('cannot-act', `${fight.name(id)} is ${disability(fight.ruleset, fight.sheet(id))}.`);
}

export function checkActions(fight: ReadonlyFight, who: Combatant, needed: number): Refusal | undefined {
  if (needed === 0 && fight.state.interrupted !== null) return checkOwnTurn(fight, who);
  const left = actionsLeft(who);
  if (needed <= left) return undefined;
  const fix = who.used === 0 && left > 0 ? 'Declare more first.' : 'End the turn.';
  const has = `${fight.name(who.id)} has ${left === 0 ? 'none' : left} left`;
  return conflict('no-actions-left', `That takes ${counted(needed, 'action')}, and ${has}. ${fix}`);
}

/** For what a delayed action cannot be. */
export function checkOwnTurn(fight: ReadonlyFight, who: Combatant): Refusal | undefined {
  if (fight.state.interrupted === null) return undefined;
  return conflict('delayed-action-only', `${fight.name(who.id)} may only take the one action that was held.`);
}

/** For what must be all that someone does in a turn. */
export function checkOnlyAction(fight: ReadonlyFight, who: Combatant, deed: string): Refusal | undefined {
  const reacted = who.extra > 0 && fight.rules.reactions.cost !== 'coming-penalty';
  if (who.declared === 1 && who.used === 0 && !reacted) return checkOwnTurn(fight, who);
  return conflict('not-the-only-action', `${deed} must be the only action of ${fight.name(who.id)}'s turn.`);
}

export function spendActions(fight: Fight, id: string, actions = 1): void {
  fight.update(id, { used: fight.combatant(id).used + actions });
}

/** What doing several things takes off a roll. */
export interface ActionPenalty {
  readonly actions: number;
  readonly modifiers: readonly Adjustment[];
}

export function actionPenaltyOf({ rules }: ReadonlyFight, { declared, extra }: Combatant): ActionPenalty {
  if (rules.reactions.cost !== 'coming-penalty') return { actions: declared + extra, modifiers: [] };
  const modifiers = extra > 0 ? [{ rating: -extra * DIE, reason: 'defended out of turn' }] : [];
  return { actions: declared, modifiers };
}

/** What a request may put behind a roll. */
export interface RollExtras {
  readonly characterPoints?: number;
  readonly fatePoint?: boolean;
  readonly modifiers?: readonly ModifierFields[];
}

export interface Effort {
  readonly purpose: string;
  readonly trait: Trait;
  readonly penalty: ActionPenalty;
  readonly modifiers?: readonly Adjustment[];
}

/** A combatant's roll, if it has a die left for it and the points that it stakes. */
export function effortRoll(
  fight: ReadonlyFight,
  id: string,
  effort: Effort,
  stakes: RollExtras,
): RollSpec | Refusal {
  const asked = readModifiers(fight.ruleset, stakes.modifiers);
  if (isRefusal(asked)) return asked;
  const spec = traitRoll(fight.ruleset, fight.sheet(id), effort.trait, {
    purpose: effort.purpose,
    actions: effort.penalty.actions,
    modifiers: [...effort.penalty.modifiers, ...(effort.modifiers ?? []), ...asked],
    characterPoints: stakes.characterPoints,
    fatePoint: stakes.fatePoint,
    encounter: fight.id,
  });
  if (isRefusal(spec)) return spec.code === 'no-dice' ? conflict('no-dice', spec.detail) : spec;
  return checkCost(fight, id, spec.points) ?? spec;
}

export type Cost = Readonly<Record<string, number>> | undefined;

export function checkCost(fight: ReadonlyFight, id: string, cost: Cost): Refusal | undefined {
  const paid = cost && payFor(fight.ruleset, fight.sheet(id), cost);
  return isRefusal(paid) ? paid : undefined;
}

/** Pays a cost that has been checked. */
export function pay(fight: Fight, id: string, cost: Cost): void {
  const paid = cost && payFor(fight.ruleset, fight.sheet(id), cost);
  if (isRefusal(paid)) throw new RangeError(paid.detail);
  if (paid) fight.apply(paid);
}

export function luckCost({ ruleset }: ReadonlyFight): Cost {
  const luck = pointWith(ruleset, 'luck');
  return luck && { [luck.id]: 1 };
}

export function attemptOf(
  fight: ReadonlyFight,
  id: string,
  effort: Effort,
  stakes: RollExtras & { readonly luck?: boolean },
): Attempt | Refusal {
  if (!stakes.luck) return effortRoll(fight, id, effort, stakes);
  const cost = luckCost(fight);
  if (!cost)
    return invalid('unknown-point', '/luck', `${fight.ruleset.name} has no point that buys a success.`);
  return checkCost(fight, id, cost) ?? null;
}

export function payForAttempt(fight: Fight, id: string, attempt: Attempt): void {
  pay(fight, id, attempt ? attempt.points : luckCost(fight));
  if (!attempt) fight.record?.({ type: 'luck-spent', ...fight.by(id), use: 'success' });
}
