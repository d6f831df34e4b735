import { pointWith } from '../../rulesets/points';
import { trackOf } from '../../rulesets/wound-track';
import { luckCost } from '../../sheets/attempt';
import type { Blow, Harm } from '../../sheets/harm';
import { consciousnessCheck, harmTo, takeBlow } from '../../sheets/injury';
import { pointsOf } from '../../sheets/points';
import { checkCost, pay } from '../action-rolls';
import { blowOf } from '../attack';
import { expire } from '../expire';
import type { Fight } from '../fight';
import type { ReadonlyFight } from '../readonly-fight';
import type { HappeningOf } from '../state/events';
import { NONE } from '../state/prompt';
import type { Impact, Step } from '../state/step';
import { recordIfOut } from '../turns';
import { boost, offerBoost } from './boost';
import type { StepHandler } from './handler';

const SOAK = 'soak';
export const LIGHTEN = 'hero-point';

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

/** A target's chance to soften the blow with a point, and then the blow itself. */
export const soakStep: StepHandler<'soak'> = {
  ask(fight, step) {
    const { target } = step.victim;
    if (!fight.hasSay(target)) return undefined;
    const prompt = { kind: 'soak', combatant: target, against: step.attack.attacker } as const;
    if (mayLighten(fight, step)) return { ...prompt, options: [LIGHTEN, NONE] };
    const luck = pointWith(fight.ruleset, 'luck');
    if (!luck || checkCost(fight, target, luckCost(fight.ruleset))) return undefined;
    const total = harmFrom(fight, step).hitPointsLost;
    return total > luck.softensTo ? { ...prompt, options: [SOAK, NONE], total } : undefined;
  },

  take(fight, step, choice) {
    const { target, resistance, reasons } = step.victim;
    const luck = choice === SOAK ? pointWith(fight.ruleset, 'luck') : undefined;
    if (luck) {
      pay(fight, target, luckCost(fight.ruleset));
      fight.recordBy(target, { type: 'luck-spent', use: 'soak' });
    }
    const blow = blowOf(fight, step.attack, luck?.softensTo ?? marginOf(step));
    const totals = {
      damage: damagePast(step),
      resistance: resistance.total,
      ...(reasons && { resistanceReasons: reasons }),
    };
    return injure(fight, target, choice === LIGHTEN ? lighten(fight, target, blow) : blow, totals);
  },
};

/** Whether the target has a point that would leave it a wound level better off. */
function mayLighten(fight: ReadonlyFight, impact: Impact): boolean {
  const { target } = impact.victim;
  const point = pointWith(fight.ruleset, 'bonus');
  const sheet = fight.sheet(target);
  if (!point || fight.combatant(target).lightened >= (point.lightens ?? 0) || pointsOf(sheet, point.id) < 1)
    return false;
  return (
    !trackOf(fight.ruleset, sheet).countsPoints && harmFrom(fight, impact).wound.id !== sheet.health.wound
  );
}

function lighten(fight: Fight, who: string, blow: Blow): Blow {
  const point = pointWith(fight.ruleset, 'bonus');
  pay(fight, who, point && { [point.id]: 1 });
  fight.update(who, { lightened: fight.combatant(who).lightened + 1 });
  fight.recordBy(who, { type: 'wound-lightened' });
  return { ...blow, lightened: true };
}

/** Lets a blow harm a combatant, and calls for the roll to stay conscious if the wound asks for one. */
function injure(
  fight: Fight,
  who: string,
  blow: Blow,
  totals: Pick<HappeningOf<'damage-taken'>, 'damage' | 'resistance' | 'resistanceReasons'>,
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
  if (changes.length > 0) expire(fight, { hurt: who });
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
