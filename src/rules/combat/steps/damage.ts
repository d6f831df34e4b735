import { pointWith } from '../../rulesets/points';
import { trackOf } from '../../rulesets/wound-track';
import { luckCost } from '../../sheets/attempt';
import type { Blow, Harm } from '../../sheets/harm';
import { consciousnessCheck, harmTo, takeBlow } from '../../sheets/injury';
import { checkCost, pay } from '../action-rolls';
import { blowOf } from '../attack';
import type { Fight } from '../fight';
import type { ReadonlyFight } from '../readonly-fight';
import { NONE } from '../state/prompt';
import type { Impact, Step } from '../state/step';
import { recordIfOut } from '../turns';
import { boost, offerBoost } from './boost';
import type { StepHandler } from './handler';

const SOAK = 'soak';

/** The damage that gets past a target's block and spell. */
const damagePast = ({ damage, victim }: Impact): number => Math.max(0, damage.total - victim.stopped);

const marginOf = (impact: Impact): number => damagePast(impact) - impact.victim.resistance.total;

const harmFrom = (fight: ReadonlyFight, impact: Impact): Harm =>
  harmTo(
    fight.ruleset,
    fight.sheet(impact.victim.target),
    blowOf(fight, impact.attack, marginOf(impact)),
    fight.id,
  );

/** Whether another total would leave the target any differently. */
function differs(fight: ReadonlyFight, impact: Impact, changes: Partial<Impact>): boolean {
  const [now, then] = [harmFrom(fight, impact), harmFrom(fight, { ...impact, ...changes })];
  return now.wound !== then.wound || now.hitPointsLost !== then.hitPointsLost;
}

/** The attacker's chance to raise the damage. */
export const pressStep: StepHandler<'press'> = {
  ask: (fight, { attack, damage, victims }) =>
    offerBoost(fight, attack.attacker, damage, (total) =>
      victims.some((victim) => differs(fight, { attack, damage, victim }, { damage: { total } })),
    ),

  take(fight, step, choice) {
    const { attack, damage, victims } = step;
    if (choice !== NONE) return [{ ...step, damage: boost(fight, attack.attacker, damage, choice) }];
    return victims.map((victim) => ({ do: 'resist', attack, damage, victim }));
  },
};

/** A target's chance to raise the resistance. It has the last word. */
export const resistStep: StepHandler<'resist'> = {
  ask: (fight, step) =>
    offerBoost(fight, step.victim.target, step.victim.resistance, (total) =>
      differs(fight, step, { victim: { ...step.victim, resistance: { total } } }),
    ),

  take(fight, step, choice) {
    if (choice === NONE) return [{ ...step, do: 'soak' }];
    const { victim } = step;
    return [
      { ...step, victim: { ...victim, resistance: boost(fight, victim.target, victim.resistance, choice) } },
    ];
  },
};

/** A target's chance to soften the blow with luck, and then the blow itself. */
export const soakStep: StepHandler<'soak'> = {
  ask(fight, step) {
    const { target } = step.victim;
    const luck = fight.hasSay(target) ? pointWith(fight.ruleset, 'luck') : undefined;
    if (!luck || checkCost(fight, target, luckCost(fight.ruleset))) return undefined;
    const total = harmFrom(fight, step).hitPointsLost;
    if (total <= luck.softensTo) return undefined;
    return { kind: 'soak', combatant: target, options: [SOAK, NONE], total, against: step.attack.attacker };
  },

  take(fight, step, choice) {
    const { target, resistance } = step.victim;
    const luck = choice === SOAK ? pointWith(fight.ruleset, 'luck') : undefined;
    if (luck) {
      pay(fight, target, luckCost(fight.ruleset));
      fight.recordBy(target, { type: 'luck-spent', use: 'soak' });
    }
    const blow = blowOf(fight, step.attack, luck?.softensTo ?? marginOf(step));
    return injure(fight, target, blow, { damage: damagePast(step), resistance: resistance.total });
  },
};

/** Lets a blow harm a combatant, and calls for the roll to stay conscious if the wound asks for one. */
function injure(
  fight: Fight,
  who: string,
  blow: Blow,
  totals: { damage: number; resistance: number },
): Step[] {
  const { ruleset } = fight;
  const before = fight.sheet(who);
  const wasAble = fight.isAble(who);
  const [{ severity }, ...changes] = fight.withDiceOf(who, (dice) =>
    takeBlow(ruleset, before, blow, dice, fight.id),
  );
  fight.apply(changes);

  const now = fight.sheet(who);
  const hitPointsLost = trackOf(ruleset, now).countsPoints
    ? now.health.hitPointsLost - before.health.hitPointsLost
    : null;
  fight.recordBy(who, {
    type: 'damage-taken',
    ...totals,
    severity,
    wound: now.health.wound,
    hitPointsLost,
  });
  recordIfOut(fight, who, wasAble);

  const check = consciousnessCheck(ruleset, before, now, fight.id);
  if (!check) return [];
  const result = fight.rollForced(who, check.roll);
  return [
    {
      do: 'check',
      who,
      purpose: 'consciousness',
      result,
      difficulty: check.difficulty,
      consequence: { on: 'consciousness' },
    },
  ];
}
