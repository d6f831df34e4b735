import type { Actor } from '../../campaigns/campaign';
import { conflict, isRefusal, type Refusal } from '../../refusal';
import type { Ref } from '../../rule';
import type { Encounter, Noted, Progress } from '../encounter';
import type { Field, Setting } from '../field';
import type { Fight } from '../fight';
import { drain } from '../steps/agenda';
import { rollsOf, type Step } from '../steps/step';
import { entryRef } from './trail';

/** One of an encounter's commands. As with any rule, `check` has no dice and `play` cannot refuse. */
export interface Order<Body, Plan> {
  /** Its name in a route and in `available`. */
  readonly command: string;
  /** By default it needs a running fight in which no decision is awaited. */
  readonly when?: 'unfinished' | 'running';
  /** Nothing takes it back. */
  readonly final?: boolean;
  needs?(encounter: Encounter, setting: Setting): readonly Ref[];
  check(field: Field, actor: Actor, body: Body): Plan | Refusal;
  play(fight: Fight, plan: Plan): Step[];
}

export function checkOrder<Body, Plan>(
  field: Field,
  order: Order<Body, Plan>,
  actor: Actor,
  body: Body,
): Plan | Refusal {
  const { status } = field.state;
  if (status === 'ended') return conflict('encounter-ended', 'This encounter is over.');
  if (status === 'preparing' && order.when !== 'unfinished')
    return conflict('encounter-not-started', 'This encounter has not begun. The game master sends "start".');
  return (order.when === undefined ? checkNoPause(field) : undefined) ?? order.check(field, actor, body);
}

export function checkNoPause(field: Field): Refusal | undefined {
  const { pause } = field.state;
  if (!pause) return undefined;
  const { combatant, kind } = pause.prompt;
  const choice = `${field.name(combatant)} has a choice to make (${kind})`;
  return conflict('decision-pending', `${choice}. Send "respond" first; the game master may, for anyone.`);
}

/** Checks and plays a command on a fight in memory, with no entry made. */
export function perform<Body, Plan>(
  fight: Fight,
  order: Order<Body, Plan>,
  actor: Actor,
  body: Body,
): Refusal | undefined {
  const plan = checkOrder(fight, order, actor, body);
  if (isRefusal(plan)) return plan;
  drain(fight, order.play(fight, plan));
  return undefined;
}

/** The entries that hold the secret ones among these totals. */
export const entriesOf = (totals: readonly (Noted | null)[]): Ref[] =>
  totals.flatMap((noted) => (noted?.total === null ? [entryRef(noted.at.index)] : []));

export const guardEntries = ({ combatants }: Encounter): Ref[] =>
  entriesOf(combatants.map(({ guard }) => guard));

/** The indexes of the entries that hold the rolls of a paused command. */
export const pausedEntries = ({ pause }: Partial<Progress>): number[] =>
  pause?.steps.flatMap(rollsOf).map(({ index }) => index) ?? [];

/** Names the combatant that a command is for: the active one, if left out. */
export interface ForCombatant {
  readonly combatant?: string;
}
