import type { Actor } from '../../kernel/campaign';
import { entryNeed, type Need } from '../../kernel/log';
import { conflict, isRefusal, type Refusal } from '../../kernel/refusal';
import { checkModifiers } from '../../sheets/attempt';
import type { Fight } from '../fight';
import type { FightScene } from '../fight-scene';
import type { ReadonlyFight } from '../readonly-fight';
import { type Encounter, type FightProgress, stepsWaiting } from '../state/encounter';
import { rollsOf, type Step } from '../state/step';
import type { StoredTotal } from '../state/totals';
import { runAgenda } from '../steps/agenda';
import type { Offers } from './offers';

/** One of an encounter's commands. As with any rule, `check` has no dice and `play` cannot refuse. */
export interface CombatCommand<Body, Plan> {
  /** The ways to send it that are worth listing in `available`. */
  readonly offers: Offers<Body>;
  /** When the command may be sent. By default it needs a running fight in which no decision is awaited. */
  readonly when?: 'always' | 'unfinished' | 'running';
  /** Whether the command is beyond undo. */
  readonly final?: boolean;
  needs?(encounter: Encounter, scene: FightScene): readonly Need[];
  check(fight: ReadonlyFight, actor: Actor, body: Body): Plan | Refusal;
  /** A note for each field of an accepted body that has no part in the plan. */
  unused?(fight: ReadonlyFight, body: Body, plan: Plan): string[];
  play(fight: Fight, plan: Plan): Step[];
}

export function checkCombatCommand<Body extends object, Plan>(
  fight: ReadonlyFight,
  command: CombatCommand<Body, Plan>,
  actor: Actor,
  body: Body,
): Plan | Refusal {
  if (command.when === 'always') return command.check(fight, actor, body);
  const { status } = fight.state;
  if (status === 'ended') return conflict('encounter-ended', 'This encounter is over.');
  if (status === 'preparing' && command.when !== 'unfinished')
    return conflict('encounter-not-started', 'This encounter has not begun. The game master sends "start".');
  const plan =
    (command.when === undefined ? checkNoPause(fight) : undefined) ?? command.check(fight, actor, body);
  return isRefusal(plan) ? plan : (checkModifiers(fight.ruleset, body) ?? plan);
}

export function checkNoPause(fight: ReadonlyFight): Refusal | undefined {
  const { pause } = fight.state;
  if (!pause) return undefined;
  const { combatant, kind } = pause.prompt;
  if (!fight.isKnown(combatant)) return conflict('decision-pending', 'The game master is deciding.');
  const choice = `${fight.name(combatant)} has a choice to make (${kind})`;
  return conflict('decision-pending', `${choice}. Send "respond" first; the game master may, for anyone.`);
}

/** Checks and plays a command on a fight in memory, with no entry made. */
export function perform<Body extends object, Plan>(
  fight: Fight,
  command: CombatCommand<Body, Plan>,
  actor: Actor,
  body: Body,
): Refusal | undefined {
  const plan = checkCombatCommand(fight, command, actor, body);
  if (isRefusal(plan)) return plan;
  runAgenda(fight, command.play(fight, plan));
  return undefined;
}

/** The entries that hold the secret ones among these totals. */
export const entriesOf = (totals: readonly (StoredTotal | null)[]): Need[] =>
  totals.flatMap((noted) => (noted?.total === null ? [entryNeed(noted.at.index)] : []));

export const guardEntries = ({ combatants }: Encounter): Need[] =>
  entriesOf(combatants.map(({ guard }) => guard));

/** The indexes of the entries that hold the rolls of a paused command. */
export const pausedEntries = (progress: Partial<FightProgress>): number[] =>
  stepsWaiting(progress)
    .flatMap(rollsOf)
    .map(({ index }) => index);

/** Names the combatant that a command is for: the active one, if left out. */
export interface ForCombatant {
  readonly combatant?: string;
}
