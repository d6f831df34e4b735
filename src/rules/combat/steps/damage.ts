import { own } from '../../kernel/objects';
import { pointWith } from '../../rulesets/points';
import { trackOf } from '../../rulesets/wound-track';
import { luckCost } from '../../sheets/attempt';
import type { Blow, Harm } from '../../sheets/harm';
import { harmTo } from '../../sheets/injury';
import { pointsOf } from '../../sheets/points';
import { fateCost, fateDice } from '../../sheets/resistance';
import { checkCost, pay } from '../action-rolls';
import { blowOf } from '../attack';
import type { Fight } from '../fight';
import type { ReadonlyFight } from '../readonly-fight';
import type { Victim } from '../state/attack';
import { NONE } from '../state/prompt';
import type { Impact } from '../state/step';
import { vehicleIn } from '../vehicles/seats';
import { ANY_TOTAL, boost, offerBoost } from './boost';
import { shareOf } from './danger';
import type { StepHandler } from './handler';
import { hitVehicle } from './hit-vehicle';
import { injure } from './injure';

const SOAK = 'soak';
export const LIGHTEN = 'hero-point';
export const DOUBLE = 'fate-point';

/** The damage that reaches a target, and gets past its block and spell. */
const damagePast = ({ damage, victim }: Impact): number =>
  Math.max(0, shareOf(damage.total, victim.share) - victim.stopped);

function blowIn(fight: ReadonlyFight, { attack, stun, victim }: Impact, margin: number): Blow {
  const blow = attack ? blowOf(fight, attack, victim, margin) : { margin, stunWeapon: stun };
  return fight.sheet(victim.target).vehicle ? { ...blow, resistance: victim.resistance.total } : blow;
}

const marginOf = (impact: Impact): number => damagePast(impact) - impact.victim.resistance.total;

const harmFrom = (fight: ReadonlyFight, impact: Impact): Harm =>
  harmTo(fight.ruleset, fight.sheet(impact.victim.target), blowIn(fight, impact, marginOf(impact)), fight.id);

/** Whether another total would leave the target any differently. */
function differs(fight: ReadonlyFight, impact: Impact, changes: Partial<Impact>): boolean {
  const [now, then] = [harmFrom(fight, impact), harmFrom(fight, { ...impact, ...changes })];
  // A hit costs a vehicle something even where its level stays.
  if (fight.sheet(impact.victim.target).vehicle && now.severity !== then.severity) return true;
  return (
    now.wound !== then.wound ||
    now.hitPointsLost !== then.hitPointsLost ||
    now.minutesOut > 0 !== then.minutesOut > 0
  );
}

/** The attacker's chance to raise the damage. */
export const pressStep: StepHandler<'press'> = {
  ask: (fight, { attack, damage, victims }) =>
    offerBoost(
      fight,
      attack.attacker,
      damage,
      (total) => victims.some((victim) => differs(fight, { attack, damage, victim }, { damage: { total } })),
      victims.length === 1 ? victims[0]?.resistance.total : undefined,
    ),

  take(fight, step, choice) {
    const { attack, damage, victims } = step;
    if (choice !== NONE) return [{ ...step, damage: boost(fight, attack.attacker, damage, choice) }];
    return victims.map((victim) => ({ do: 'resist', attack, damage, victim }));
  },
};

/** A target's chance to raise the resistance. It has the last word. */
export const resistStep: StepHandler<'resist'> = {
  ask(fight, step) {
    const { target, resistance } = step.victim;
    if (!fight.hasSay(target)) return undefined;
    const helps = (total: number): boolean =>
      differs(fight, step, { victim: { ...step.victim, resistance: { total } } });
    const opposing = damagePast(step);
    const prompt = offerBoost(fight, target, resistance, helps, opposing);
    // A fate point is rare, so the fight stops for it alone only when the blow would take its holder out.
    if (!mayDouble(fight, step.victim) || !helps(ANY_TOTAL) || !(prompt ?? takesOut(fight, step)))
      return prompt;
    const others = prompt?.options.filter((option) => option !== NONE) ?? [];
    return {
      kind: 'boost',
      combatant: target,
      options: [...others, DOUBLE, NONE],
      purpose: 'resistance',
      total: resistance.total,
      opposing,
    };
  },

  take(fight, step, choice) {
    if (choice === NONE) return [{ ...step, do: 'soak' }];
    const { victim } = step;
    if (choice === DOUBLE) return [{ ...step, do: 'soak', victim: doubled(fight, step) }];
    return [
      { ...step, victim: { ...victim, resistance: boost(fight, victim.target, victim.resistance, choice) } },
    ];
  },
};

function mayDouble(fight: ReadonlyFight, { target, fate, resistance: { at } }: Victim): boolean {
  const cost = fateCost(fight.ruleset);
  if (!cost || fate || checkCost(fight, target, cost)) return false;
  return (
    !at || fight.rollAt(at).pool.bought === 0 || pointWith(fight.ruleset, 'double')?.withExtraDice === true
  );
}

function takesOut(fight: ReadonlyFight, impact: Impact): boolean {
  const { wound, minutesOut } = harmFrom(fight, impact);
  return wound.state !== 'able' || wound.stayConscious !== undefined || minutesOut > 0;
}

/** Rolls the target's toughness once more, and adds it to the resistance. */
function doubled(fight: Fight, impact: Impact): Victim {
  const { target, resistance } = impact.victim;
  const points = fateCost(fight.ruleset) ?? {};
  pay(fight, target, points);
  fight.recordBy(target, { type: 'points-used', points, on: 'resistance' });
  const incoming = { stun: blowIn(fight, impact, 0).stunWeapon, encounter: fight.id };
  const { total } = fight.rollForced(target, fateDice(fight.ruleset, fight.sheet(target), incoming));
  return {
    ...impact.victim,
    fate: true,
    resistance: { total: resistance.total + total },
    reasons: undefined,
  };
}

/** A target's chance to soften the blow with a point, and then the blow itself. */
export const soakStep: StepHandler<'soak'> = {
  ask(fight, step) {
    const { target } = step.victim;
    if (!fight.hasSay(target)) return undefined;
    const prompt = { kind: 'soak', combatant: target, against: step.attack?.attacker } as const;
    if (mayLighten(fight, step)) return { ...prompt, options: [LIGHTEN, NONE] };
    const luck = pointWith(fight.ruleset, 'luck');
    if (!luck || checkCost(fight, target, luckCost(fight.ruleset))) return undefined;
    const total = harmFrom(fight, step).hitPointsLost;
    return total > luck.softensTo ? { ...prompt, options: [SOAK, NONE], total } : undefined;
  },

  take(fight, step, choice) {
    const { target, resistance, reasons, share } = step.victim;
    const luck = choice === SOAK ? pointWith(fight.ruleset, 'luck') : undefined;
    if (luck) {
      pay(fight, target, luckCost(fight.ruleset));
      fight.recordBy(target, { type: 'luck-spent', use: 'soak' });
    }
    const blow = blowIn(fight, step, luck?.softensTo ?? marginOf(step));
    const totals = {
      damage: damagePast(step),
      resistance: resistance.total,
      ...(reasons && { resistanceReasons: reasons }),
      ...(share !== undefined && { share }),
    };
    const vehicle = vehicleIn(fight, target);
    if (vehicle) return hitVehicle(fight, vehicle, step, blow, totals);
    const { lastingInjuries, calledShots = {} } = fight.combat.options;
    const lasting = lastingInjuries ? own(calledShots, step.attack?.calledShot ?? '')?.effect : undefined;
    return injure(fight, target, choice === LIGHTEN ? lighten(fight, target, blow) : blow, totals, lasting);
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
