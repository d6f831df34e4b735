import { pointWith } from '../../rulesets/points';
import { maxHitPoints } from '../../sheets/derived';
import { consciousnessCheck, harmTo, takeBlow } from '../../sheets/injury';
import { checkCost, luckCost, pay } from '../actions';
import type { Fight } from '../fight';
import type { ReadonlyFight } from '../readonly-fight';
import { NONE } from '../state/prompt';
import type { LandedBlow, Step } from '../state/step';
import { blowOf } from '../strike';
import { noteIfOut } from '../turns';
import { boost, offerBoost } from './boost';
import type { StepHandler } from './handler';

const SOAK = 'soak';

/** Spelled out, because spreading a step, whose shape varies, is slow. */
const onTo = (next: 'resist' | 'soak', { strike, damage, stopped, resistance }: LandedBlow): Step => ({
  do: next,
  strike,
  damage,
  stopped,
  resistance,
});

const pastDefenses = ({ stopped }: LandedBlow, damage: number): number => Math.max(0, damage - stopped);

function weigh(
  fight: ReadonlyFight,
  blow: LandedBlow,
  damage = blow.damage.total,
  resistance = blow.resistance.total,
) {
  const hit = blowOf(fight, blow.strike, pastDefenses(blow, damage) - resistance);
  return harmTo(fight.ruleset, fight.sheet(blow.strike.target), hit, fight.id);
}

/** Whether other totals would leave the target any differently. */
function differs(fight: ReadonlyFight, blow: LandedBlow, damage: number, resistance: number): boolean {
  const [now, then] = [weigh(fight, blow), weigh(fight, blow, damage, resistance)];
  return now.wound !== then.wound || now.hitPointsLost !== then.hitPointsLost;
}

/** The attacker's chance to raise the damage. */
export const pressStep: StepHandler<'press'> = {
  ask: (fight, blow) =>
    offerBoost(fight, blow.strike.attacker, blow.damage, (best) =>
      differs(fight, blow, best, blow.resistance.total),
    ),

  take: (fight, blow, choice) => [
    choice === NONE
      ? onTo('resist', blow)
      : { ...blow, damage: boost(fight, blow.strike.attacker, blow.damage, choice) },
  ],
};

/** The target's chance to raise the resistance. It has the last word. */
export const resistStep: StepHandler<'resist'> = {
  ask: (fight, blow) =>
    offerBoost(fight, blow.strike.target, blow.resistance, (best) =>
      differs(fight, blow, blow.damage.total, best),
    ),

  take: (fight, blow, choice) => [
    choice === NONE
      ? onTo('soak', blow)
      : { ...blow, resistance: boost(fight, blow.strike.target, blow.resistance, choice) },
  ],
};

/** The target's chance to soften the blow with luck, and then the blow itself. */
export const soakStep: StepHandler<'soak'> = {
  ask(fight, blow) {
    const { attacker, target } = blow.strike;
    const luck = fight.hasSay(target) ? pointWith(fight.ruleset, 'luck') : undefined;
    if (!luck || checkCost(fight, target, luckCost(fight))) return undefined;
    const total = weigh(fight, blow).hitPointsLost;
    if (total <= luck.softensTo) return undefined;
    return { kind: 'soak', combatant: target, options: [SOAK, NONE], total, against: attacker };
  },

  take(fight, blow, choice) {
    const { target } = blow.strike;
    const luck = choice === SOAK ? pointWith(fight.ruleset, 'luck') : undefined;
    if (!luck) return injure(fight, blow, pastDefenses(blow, blow.damage.total) - blow.resistance.total);
    pay(fight, target, luckCost(fight));
    fight.record?.({ type: 'luck-spent', ...fight.by(target), use: 'soak' });
    return injure(fight, blow, luck.softensTo);
  },
};

function injure(fight: Fight, blow: LandedBlow, margin: number): Step[] {
  const { ruleset } = fight;
  const who = blow.strike.target;
  const before = fight.sheet(who);
  const wasAble = fight.isAble(who);
  const [{ severity }, ...changes] = fight.lend(who, (dice) =>
    takeBlow(ruleset, before, blowOf(fight, blow.strike, margin), dice, fight.id),
  );
  fight.apply(changes);
  const now = fight.sheet(who);
  fight.record?.({
    type: 'damage-taken',
    ...fight.by(who),
    damage: pastDefenses(blow, blow.damage.total),
    resistance: blow.resistance.total,
    severity,
    wound: now.health.wound,
    hitPointsLost:
      maxHitPoints(ruleset, now) === null ? null : now.health.hitPointsLost - before.health.hitPointsLost,
  });
  noteIfOut(fight, who, wasAble);

  const woundCheck = consciousnessCheck(ruleset, before, now, fight.id);
  if (!woundCheck) return [];
  const { difficulty } = woundCheck;
  const thrown = fight.force(who, woundCheck.roll);
  return [{ do: 'check', who, purpose: 'consciousness', thrown, difficulty, stake: { on: 'consciousness' } }];
}
