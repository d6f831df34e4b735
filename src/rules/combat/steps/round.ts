import { levelOf, passRounds } from '../../sheets/health';
import { passRoundOfEffects } from '../effects';
import type { Fight } from '../fight';
import type { ReadonlyFight } from '../readonly-fight';
import { NONE } from '../state/prompt';
import type { Step } from '../state/step';
import { byInitiative, rollInitiative, upNext } from '../turn-order';
import { startTurn } from '../turns';
import type { StepHandler } from './handler';

/** Hands on the turn, or ends the round if everyone has had one. */
export const passStep: StepHandler<'pass'> = {
  ask(fight, { chosen }) {
    if (fight.combat.turnOrder.kind !== 'free') return undefined;
    const options = upNext(fight);
    const combatant = options.find((id) => fight.hasSay(id));
    if (options.length < 2 || combatant === undefined || options.includes(chosen ?? '')) return undefined;
    return { kind: 'next', combatant, options };
  },

  take(fight, { chosen }, choice) {
    const options = upNext(fight);
    const wanted = choice === NONE ? chosen : choice;
    const next = options.find((id) => id === wanted) ?? options[0];
    if (next === undefined) return endRound(fight, chosen);
    startTurn(fight, next);
    return [];
  },
};

const facesDeath = (fight: ReadonlyFight, id: string): boolean =>
  levelOf(fight.ruleset, fight.sheet(id)).deathRoll !== undefined;

const rerolls = ({ combat, state }: ReadonlyFight): boolean =>
  combat.turnOrder.everyRound && state.rolledOrder;

/** The secret combatants who will roll when the round ends. */
export const secretRollers = (fight: ReadonlyFight): string[] =>
  fight.combatants
    .filter(({ id, secret }) => secret && (rerolls(fight) || facesDeath(fight, id)))
    .map(({ id }) => id);

/**
 * An amendment must be as visible as the roll it amends, so a command that may run on into a secret combatant's
 * dice at the end of the round is blind from its start.
 */
export function foreseeSecrets(fight: Fight): void {
  for (const id of secretRollers(fight)) fight.hide(id);
}

function endRound(fight: Fight, chosen: string | null): Step[] {
  foreseeSecrets(fight);
  const steps: Step[] = [];
  for (const who of fight.state.order) {
    fight.apply(passRounds(fight.ruleset, fight.sheet(who)));
    if (facesDeath(fight, who)) steps.push({ do: 'survive', who });
  }
  passRoundOfEffects(fight);
  return [...steps, { do: 'start-round', chosen }];
}

export const startRoundStep: StepHandler<'start-round'> = {
  take(fight, { chosen }) {
    openRound(fight);
    if (rerolls(fight)) rollOrder(fight);
    return fight.state.order.some((id) => fight.isAble(id)) ? [{ do: 'pass', chosen }] : [];
  },
};

export function openRound(fight: Fight): void {
  const round = fight.state.round + 1;
  fight.set({ round, partyNext: true, provoked: [] });
  const perRound = fight.combat.reactions.cost === 'round-action';
  for (const { id, blocks } of fight.combatants) {
    if (blocks > 0) fight.update(id, { blocks: 0 });
    if (perRound) fight.update(id, { declared: 0, used: 0, extra: 0 });
  }
  fight.record({ type: 'round-started', round });
}

export function rollOrder(fight: Fight): void {
  for (const { id } of fight.combatants) rollInitiative(fight, id);
  fight.set({ order: byInitiative(fight), rolledOrder: true });
}
