import type { Actor } from '../../kernel/campaign';
import { inChat } from '../../kernel/chat';
import { defined, own } from '../../kernel/objects';
import { conflict, invalid, isRefusal, type Refusal } from '../../kernel/refusal';
import { countPoints, type Point, type PointEffect, pointWith } from '../../rulesets/points';
import type { Cost } from '../../sheets/attempt';
import type { GivenPoints } from '../../sheets/creation/description';
import { checkMayCommand, mayCommand } from '../../sheets/ownership';
import { planSpending } from '../../sheets/points';
import { pay } from '../action-rolls';
import { checkAble } from '../actions';
import { inflict } from '../effects';
import type { ReadonlyFight } from '../readonly-fight';
import { rerolls } from '../round-end';
import type { Combatant, PointsOnRoll } from '../state/encounter';
import type { PointUse } from '../state/events';
import { initiativeRoll } from '../turn-order';
import type { CombatCommand, ForCombatant } from './command';
import type { Offer } from './offers';
import { checkMayIntervene, namedOrActive } from './roster';

export interface SpendBody extends ForCombatant {
  readonly points: GivenPoints;
  /** `story` by default. */
  readonly on?: PointUse;
  /** What they buy. */
  readonly reason?: string;
}

export interface Spending {
  readonly who: string;
  readonly points: Cost;
  readonly on: PointUse;
  readonly reason?: string;
  readonly stake?: PointsOnRoll;
}

/** Spends points outside any roll of the moment. It takes no action, and need not wait for a turn. */
export const spendCommand: CombatCommand<SpendBody, Spending> = {
  when: 'unfinished',
  offers: spendingsOf,

  check(fight, actor, { combatant, points: given, on = 'story', reason }) {
    const who = checkMayIntervene(fight) ?? spender(fight, actor, combatant);
    if (isRefusal(who)) return who;
    const points = planSpending(fight.ruleset, actor, fight.sheet(who.id), given);
    if (isRefusal(points)) return points;
    const stake =
      on === 'initiative'
        ? planStake(fight, who, points)
        : on === 'round'
          ? checkRound(fight, who, points)
          : checkStarted(fight);
    return isRefusal(stake) ? stake : { who: who.id, points, on, reason, stake };
  },

  play(fight, { who, points, on, reason, stake }) {
    fight.involve(who);
    // Points won and spent are said aloud at the table, but those of a closed non-player sheet are not.
    const { kind, open } = fight.sheet(who);
    if (kind !== 'pc' && !open) fight.hide(who);
    fight.recordBy(who, { type: 'points-used', points, on, ...defined({ reason }) });
    if (stake) fight.update(who, { initiativePoints: stake });
    else pay(fight, who, points);
    if (on === 'round') inflict(fight, who, fight.combat.options.wholeRound);
    return [];
  },
};

/** A player with one character in the fight need not name it. */
function spender(fight: ReadonlyFight, actor: Actor, combatant: string | undefined): Combatant | Refusal {
  const [only, another] = fight.combatants.filter(({ id }) => mayCommand(actor, fight.sheet(id)));
  const who = combatant === undefined && only && !another ? only : namedOrActive(fight, { combatant });
  return isRefusal(who) ? who : (checkMayCommand(actor, fight.sheet(who.id)) ?? who);
}

const checkStarted = ({ state }: ReadonlyFight): Refusal | undefined =>
  state.status === 'running'
    ? undefined
    : conflict('encounter-not-started', 'Until the fight starts, its only spending is "on": "initiative".');

/** The points are paid when the roll is made, and take the place of any that were staked before. */
function planStake(fight: ReadonlyFight, who: Combatant, points: Cost): PointsOnRoll | Refusal {
  const isToCome =
    fight.state.status === 'preparing' ? fight.combat.turnOrder.kind === 'initiative' : rerolls(fight);
  if (!isToCome) return conflict('invalid-spending', 'No roll of initiative is still to come in this fight.');
  const count = (effect: PointEffect): number | undefined =>
    own(points, pointWith(fight.ruleset, effect)?.id ?? '');
  const stake = defined({
    characterPoints: count('extra-die'),
    heroPoints: count('bonus'),
    fatePoint: count('double') === 1 ? true : undefined,
  });
  if (Object.keys(stake).length < Object.keys(points).length)
    return invalid('invalid-spending', '/points', 'Those points cannot go on a roll.');
  const roll = initiativeRoll(fight, who.id, stake);
  return isRefusal(roll) ? roll : stake;
}

function checkRound(fight: ReadonlyFight, who: Combatant, points: Cost): Refusal | undefined {
  const fate = pointWith(fight.ruleset, 'double');
  const { wholeRound } = fight.combat.options;
  if (!fate || wholeRound === undefined)
    return invalid(
      'not-in-this-game',
      '/on',
      `${fight.ruleset.name} has no point that doubles a whole round.`,
    );
  if (Object.keys(points).length > 1 || points[fate.id] !== 1)
    return invalid('invalid-spending', '/points', `A whole round takes ${countPoints(fate, 1)}.`);
  // An effect that has ended stays on the sheet until the fight does.
  const isRepeat = fight.sheet(who.id).effects.some(({ source }) => source === `effect:${wholeRound}`);
  return (
    checkStarted(fight) ??
    (isRepeat
      ? conflict('invalid-spending', `${fight.name(who.id)} has already doubled a round of this fight.`)
      : checkAble(fight, who.id))
  );
}

/** A combatant who is asked about its points is offered them on its own turn, and a player's before the start too. */
function spendingsOf(fight: ReadonlyFight, actor: Actor): Offer<SpendBody>[] {
  const { ruleset, state } = fight;
  const [die, fate] = [
    pointWith(ruleset, 'extra-die') ?? pointWith(ruleset, 'bonus'),
    pointWith(ruleset, 'double'),
  ];
  const offer = (combatant: string, point: Point, on: PointUse, what: string): Offer<SpendBody> => ({
    body: { combatant, points: { other: { [point.id]: 1 } }, on },
    actions: 0,
    text: `Spend ${inChat(countPoints(point, 1))} ${what}`,
  });
  if (state.pause) return [];
  const isDue = (id: string): boolean =>
    state.status === 'preparing' ? fight.sheet(id).owner === actor.id : id === state.active && rerolls(fight);
  const asked = fight.combatants.filter(
    ({ id, initiativePoints }) => isDue(id) && fight.hasSay(id) && !initiativePoints,
  );
  const stakes = die
    ? asked.map(({ id }) => offer(id, die, 'initiative', `on ${inChat(fight.name(id))}'s initiative`))
    : [];
  const doubles =
    fate && fight.combat.options.wholeRound && state.active !== null && fight.hasSay(state.active)
      ? [offer(state.active, fate, 'round', 'to double every roll of this round')]
      : [];
  return [...stakes, ...doubles];
}
