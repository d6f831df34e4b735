import { readModifiers } from '../../dice/request';
import type { Actor } from '../../kernel/campaign';
import { listed } from '../../kernel/chat';
import { findNamed, nameKey } from '../../kernel/names';
import { isGm } from '../../kernel/permission';
import { invalid, isRefusal, type Refusal } from '../../kernel/refusal';
import { allParts } from '../../kernel/results';
import { isCorrected } from '../../kernel/revisions';
import { findTrait } from '../../sheets/find-trait';
import { attributeTrait, better, type Trait } from '../../sheets/traits';
import { arcNamed } from '../../sheets/vehicles/arcs';
import { type WeaponItem, weaponTrait, type WeaponUse } from '../../sheets/weapons';
import { actionPenaltyOf, planActionAttempt } from '../action-rolls';
import { checkOnlyAction, declaring } from '../actions';
import { attackEffects } from '../attack-effects';
import { cannotMiss, type TakenOption } from '../attack-options';
import { checkCover } from '../range';
import type { ReadonlyFight } from '../readonly-fight';
import type { Against, PlannedAttack } from '../state/attack';
import type { Combatant } from '../state/encounter';
import { gunneryTrait } from '../vehicles/gunnery';
import { actionsToSteer, steeredBy } from '../vehicles/piloting';
import { weaponState } from '../weapons';
import type { AttackBody } from './attack-body';
import { checkVehicleTarget, planFiringRoll, planSalvo, type SideRoll, withChase } from './plan-gunnery';
import { checkTargets, type Manner, planManner } from './plan-manner';
import { findTargets, placeTargets } from './plan-targets';

/** An attack that has passed its checks. `against` is the first of its `targets`. */
export interface AttackPlan extends PlannedAttack {
  readonly targets: readonly Against[];
  /** The actions that it takes, and those that the turn must then have. */
  readonly actions: number;
  readonly declared: number;
  /** The vehicle or the mount that its attacker must keep in hand, and the piloting roll that this takes. */
  readonly steered?: string;
  readonly piloting?: SideRoll;
  readonly salvo?: SideRoll;
}

/** Plans the attack that this combatant would make, whether or not it is its turn. */
export function planAttack(
  fight: ReadonlyFight,
  actor: Actor,
  who: Combatant,
  sent: AttackBody,
): AttackPlan | Refusal {
  const named = findTargets(fight, sent);
  if (isRefusal(named)) return named;
  const body = withChase(fight, who, named[0]?.id ?? who.id, sent.options ? withAllOut(fight, sent) : sent);
  const arc = body.arc === undefined ? undefined : arcNamed(body.arc, '/arc');
  if (isRefusal(arc)) return arc;
  const { cover = 0, allOut = false, damageModifiers } = body;
  const manner = checkCover(cover) ?? planManner(fight, who, body);
  if (isRefusal(manner)) return manner;
  const { item, from, use, range, options, taken } = manner;
  const targets = placeTargets(who.id, named, item, {
    range,
    cover,
    arc,
    fate: body.resistanceFatePoint === true ? true : undefined,
  });
  if (isRefusal(targets)) return targets;
  const [against] = targets;
  if (!against) throw new RangeError('An attack has a target.');
  const calledShot =
    targets.map((one) => checkVehicleTarget(fight, who, manner, one, body)).find(isRefusal) ??
    checkTargets(fight, who, manner, targets) ??
    calledShotOf(fight, body, taken);
  if (isRefusal(calledShot)) return calledShot;
  const stun = settingOf(item, body.stun);
  if (isRefusal(stun)) return stun;
  const asked =
    damageModifiers && readModifiers(fight.ruleset, damageModifiers, undefined, '/damageModifiers');
  if (isRefusal(asked)) return asked;
  const trait =
    (allOut ? checkAllOut(fight, who, use) : undefined) ?? attackTrait(fight, actor, who, manner, body.trait);
  if (isRefusal(trait)) return trait;

  const steered = steeredBy(fight, who);
  const isReset = item.weapon.stunSetting === true && weaponState(who, item).stun === !stun;
  const actions =
    Math.max(1, ...taken.map((option) => option.actions ?? 1)) +
    Number(isReset) +
    (steered === undefined ? 0 : actionsToSteer(fight, steered));
  const ready = declaring(fight, who, actions);
  const sideRolls = allParts(planFiringRoll(fight, ready, steered), planSalvo(fight, ready, from, body));
  if (isRefusal(sideRolls)) return sideRolls;
  const attacker = who.id;
  const effects = attackEffects(
    fight,
    { attacker, from, weapon: item.id, allOut, calledShot, options },
    against,
  );
  const roll = {
    purpose: 'attack',
    on: 'attack',
    trait,
    penalty: actionPenaltyOf(fight, ready),
    effects,
    range,
  } as const;
  const attempt = cannotMiss(taken) ? null : planActionAttempt(fight, attacker, roll, body);
  if (isRefusal(attempt)) return attempt;
  const weapon = isCorrected(fight.ruleset, 'pauses-hold-references') ? item.id : item;
  const [piloting, salvo] = sideRolls;
  const guns = salvo && body.guns;
  const attack = {
    attacker,
    from,
    guns,
    weapon,
    use,
    allOut,
    calledShot,
    attempt,
    options,
    stun,
    damageModifiers,
  };
  return { attack, against, targets, actions, declared: ready.declared, steered, piloting, salvo };
}

const ALL_OUT = new Set(['allout', 'alloutattack']);

/** The books list an all-out attack among the options, so it may be named as one. */
function withAllOut({ combat }: ReadonlyFight, body: AttackBody): AttackBody {
  const isAllOut = (typed: string): boolean =>
    ALL_OUT.has(nameKey(typed)) && findNamed(combat.attackOptions ?? {}, typed) === undefined;
  return body.options?.some(isAllOut)
    ? { ...body, allOut: true, options: body.options.filter((one) => !isAllOut(one)) }
    : body;
}

/** Whether a weapon with two settings is to stun. One without can only do as it is made. */
function settingOf({ name, weapon }: WeaponItem, stun: boolean | undefined): true | undefined | Refusal {
  if (weapon.stunSetting) return stun ? true : undefined;
  if (stun === undefined || stun === (weapon.stun === true)) return undefined;
  return invalid(
    'no-stun-setting',
    '/stun',
    stun ? `"${name}" has no stun setting.` : `"${name}" can only stun.`,
  );
}

/** A player may name a free-form skill under the right attribute, and the game master any trait at all. */
function attackTrait(
  fight: ReadonlyFight,
  actor: Actor,
  who: Combatant,
  { held: item, from, use }: Manner,
  typed: string | undefined,
): Trait | Refusal {
  const { ruleset } = fight;
  const sheet = fight.sheet(who.id);
  const usual = from ? gunneryTrait(ruleset, sheet, item) : weaponTrait(ruleset, sheet, item, use);
  const others = (use === 'thrown' && fight.combat.options.throwing?.attributes) || [];
  if (typed === undefined)
    return others.reduce((best, id) => better(best, attributeTrait(ruleset, sheet, id)) ?? best, usual);

  const trait = findTrait(ruleset, sheet, typed);
  if (isRefusal(trait) || isGm(actor)) return trait;
  const skill = trait.skill ?? trait.id;
  const related = trait.attribute === usual.attribute || others.includes(trait.attribute);
  if (skill === (usual.skill ?? usual.id) || (related && !Object.hasOwn(ruleset.skills, skill))) return trait;
  return invalid(
    'wrong-trait',
    '/trait',
    `This attack rolls ${usual.name}, unless the game master sends it.`,
  );
}

function checkAllOut(fight: ReadonlyFight, who: Combatant, use: WeaponUse): Refusal | undefined {
  if (fight.combat.options.allOut?.meleeOnly && use !== 'melee')
    return invalid('attack-option-does-not-apply', '/allOut', 'An all-out attack is only for hand to hand.');
  if (fight.combat.options.allOut) return checkOnlyAction(fight, who, 'An all-out attack');
  return invalid('not-in-this-game', '/allOut', `${fight.ruleset.name} has no all-out attack.`);
}

/** The place that the request aims at, or that one of its options does. */
function calledShotOf(
  fight: ReadonlyFight,
  { calledShot: typed }: AttackBody,
  taken: readonly TakenOption[],
): string | null | Refusal {
  const aimed = taken.find(({ calledShot }) => calledShot !== undefined);
  if (typed === undefined) return aimed?.calledShot ?? null;
  const shots = fight.combat.options.calledShots ?? {};
  if (aimed && findNamed(shots, typed) !== aimed.calledShot)
    return invalid('attack-option-does-not-apply', '/calledShot', `"${aimed.name}" has its own called shot.`);
  const places = Object.keys(shots).sort();
  if (places.length === 0)
    return invalid('not-in-this-game', '/calledShot', `${fight.ruleset.name} has no called shots.`);
  return (
    findNamed(shots, typed) ??
    invalid('unknown-called-shot', '/calledShot', `Choose ${listed(places, 'or')}.`)
  );
}
