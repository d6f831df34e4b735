import { isCorrected } from '../../kernel/revisions';
import { passRounds } from '../../sheets/health';
import { isHiddenOn } from '../../sheets/hidden-effects';
import { passRoundOfEffects } from '../effects';
import type { Fight } from '../fight';
import { facesDeath, harmfulEffects, rerolls } from '../round-end';
import { foreseeSecrets } from '../secrecy';
import type { Combatant } from '../state/encounter';
import { NONE } from '../state/prompt';
import type { Step } from '../state/step';
import { anyoneActs, byInitiative, rollInitiative, turnTakers, upNext } from '../turn-order';
import { startTurn } from '../turns';
import { coast } from '../vehicles/motion';
import { vehicleIn } from '../vehicles/seats';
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

function endRound(fight: Fight, chosen: string | null): Step[] {
  foreseeSecrets(fight);
  const harms: Step[] = [];
  const steps: Step[] = [];
  const vehicles = fight.combatants.flatMap(({ id, motion }) => (motion && vehicleIn(fight, id)) ?? []);
  for (const vehicle of vehicles) coast(fight, vehicle);
  for (const who of [...fight.state.order, ...vehicles.map(({ id }) => id)]) {
    const wasAble = fight.isAble(who);
    fight.apply(passRounds(fight.ruleset, fight.sheet(who)));
    if (!wasAble && fight.isAble(who) && isCorrected(fight.ruleset, 'knockouts-run-their-time'))
      fight.recordBy(who, { type: 'combatant-woke' });
    for (const effect of harmfulEffects(fight, who)) {
      const source = isHiddenOn(fight.sheet(who), effect) ? null : effect.name;
      if (effect.harm) harms.push({ do: 'recur', who, source, danger: effect.harm });
    }
    if (facesDeath(fight, who)) steps.push({ do: 'survive', who });
  }
  passRoundOfEffects(fight);
  return [...steps, ...harms, { do: 'start-round', chosen }];
}

export const startRoundStep: StepHandler<'start-round'> = {
  take(fight, { chosen }) {
    openRound(fight);
    if (rerolls(fight)) rollOrder(fight);
    return anyoneActs(fight) ? [{ do: 'pass', chosen }] : [];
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
  const rolled = new Map<string, Combatant>();
  for (const { id } of turnTakers(fight)) rollInitiative(fight, id, rolled);
  fight.set({ order: byInitiative(fight), rolledOrder: true });
}
