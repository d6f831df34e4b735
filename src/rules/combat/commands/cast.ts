import { isRefusal } from '../../kernel/refusal';
import { newEffect } from '../../sheets/active-effects';
import { powerOf, traditionOf } from '../../sheets/powers/power';
import { pay } from '../action-rolls';
import { readyToAct, spendActions } from '../actions';
import type { CastBody } from '../casting/cast-body';
import { type CastPlan, planCasting, preparationOf } from '../casting/plan-casting';
import { powerAttack } from '../casting/power-attack';
import { endEffects, giveEffect } from '../effects';
import { expire } from '../expire';
import type { Fight } from '../fight';
import { withProtectors } from '../reactions';
import type { ReadonlyFight } from '../readonly-fight';
import { involveAll } from '../secrecy';
import type { Step } from '../state/step';
import { continueCasting, keepReady } from '../steps/cast';
import { burdenCaster } from '../steps/power-outcomes';
import { castingsOf } from './cast-offers';
import { type CombatCommand, type ForCombatant, guardEntries } from './command';
import { onOwnTurn } from './offers';

export interface CastInFightBody extends ForCombatant, CastBody {}

export const castCommand: CombatCommand<CastInFightBody, CastPlan> = {
  offers: onOwnTurn(castingsOf),
  needs: guardEntries,

  check(fight, actor, body) {
    const who = readyToAct(fight, actor, body.combatant, 1);
    return isRefusal(who) ? who : planCasting(fight, actor, who, body);
  },

  play: playCasting,
};

export function playCasting(fight: Fight, plan: CastPlan): Step[] {
  const { cost, actions, declared, prepared, repeated } = plan;
  const { cast, aim } = plan.casting;
  const { by } = cast;
  const power = powerOf(fight.ruleset, cast.power);
  const attack = powerAttack(fight.ruleset, cast, aim);
  const targets = plan.casting.targets.map((one) =>
    power.aim === undefined ? one : withProtectors(fight, attack, one),
  );
  involveAll(fight, { attack, waiting: targets, done: [] });
  if (showsSecretMargin(fight, plan)) fight.hide(by);
  fight.update(by, { declared, lastCast: fight.state.round });
  spendActions(fight, by, actions);
  fight.recordBy(by, {
    type: 'power-cast',
    power: power.name,
    targets: targets.flatMap(({ target }) => (target === by ? [] : fight.at(target))),
    ...(prepared !== undefined && { roundsToGo: (power.castingRounds ?? 1) - prepared }),
    ...(repeated && { repeated: true }),
  });

  const source = preparationOf(power);
  if (prepared !== undefined) {
    const origin = {
      name: `casting ${power.name}`,
      source,
      rank: prepared,
      keeper: by,
      announced: cast.announced,
    };
    giveEffect(fight, by, newEffect(fight.ruleset, { rounds: 2, untilHurt: true }, origin));
    return [];
  }
  endEffects(fight, (effect, bearer) => bearer.id === by && effect.source === source);
  if (power.aim !== undefined) expire(fight, { attackBy: by });
  pay(fight, by, cost);
  if (repeated) keepReady(fight, cast, repeated.secondsLeft ?? 0);
  else burdenCaster(fight, cast, power);
  return continueCasting(fight, { ...plan.casting, targets });
}

/**
 * Whether the caster's numbers would give a secret away. A repeat holds the total of its casting, and the bonus to
 * damage or healing follows from the roll of a target that resisted.
 */
function showsSecretMargin(
  fight: ReadonlyFight,
  { casting: { cast, targets }, repeated }: CastPlan,
): boolean {
  if (repeated) return !repeated.announced;
  const power = powerOf(fight.ruleset, cast.power);
  const addsBonus = Boolean(traditionOf(fight.ruleset, power).bonus && (power.damage ?? power.heals));
  return (
    addsBonus &&
    power.resistedBy !== undefined &&
    targets.some(({ target }) => fight.combatant(target).secret)
  );
}
