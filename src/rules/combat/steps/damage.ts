import { maxHitPoints } from '../../characters/derived';
import { consciousnessCheck, takeBlow, weighBlow } from '../../characters/injury';
import { pointWith } from '../../dice/points';
import { checkCost, luckCost, pay } from '../actions';
import type { Field } from '../field';
import type { Fight } from '../fight';
import { hitOf } from '../strike';
import { noteIfOut } from '../turns';
import { boost, offerBoost } from './boost';
import { type Blow, type Handler, NONE, type Step } from './step';

const SOAK = 'soak';

/** Spelled out, because spreading a step, whose shape varies, is slow. */
const onTo = (next: 'resist' | 'soak', { strike, damage, stopped, resistance }: Blow): Step => ({
  do: next,
  strike,
  damage,
  stopped,
  resistance,
});

const pastDefenses = ({ stopped }: Blow, damage: number): number => Math.max(0, damage - stopped);

function weigh(field: Field, blow: Blow, damage = blow.damage.total, resistance = blow.resistance.total) {
  const hit = hitOf(field, blow.strike, pastDefenses(blow, damage) - resistance);
  return weighBlow(field.game, field.sheet(blow.strike.target), hit);
}

/** Whether other totals would leave the target any differently. */
function differs(field: Field, blow: Blow, damage: number, resistance: number): boolean {
  const [now, then] = [weigh(field, blow), weigh(field, blow, damage, resistance)];
  return now.wound !== then.wound || now.hitPointsLost !== then.hitPointsLost;
}

/** The attacker's chance to raise the damage. */
export const press: Handler<'press'> = {
  ask: (field, blow) =>
    offerBoost(field, blow.strike.attacker, blow.damage, (best) =>
      differs(field, blow, best, blow.resistance.total),
    ),

  take: (fight, blow, choice) => [
    choice === NONE
      ? onTo('resist', blow)
      : { ...blow, damage: boost(fight, blow.strike.attacker, blow.damage, choice) },
  ],
};

/** The target's chance to raise the resistance. It has the last word. */
export const resist: Handler<'resist'> = {
  ask: (field, blow) =>
    offerBoost(field, blow.strike.target, blow.resistance, (best) =>
      differs(field, blow, blow.damage.total, best),
    ),

  take: (fight, blow, choice) => [
    choice === NONE
      ? onTo('soak', blow)
      : { ...blow, resistance: boost(fight, blow.strike.target, blow.resistance, choice) },
  ],
};

/** The target's chance to soften the blow with luck, and then the blow itself. */
export const soak: Handler<'soak'> = {
  ask(field, blow) {
    const { attacker, target } = blow.strike;
    const luck = field.hasSay(target) ? pointWith(field.game, 'luck') : undefined;
    if (!luck || checkCost(field, target, luckCost(field))) return undefined;
    const total = weigh(field, blow).hitPointsLost;
    if (total <= luck.softensTo) return undefined;
    return { kind: 'soak', combatant: target, options: [SOAK, NONE], total, against: attacker };
  },

  take(fight, blow, choice) {
    const { target } = blow.strike;
    const luck = choice === SOAK ? pointWith(fight.game, 'luck') : undefined;
    if (!luck) return injure(fight, blow, pastDefenses(blow, blow.damage.total) - blow.resistance.total);
    pay(fight, target, luckCost(fight));
    fight.record?.({ type: 'luck-spent', ...fight.by(target), use: 'soak' });
    return injure(fight, blow, luck.softensTo);
  },
};

function injure(fight: Fight, blow: Blow, margin: number): Step[] {
  const { game } = fight;
  const who = blow.strike.target;
  const before = fight.sheet(who);
  const wasAble = fight.isAble(who);
  const [{ severity }, ...changes] = fight.lend(who, (dice) =>
    takeBlow(game, before, hitOf(fight, blow.strike, margin), dice),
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
      maxHitPoints(game, now) === null ? null : now.health.hitPointsLost - before.health.hitPointsLost,
  });
  noteIfOut(fight, who, wasAble);

  const ordeal = consciousnessCheck(game, before, now, fight.id);
  if (!ordeal) return [];
  const { difficulty } = ordeal;
  const thrown = fight.force(who, ordeal.roll);
  return [{ do: 'check', who, purpose: 'consciousness', thrown, difficulty, stake: { on: 'consciousness' } }];
}
