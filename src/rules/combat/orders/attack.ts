import type { Actor } from '../../campaigns/campaign';
import { isGm } from '../../campaigns/permission';
import { checkCommands } from '../../characters/access';
import { findTrait } from '../../characters/find-trait';
import { attributeTrait, better, type Trait, traitFor } from '../../characters/traits';
import { type Armed, weaponTrait, type WeaponUse } from '../../characters/weapons';
import { counted, listed } from '../../chat';
import type { Adjustment } from '../../dice/describe';
import { DIE, wholeDice } from '../../dice/rating';
import { findNamed, nameKey } from '../../names';
import { conflict, invalid, isRefusal, type Refusal } from '../../refusal';
import type { Difficulty } from '../../resolution/outcome';
import {
  attemptOf,
  burdenOf,
  checkOnlyAction,
  payForAttempt,
  readyToAct,
  spend,
  type Stakes,
} from '../actions';
import { alreadyStands, defenseNamed, type DefensePlan, planReaction, protectorsOf } from '../defenses';
import type { Combatant } from '../encounter';
import type { Field } from '../field';
import { madeForThrowing, placeAttack, type Placing } from '../range';
import { foreseeSecrets } from '../steps/round';
import { NONE, type Step } from '../steps/step';
import { scaleGap, type Strike } from '../strike';
import { inParty } from '../turn-order';
import { draw, letFly, setWeaponState, weaponAtHand, weaponState } from '../weapons';
import { guardEntries, type Order } from './order';

export interface AttackBody extends Placing, Stakes {
  readonly attacker?: string;
  readonly target: string;
  readonly weapon?: string;
  readonly trait?: string;
  readonly cover?: number;
  readonly allOut?: boolean;
  readonly calledShot?: string;
  readonly luck?: boolean;
  readonly defense?: string;
  /** Of a spell defense. */
  readonly difficulty?: Difficulty;
  /** Who casts it, if not the target. */
  readonly caster?: string;
}

const FULL_COVER = 100;

export const attack: Order<AttackBody, Step<'defend'>> = {
  command: 'attack',
  needs: guardEntries,

  check(field, actor, body) {
    const who = readyToAct(field, actor, body.attacker, 1, '/attacker');
    const strike = isRefusal(who) ? who : planStrike(field, actor, who, body);
    if (isRefusal(strike)) return strike;
    return planDefending(field, actor, strike, body);
  },

  play(fight, step) {
    const { attacker, target, weapon: item, use, range, attempt } = step.strike;
    const { provoked, interrupted } = fight.state;
    fight.involve(attacker);
    fight.involve(target);
    // A dodge that was rolled in secret stays so, even once its roller has stepped into the open.
    if (fight.combatant(target).guard?.total === null) fight.hide(target);
    for (const { who } of step.casters) fight.involve(who);
    if (interrupted !== null) foreseeSecrets(fight);
    spend(fight, attacker);
    if (fight.combatant(attacker).aim) fight.update(attacker, { aim: null });

    const { natural, loading } = item.weapon;
    if (!natural) draw(fight, attacker, item);
    if (use === 'thrown') letFly(fight, attacker, item);
    if (use === 'ranged' && loading) setWeaponState(fight, attacker, item, { toLoad: loading });
    const provokes = use === 'melee' && fight.rules.turnOrder.kind === 'free' && inParty(fight, attacker);
    if (provokes && !inParty(fight, target) && !provoked.includes(target))
      fight.set({ provoked: [...provoked, target] });

    const weapon = fight.sheet(attacker).gear.some(({ id }) => id === item.id) ? item.name : null;
    fight.record({
      type: 'attack-made',
      ...fight.by(attacker),
      ...fight.at(target),
      weapon,
      range,
      thrown: use === 'thrown',
    });
    payForAttempt(fight, attacker, attempt);
    return [step];
  },
};

/** The attack that this combatant would make, whether or not it is its turn. */
export function planStrike(field: Field, actor: Actor, who: Combatant, body: AttackBody): Strike | Refusal {
  const attacker = who.id;
  const target = field.find(body.target, '/target');
  if (isRefusal(target)) return target;
  if (target.id === attacker)
    return invalid('attacks-itself', '/target', 'Name someone other than the attacker.');
  const { cover = 0, allOut = false } = body;
  if (cover >= FULL_COVER) return invalid('full-cover', '/cover', 'A target in full cover cannot be hit.');

  const held = weaponAtHand(field, attacker, body.weapon);
  if (isRefusal(held)) return held;
  const placed = placeAttack(field.rules, held, body);
  if (isRefusal(placed)) return placed;
  const weapon = readied(field, who, held, placed.use);
  if (isRefusal(weapon)) return weapon;
  const calledShot = calledShotNamed(field, body.calledShot);
  if (isRefusal(calledShot)) return calledShot;
  const trait =
    (allOut ? checkAllOut(field, who) : undefined) ??
    attackTrait(field, actor, who, held, placed.use, body.trait);
  if (isRefusal(trait)) return trait;

  const effort = {
    purpose: 'attack',
    trait,
    burden: burdenOf(field, who),
    modifiers: edges(field, who, target.id),
  };
  const attempt = attemptOf(field, attacker, effort, body);
  if (isRefusal(attempt)) return attempt;
  return {
    attacker,
    target: target.id,
    weapon,
    use: placed.use,
    range: placed.range,
    cover,
    allOut,
    calledShot,
    attempt,
  };
}

/** The weapon as it will strike: a bow must be loaded to shoot, and is only a stick when thrown. */
function readied(field: Field, who: Combatant, item: Armed, use: WeaponUse): Armed | Refusal {
  const sheet = field.sheet(who.id);
  const toLoad = use === 'ranged' ? weaponState(who, item).toLoad : 0;
  if (toLoad > 0)
    return conflict(
      'weapon-not-loaded',
      `The ${item.name} needs ${counted(toLoad, 'more action')} of "reload".`,
    );
  if (use !== 'thrown' || madeForThrowing(item.weapon)) return item;

  const damage = item.weapon.melee
    ? item.weapon.damage
    : (field.rules.options.throwing?.missileDice ?? 0) * DIE;
  const strength = traitFor(field.game, sheet, 'strength');
  if (wholeDice(strength.rating) > wholeDice(damage))
    return { ...item, weapon: { ...item.weapon, damage, addsStrength: true } };
  const needs = `${strength.name} of more than ${wholeDice(damage)}D`;
  return invalid('too-heavy-to-throw', '/weapon', `Throwing the ${item.name} takes ${needs}.`);
}

/** A player may name a free-form skill under the right attribute, and the game master any trait at all. */
function attackTrait(
  field: Field,
  actor: Actor,
  who: Combatant,
  item: Armed,
  use: WeaponUse,
  typed: string | undefined,
): Trait | Refusal {
  const { game } = field;
  const sheet = field.sheet(who.id);
  const usual = weaponTrait(game, sheet, item, use);
  const others = (use === 'thrown' && field.rules.options.throwing?.attributes) || [];
  if (typed === undefined)
    return others.reduce((best, id) => better(best, attributeTrait(game, sheet, id)) ?? best, usual);

  const trait = findTrait(game, sheet, typed);
  if (isRefusal(trait) || isGm(actor)) return trait;
  const skill = trait.skill ?? trait.id;
  const related = trait.attribute === usual.attribute || others.includes(trait.attribute);
  if (skill === (usual.skill ?? usual.id) || (related && !Object.hasOwn(game.skills, skill))) return trait;
  return invalid(
    'wrong-trait',
    '/trait',
    `This attack rolls ${usual.name}, unless the game master sends it.`,
  );
}

function edges(field: Field, who: Combatant, target: string): Adjustment[] {
  const { aim } = who;
  const modifiers: Adjustment[] = [];
  const gap = scaleGap(field, { attacker: who.id, target });
  if (aim && (aim.target ?? target) === target && field.state.round - aim.latest <= 1)
    modifiers.push({ rating: aim.rounds * DIE, reason: 'aim' });
  if (gap < 0) modifiers.push({ flat: -gap, reason: 'scale' });
  return modifiers;
}

function checkAllOut(field: Field, who: Combatant): Refusal | undefined {
  if (field.rules.options.allOut) return checkOnlyAction(field, who, 'An all-out attack');
  return invalid('not-in-this-game', '/allOut', `${field.game.name} has no all-out attack.`);
}

function calledShotNamed(field: Field, typed: string | undefined): string | null | Refusal {
  if (typed === undefined) return null;
  const shots = field.rules.options.calledShots ?? {};
  const places = Object.keys(shots).sort();
  if (places.length === 0)
    return invalid('not-in-this-game', '/calledShot', `${field.game.name} has no called shots.`);
  return (
    findNamed(shots, typed) ??
    invalid('unknown-called-shot', '/calledShot', `Choose ${listed(places, 'or')}.`)
  );
}

/** The defense that came with the attack, if one did, and the allies who have yet to choose. */
function planDefending(
  field: Field,
  actor: Actor,
  strike: Strike,
  body: AttackBody,
): Step<'defend'> | Refusal {
  const named = body.caster === undefined ? undefined : field.find(body.caster, '/caster');
  if (isRefusal(named)) return named;
  const allies = protectorsOf(field, strike)
    .filter((who) => who !== named?.id)
    .map((who) => ({ who, given: null }));
  if (!named || named.id === strike.target) {
    const given = givenDefense(field, actor, strike, body);
    return isRefusal(given) ? given : { do: 'defend', strike, given, casters: allies };
  }
  const given = givenWard(field, actor, strike, named.id, body);
  return isRefusal(given)
    ? given
    : { do: 'defend', strike, given: null, casters: [{ who: named.id, given }, ...allies] };
}

function givenWard(
  field: Field,
  actor: Actor,
  strike: Strike,
  caster: string,
  { defense: typed = 'spell', difficulty }: AttackBody,
): DefensePlan | Refusal {
  const defense = checkCommands(actor, field.sheet(caster)) ?? defenseNamed(field, typed);
  if (isRefusal(defense)) return defense;
  if (defense.kind !== 'spell')
    return invalid('defends-itself-only', '/caster', 'Only a spell can protect someone else.');
  if (caster === strike.attacker)
    return invalid('attacker-defends', '/caster', 'Name someone other than the attacker.');
  return planReaction(field, strike, defense, { difficulty }, caster);
}

function givenDefense(
  field: Field,
  actor: Actor,
  strike: Strike,
  body: AttackBody,
): Step<'defend'>['given'] | Refusal {
  if (body.defense === undefined) return null;
  const refusal = checkCommands(actor, field.sheet(strike.target));
  if (refusal) return refusal;
  if (nameKey(body.defense) === NONE) return NONE;
  const defense = defenseNamed(field, body.defense);
  if (isRefusal(defense)) return defense;
  // Asking again for a defense that still stands costs nothing, and rolls nothing.
  if (
    alreadyStands(field, strike, defense) &&
    (!defense.full || standsInFull(field, strike.target, defense.id))
  )
    return NONE;
  return planReaction(field, strike, defense, { difficulty: body.difficulty });
}

function standsInFull(field: Field, id: string, defense: string): boolean {
  const { guard, blocking } = field.combatant(id);
  return guard?.defense === defense || blocking === defense;
}
